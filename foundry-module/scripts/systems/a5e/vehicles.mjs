/** @import { Design } from "#wire" */
/** @import { LiveActor } from "../adapter.mjs" */
/** @import { VehicleAdapter } from "../vehicles.mjs" */
import { MOVEMENTS, NATIVE_SIZES, sharedFigures, sizeOf } from "../vehicles.mjs";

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
  figures: (figures) => ({
    ...sharedFigures(figures, (way) => `system.attributes.movement.${way}.distance`),
    "system.attributes.ac.baseFormula": String(figures.ac),
    "system.traits.size": NATIVE_SIZES[figures.size],
    // The system sizes the stored token when an actor is updated, but not when it is created.
    "prototypeToken.width": CONFIG.A5E.tokenDimensions[NATIVE_SIZES[figures.size]],
    "prototypeToken.height": CONFIG.A5E.tokenDimensions[NATIVE_SIZES[figures.size]],
    "system.traits.damageImmunities": figures.immune_to,
  }),
  read,
};

/** @param {LiveActor} actor One that has been a vehicle before. */
function read({ system: { attributes, traits } }) {
  const speeds = Object.entries(MOVEMENTS).map(([terrain, way]) => ({
    terrain: /** @type {Design["terrain"]} */ (terrain),
    speed: attributes.movement[way].distance,
  }));
  const [fastest] = speeds.sort((a, b) => b.speed - a.speed);
  const ac = Number(attributes.ac.baseFormula) || undefined;
  return {
    design: { ...fastest, ac, size: sizeOf(traits.size), hp: attributes.hp.max },
    claims: [],
  };
}
