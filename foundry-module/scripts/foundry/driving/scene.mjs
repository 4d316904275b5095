import { bodyOf } from "../../systems/body.mjs";
import { characterId } from "../characters.mjs";
import { centerOf } from "./tokens.mjs";

/**
 * @import { GridInput, WallsInput } from "#wire"
 * @import { Adapter } from "../../systems/adapter.mjs"
 */

/** @type {GridInput["kind"][]} By `CONST.GRID_TYPES`. */
const GRIDS = ["gridless", "square", "hex_rows", "hex_rows", "hex_columns", "hex_columns"];
/** @type {GridInput["diagonals"][]} By `CONST.GRID_DIAGONALS`. A grid that forbids them goes around. */
const DIAGONALS = [
  "equidistant",
  "exact",
  "approximate",
  "rectilinear",
  "1_2_1",
  "2_1_2",
  "rectilinear",
];
/** @type {WallsInput["one_way"][]} By `CONST.EDGE_DIRECTIONS`. */
const BLOCKING_SIDES = [undefined, "left", "right"];
const LONGEST_NAME = 60;

/**
 * A scene as the service reads it.
 *
 * @param {Scene} scene
 * @param {Adapter} adapter
 * @param {string[]} [types] Of damage, besides bludgeoning, that its creatures may be dealt.
 */
export function readScene(scene, adapter, types = []) {
  const { width, height } = scene.dimensions;
  return {
    width,
    height,
    grid: gridOf(scene),
    combat: combatOn(scene),
    tokens: scene.tokens.contents.flatMap((token) => readToken(token, adapter, types) ?? []),
    walls: scene.walls.filter(blocksMovement).map((wall) => ({
      lines: wall.c,
      one_way: BLOCKING_SIDES[wall.dir ?? 0],
      levels: levelsOf(wall),
    })),
    difficult: scene.regions
      .filter((region) => isDifficult(adapter, region))
      .map((region) => ({
        rings: region.polygons.map(({ points }) => points.map(Math.round)),
        levels: levelsOf(region),
      })),
  };
}

/** @param {Scene} scene */
export function gridOf({ grid }) {
  const { type, size, distance, units } = grid;
  const kind = GRIDS[type];
  const rule = kind === "square" ? /** @type {foundry.grid.SquareGrid} */ (grid).diagonals : 0;
  return { kind, size, distance, units, diagonals: DIAGONALS[rule] };
}

/** @param {Scene} scene */
export function combatOn(scene) {
  const here = game.combats.filter(
    ({ started, combatants }) => started && combatants.some((each) => each.sceneId === scene.id),
  );
  const combat = here.find(({ active }) => active) ?? here[0];
  if (!combat?.id) return null;
  return {
    id: combat.id,
    round: combat.round,
    acting: combat.combatant?.actor ? characterId(combat.combatant.actor) : undefined,
    combatants: combat.combatants.contents.flatMap(({ actor }) =>
      actor ? characterId(actor) : [],
    ),
  };
}

/**
 * @param {TokenDocument} token
 * @param {Adapter} adapter
 * @param {string[]} types
 */
function readToken(token, adapter, types) {
  const { actor } = token;
  const body = actor && bodyOf(actor);
  if (!token.id || !actor?.uuid || !body) return null;
  // @ts-expect-error `level` is new in Foundry 14.
  const { rotation, elevation, level } = token._source;
  const { width, height } = token; // a5e draws a token at its actor's size, whatever is stored.
  const [x, y] = centerOf(token);
  return {
    id: token.id,
    actor: characterId(actor),
    name: [...token.name].slice(0, LONGEST_NAME).join(""),
    ...{ x, y, width, height, rotation, elevation, level },
    hidden: token.hidden || actor.statuses.has("invisible"),
    immovable: token.locked,
    carried_by: carrierOf(token)?.id,
    ...adapter.defenses(actor, "bludgeoning"),
    other_defenses: Object.fromEntries(types.map((type) => [type, adapter.defenses(actor, type)])),
    ...body,
  };
}

/**
 * The token that the Rideable module moves this one with.
 *
 * @param {TokenDocument} token
 */
function carrierOf(token) {
  /** @param {TokenDocument} each */
  const riding = (each) => /** @type {any} */ (each.flags).Rideable;
  if (!riding(token)?.RidingFlag || !game.modules.get("Rideable")?.active) return undefined;
  return token.parent?.tokens.find((each) => riding(each)?.RidersFlag?.includes(token.id));
}

/** @param {WallDocument} wall */
function blocksMovement({ move, door, ds }) {
  const open = door !== CONST.WALL_DOOR_TYPES.NONE && ds === CONST.WALL_DOOR_STATES.OPEN;
  return move !== CONST.WALL_MOVEMENT_TYPES.NONE && !open;
}

/**
 * @param {Adapter} adapter
 * @param {RegionDocument} region
 */
function isDifficult(adapter, { behaviors }) {
  return behaviors.some(({ active, type, system }) => {
    if (type !== "modifyMovementCost") return active && String(type) === adapter.difficultTerrain;
    return active && /** @type {any} */ (system).difficulties.walk > 1;
  });
}

/**
 * @param {WallDocument | RegionDocument} document
 * @returns {string[]}
 */
// @ts-expect-error `levels` is new in Foundry 14.
const levelsOf = (document) => [...document.levels];
