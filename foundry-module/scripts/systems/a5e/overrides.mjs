/**
 * What features and effects do to a check's d20 and its expertise die. Until 1.4 each actor had an
 * object that knew. Since then the figures are in its data, and one class adds them up.
 */

/** @import { LiveActor } from "../adapter.mjs" */
import { expected } from "../wrap.mjs";

/**
 * @typedef {object} Overrides
 * @property {number} mode Of this ability or skill alone: 1 is advantage and -1 disadvantage.
 * @property {number} steps Of the expertise die. A skill's include those of its usual ability.
 */

/**
 * @param {LiveActor} actor
 * @param {string} ability
 * @param {string} [skill]
 * @returns {Overrides}
 */
export function overridesOf({ RollOverrideManager: own, system }, ability, skill) {
  if (own) {
    const key = skill ? `system.skills.${skill}` : `system.abilities.${ability}.check`;
    return {
      mode: own.getRollOverride(key, 0, { ability: "none" }),
      steps: own.getExpertiseDice(key, skill ? system.skills[skill].expertiseDice : 0, { ability }),
    };
  }
  const shared = expected(/** @type {any} */ (game).a5e.managers, "RollOverrideManager");
  if (!expected(shared, "resolveRollMode") || !expected(shared, "resolveExpertiseDie")) {
    return { mode: 0, steps: 0 };
  }
  const src = system.abilities[ability]?.check;
  const [rolled, others] = skill ? [system.skills[skill], [{ type: "ability", src }]] : [src, []];
  return {
    mode: shared.resolveRollMode(rolled, 0).value,
    steps: shared.resolveExpertiseDie(rolled, { others }).value,
  };
}
