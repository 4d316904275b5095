/** @import { Bonus, LiveActor } from "../adapter.mjs" */
/** @import { FoundBonus } from "../bonuses.mjs" */
/** @import { Overrides } from "./overrides.mjs" */
import { dieRules, luckRules, plainBonuses } from "../bonuses.mjs";
import { skillKey } from "../keys.mjs";
import { overridesOf } from "./overrides.mjs";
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
  const data = actor.getRollData();
  /**
   * @param {Offered} offered
   * @param {Pick<Bonus, "ability" | "skill">} scope
   * @param {Overrides} overrides
   * @param {number} [min]
   */
  const onOne = (offered, scope, { mode, steps }, min) => {
    // A skill's die already includes that of its ability.
    const die = { ...expertiseDie(steps), ...scope, ...(scope.ability && { without_skill: true }) };
    return [
      ...plainBonuses([...byDefault(offered, scope), die], data),
      ...dieRules({ min, mode }, scope),
    ];
  };
  return [
    ...luckRules(actor.flags.a5e?.halflingLuck),
    ...Object.keys(abilities).flatMap((ability) =>
      onOne(
        offers.prepareAbilityBonuses(ability, "check"),
        { ability },
        overridesOf(actor, ability),
      ),
    ),
    ...Object.entries(skills).flatMap(([id, { ability, minRoll }]) =>
      onOne(
        offers.prepareSkillBonuses(id),
        { skill: skillKey(id) },
        overridesOf(actor, ability, id),
        minRoll,
      ),
    ),
  ];
}

/** @param {number} steps */
function expertiseDie(steps) {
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
