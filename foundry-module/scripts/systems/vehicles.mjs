/** @import { Design, Text, VehicleSheet } from "#wire" */
/** @import { LiveActor, LiveItem } from "./adapter.mjs" */

/**
 * How a game system's actor stands for a vehicle. Updates are by dotted path.
 *
 * @typedef {object} VehicleAdapter
 * @property {string} type The type of actor.
 * @property {boolean} native Whether every actor of that type is a vehicle of some sort.
 * @property {{data: object, options: object}} creation What creating one needs besides.
 * @property {() => void} [addTools] Gives the system any tools that it lacks. Call it in `init`.
 * @property {(take: (actor: LiveActor, amount: number, unsure?: Unsure) => boolean) => void} interceptAttacks
 *   Offers the damage of each attack before it is applied. If `take` is true, it is not.
 * @property {(item: LiveItem) => {pounds: number, rations: boolean, bulky?: boolean} | undefined} cargoItem
 *   What one of it weighs. Nothing for what is no thing, such as a feature.
 * @property {(item: LiveItem) => Iterable<LiveItem> | Promise<Iterable<LiveItem>>} contentsOf
 *   What a container holds, at any depth.
 * @property {(item: LiveItem, to: LiveActor) => Promise<any[]>} copiesOf
 *   Data for another like it on that actor, with its contents and with new ids.
 * @property {(actor: LiveActor) => [uuid: string, station: "crew" | "passenger"][]} [people]
 *   Those whom its own sheet lists as aboard.
 * @property {(drives: (token: TokenDocument) => unknown) => void} [unblock] Keeps creatures from
 *   cutting short the drag of a token that drives.
 * @property {string} maxHpPath
 * @property {string[]} [maps] Fields among the figures that take any key.
 * @property {(actor: LiveActor) => {hp: number, max: number}} hitPoints Those in force.
 * @property {(figures: NativeFigures, actor?: LiveActor) => Record<string, unknown>} figures
 *   An actor that exists already keeps its other speeds, and its units.
 * @property {(actor: LiveActor) => {design: Partial<Design>, claims: Text[]}} read
 *
 * @typedef {{types: string[], without: (types: string[]) => number}} Unsure Damage that may not be
 *   an attack's, and has been through no immunity or threshold.
 *
 * @typedef {Record<"size" | "terrain", string> & Pick<Design, "ac" | "speed" | "damage_threshold"> &
 *   Pick<VehicleSheet, "score" | "immune_to">} NativeFigures
 */

/** @type {Record<string, string>} Both systems' keys, as far as they go. */
export const NATIVE_SIZES = {
  small: "sm",
  medium: "med",
  large: "lg",
  huge: "huge",
  gargantuan: "grg",
  titanic: "titan",
};

/** @type {Record<Design["terrain"], string>} */
export const MOVEMENTS = { land: "walk", water: "swim", air: "fly" };

const SIZES = /** @type {Design["size"][]} */ (Object.keys(NATIVE_SIZES));

/** @param {string} native There are no Tiny vehicles. */
export const sizeOf = (native) => SIZES.find((size) => NATIVE_SIZES[size] === native) ?? "small";

/**
 * What both systems keep alike, and a speed for each way of moving: none but for its own.
 *
 * @param {NativeFigures} figures
 * @param {(movement: string) => string} speedPath
 * @param {LiveActor} [actor]
 */
export const sharedFigures = ({ score, terrain, speed }, speedPath, actor) => ({
  "system.abilities.str.value": score,
  "system.abilities.con.value": score,
  ...Object.fromEntries(
    Object.entries(MOVEMENTS)
      .filter(([over]) => over === terrain || !actor)
      .map(([over, way]) => [speedPath(way), over === terrain ? speed : 0]),
  ),
});
