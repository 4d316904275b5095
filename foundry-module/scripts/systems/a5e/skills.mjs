/** @import { MasteryOf, SystemSkills } from "../skills.mjs" */
import { skillKey } from "../keys.mjs";
import { modifiersFor } from "../modifiers.mjs";
import { raise, substitute } from "../skills.mjs";
import { actorPrototype, wrap } from "../wrap.mjs";
import { addTerms } from "./rolls.mjs";

/** @type {SystemSkills} Nothing in a5e says which tool is being rolled, so only skills are reached. */
export const skills = { applyMastery };

/** @param {MasteryOf} masteryOf */
function applyMastery(masteryOf) {
  addTerms((actor, { type, skill }) => {
    const mastery = type === "skillCheck" && skill ? masteryOf(actor, skillKey(skill), null) : null;
    return mastery?.value ? modifiersFor([{ ...mastery, skill: null }]) : [];
  });

  wrap(actorPrototype(), "prepareSkills", (actor, prepare) => {
    prepare();
    for (const [id, skill] of Object.entries(actor.system.skills)) {
      raise(skill, ["deterministicBonus", "passive"], masteryOf(actor, skillKey(id), null)?.value);
    }
  });

  // There is no hook before a roll, but this one comes before its chat message is made.
  Hooks.on("a5e.rollSkillCheck", (actor, check, rolls) => {
    const substitutions = masteryOf(actor, skillKey(check.skillKey), null)?.substitutions ?? [];
    for (const { roll } of substitutions.length ? rolls : []) {
      for (const each of substitutions) substitute(roll.dice[0], each);
      roll._total = roll._evaluateTotal();
    }
  });
}
