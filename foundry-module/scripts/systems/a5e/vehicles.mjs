/** @import { Design } from "#wire" */
/** @import { LiveActor, LiveItem } from "../adapter.mjs" */
/** @import { NativeFigures, VehicleAdapter } from "../vehicles.mjs" */
import { MOVEMENTS, NATIVE_SIZES, sharedFigures, sizeOf } from "../vehicles.mjs";

const METERS_IN_5_FEET = 1.5;

/** @type {(movement: {distance: number, unit: string}) => number} */
const inFeet = ({ distance, unit }) =>
  unit === "meters" ? Math.round(distance / METERS_IN_5_FEET) * 5 : distance;

/** @type {(figures: NativeFigures, actor?: LiveActor) => NativeFigures} a5e stores no fractions. */
function inItsUnits(figures, actor) {
  const way = MOVEMENTS[/** @type {Design["terrain"]} */ (figures.terrain)];
  const stored = actor?.system.attributes.movement[way];
  if (stored?.unit !== "meters") return figures;
  if (inFeet(stored) === figures.speed) return { ...figures, speed: stored.distance };
  return { ...figures, speed: Math.round((figures.speed / 5) * METERS_IN_5_FEET) };
}

/** @type {VehicleAdapter} a5e has no vehicle type, and its code throws on one that it did not define. */
export const vehicles = {
  type: "npc",
  native: false,
  creation: {
    // Or placing a token would reroll its hit points.
    data: { "flags.a5e.disableRandomizedHP": true },
    // Or it would be given a creature's fifty maneuvers and interactions.
    options: { fromCompendium: true },
  },
  maxHpPath: "system.attributes.hp.baseMax",
  hitPoints: ({ system: { attributes } }) => ({ hp: attributes.hp.value, max: attributes.hp.max }),
  figures: (figures, actor) => ({
    ...sharedFigures(
      inItsUnits(figures, actor),
      (way) => `system.attributes.movement.${way}.distance`,
      actor,
    ),
    "system.attributes.ac.baseFormula": String(figures.ac),
    "system.traits.size": NATIVE_SIZES[figures.size],
    // The system sizes the stored token when an actor is updated, but not when it is created.
    "prototypeToken.width": CONFIG.A5E.tokenDimensions[NATIVE_SIZES[figures.size]],
    "prototypeToken.height": CONFIG.A5E.tokenDimensions[NATIVE_SIZES[figures.size]],
    "system.traits.damageImmunities": figures.immune_to,
  }),
  read,
  interceptAttacks,
  cargoItem: ({ type, system }) =>
    type === "object"
      ? { pounds: system.weight || 0, rations: Boolean(system.supply), bulky: system.bulky }
      : undefined,
  contentsOf,
  copiesOf,
};

/**
 * @param {LiveItem} item
 * @returns {LiveItem[]}
 */
function contentsOf({ containerItems }) {
  return containerItems?.allItems ?? [];
}

/**
 * a5e fills a new container by itself, but only later, when an actor's originals would be gone. So
 * those are copied here, and the UUIDs by which they name each other are changed to match.
 *
 * @type {VehicleAdapter["copiesOf"]}
 */
async function copiesOf(item, to) {
  const originals = [item, ...(item.parent ? contentsOf(item) : [])];
  const data = originals.map((each) => ({ ...each.toObject(), _id: foundry.utils.randomID() }));
  data[0].system.containerId = "";
  if (!item.parent) return data;
  const moved = originals.reduce(
    (json, { uuid }, index) => json.replaceAll(uuid, `${to.uuid}.Item.${data[index]._id}`),
    JSON.stringify(data),
  );
  return JSON.parse(moved);
}

/**
 * a5e announces damage just before it writes it, and does not say where it came from. What has no
 * type is an edit of the hit points, and is left alone.
 *
 * @type {VehicleAdapter["interceptAttacks"]}
 */
function interceptAttacks(take) {
  /** @type {Set<string>} */
  const taken = new Set();
  Hooks.on("a5e.actorDamaged", (actor, { damage, damageType, damageRolls }) => {
    const parts = damageRolls ?? (damageType ? [[damage, damageType]] : []);
    /** @param {string[]} types */
    const without = (types) =>
      parts.reduce((sum, [part, type]) => (types.includes(type) ? sum : sum + Math.floor(part)), 0);
    const harms = without([]) > 0 && actor.system.attributes.hp.value > 0;
    const types = parts.map(([, type]) => type);
    if (harms && take(actor, without([]), { types, without })) taken.add(actor.uuid);
  });
  Hooks.on(
    "preUpdateActor",
    ({ uuid }, changes) =>
      !(foundry.utils.hasProperty(changes, "system.attributes.hp") && taken.delete(uuid)),
  );
}

/** @param {LiveActor} actor One that has been a vehicle before. */
function read({ system: { attributes, traits } }) {
  const speeds = Object.entries(MOVEMENTS).map(([terrain, way]) => ({
    terrain: /** @type {Design["terrain"]} */ (terrain),
    speed: inFeet(attributes.movement[way]),
  }));
  const [fastest] = speeds.sort((a, b) => b.speed - a.speed);
  const ac = Number(attributes.ac.baseFormula);
  return {
    design: { ...fastest, ...(ac && { ac }), size: sizeOf(traits.size), hp: attributes.hp.max },
    claims: [],
  };
}
