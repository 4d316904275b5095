// Source: managers/BonusesManager.ts. As there, the actor is private.
const formulaOf = (bonuses) => bonuses.map(([, { formula }]) => formula).join(" + ");

export class BonusesManager {
  #actor;
  #bonuses;

  constructor(actor) {
    this.#actor = actor;
    this.#bonuses = actor.system.bonuses;
  }

  prepareAbilityBonuses(abilityKey, type = "check") {
    const ability = this.#actor.system.abilities[abilityKey];
    if (!ability) return [];
    return Object.entries(this.#bonuses.abilities).filter(
      ([, { formula, context }]) =>
        formula &&
        context.abilities.includes(abilityKey) &&
        context.types.includes(type) &&
        (!context.requiresProficiency || ability.save.proficient),
    );
  }

  prepareSkillBonuses(skillKey) {
    const skill = this.#actor.system.skills[skillKey];
    if (!skill) return [];
    return Object.entries(this.#bonuses.skills).filter(
      ([, { formula, context }]) =>
        formula &&
        context.skills.includes(skillKey) &&
        !context.passiveOnly &&
        (!context.requiresProficiency || skill.proficient),
    );
  }

  getGlobalAbilityBonusesFormula(type = "check") {
    const everyAbility = Object.keys(CONFIG.A5E.abilities);
    return formulaOf(
      Object.entries(this.#bonuses.abilities).filter(
        ([, { formula, context }]) =>
          formula &&
          context.types.includes(type) &&
          !context.requiresProficiency &&
          everyAbility.every((key) => context.abilities.includes(key)),
      ),
    );
  }
}

/** What `getDefaultSelections` and then `getSelectedBonusesFormula` come to. */
export const defaultFormula = (bonuses) =>
  formulaOf(bonuses.filter(([, bonus]) => bonus.default ?? true));
