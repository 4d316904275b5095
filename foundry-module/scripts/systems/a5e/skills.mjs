/** @import { MasteryOf, SystemSkills } from "../skills.mjs" */
import { skillKey } from "../keys.mjs";
import { modifiersFor } from "../modifiers.mjs";
import { substitute } from "../skills.mjs";
import { wrap } from "./wrap.mjs";

/** @type {SystemSkills} Nothing in a5e says which tool is being rolled, so only skills are reached. */
export const skills = { applyMastery };

/** @param {MasteryOf} masteryOf */
function applyMastery(masteryOf) {
  const manager = /** @type {any} */ (game).a5e.managers?.ModifierManager;
  wrap(manager?.prototype, "getModifiers", ({ actor, rollData: { type, skill } }, terms) => {
    const mastery = type === "skillCheck" && skill && masteryOf(actor, skillKey(skill), null);
    return [...terms(), ...(mastery?.value ? modifiersFor([{ ...mastery, skill: null }]) : [])];
  });

  // There is no hook before a roll, but this one comes before its chat message is made.
  Hooks.on("a5e.rollSkillCheck", (actor, check, rolls) => {
    const substitutions = masteryOf(actor, skillKey(check.skillKey), null)?.substitutions ?? [];
    for (const { roll } of substitutions.length ? rolls : []) {
      const [d20] = roll.dice;
      if (d20?.faces !== 20) continue;
      for (const each of substitutions) substitute(d20.results, each, d20.modifiers.includes("kl"));
      roll._total = roll._evaluateTotal();
    }
  });
}
