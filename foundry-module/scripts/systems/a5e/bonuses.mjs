/** @import { Bonus, LiveActor } from "../adapter.mjs" */
/** @import { FoundBonus } from "../bonuses.mjs" */
import { dieRules, plainBonuses } from "../bonuses.mjs";
import { skillKey } from "../keys.mjs";
import { systemText } from "./system-text.mjs";

/** @typedef {[id: string, {formula: string, label: string, default?: boolean}][]} Offered */

/**
 * What the system adds to a check when its dialog is skipped, apart from the modifier and
 * proficiency. Bonuses that a player must tick are situational, and are left out.
 *
 * @param {LiveActor} actor
 * @returns {FoundBonus[]}
 */
export function bonusesOf(actor) {
  const { abilities, skills } = actor.system;
  const offers = actor.BonusesManager;
  const added = plainBonuses(
    [
      ...Object.keys(abilities).flatMap((ability) => [
        ...byDefault(offers.prepareAbilityBonuses(ability, "check"), { ability }),
        // The overrides hold the ability's own die, and a skill's die already includes them.
        { ...expertiseDie(actor, `abilities.${ability}.check`, 0), ability, without_skill: true },
      ]),
      ...Object.entries(skills).flatMap(([id, { expertiseDice }]) => [
        ...byDefault(offers.prepareSkillBonuses(id), { skill: skillKey(id) }),
        { ...expertiseDie(actor, `skills.${id}`, expertiseDice), skill: skillKey(id) },
      ]),
    ],
    actor.getRollData(),
  );
  const forTheDie = Object.entries(skills).flatMap(([id, { ability, minRoll }]) => {
    const mode = actor.RollOverrideManager?.getRollOverride(`system.skills.${id}`, 0, { ability });
    return dieRules({ min: minRoll, mode }, { skill: skillKey(id) });
  });
  return [...added, ...forTheDie];
}

/**
 * Features and effects raise the die without touching the sheet's own figure.
 *
 * @param {LiveActor} actor
 * @param {string} check Its path in the system's data.
 * @param {number} own
 */
function expertiseDie(actor, check, own) {
  const steps = actor.RollOverrideManager?.getExpertiseDice(`system.${check}`, own) ?? own;
  return {
    formula: steps ? `1d${CONFIG.A5E.expertiseDiceSidesMap[steps]}` : "",
    label: systemText("A5E.expertiseDie.title"),
    expertise_die: true,
  };
}

/**
 * @param {Offered} offered
 * @param {Pick<Bonus, "ability" | "skill">} scope
 */
function byDefault(offered, scope) {
  return offered
    .filter(([, bonus]) => bonus.default ?? true)
    .map(([, { formula, label }]) => ({ formula, label, ...scope }));
}
