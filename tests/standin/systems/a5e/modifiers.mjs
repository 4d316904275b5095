// Source: managers/ModifierManager.js, utils/getRollFormula.js and
// dice/constructD20{RollFormula,Term}.js.
import { defaultFormula } from "./bonuses.mjs";

export const MODE_MODIFIERS = { 1: "kh", [-1]: "kl" };

export class ModifierManager {
  constructor(actor, rollData) {
    this.actor = actor;
    this.rollData = rollData;
  }

  getModifiers() {
    const { type, ability, skill, expertiseDie, situationalMods } = this.rollData;
    const { abilities, attributes, skills } = this.actor.system;
    const bonuses = this.actor.BonusesManager;
    const abilityBonus = (kind) => defaultFormula(bonuses.prepareAbilityBonuses(ability, kind));
    const check = [
      skills[skill]?.mod,
      defaultFormula(bonuses.prepareSkillBonuses(skill)),
      abilityBonus("check"),
    ];
    const own = {
      abilityCheck: check,
      initiative: check,
      skillCheck: check,
      savingThrow: [abilities[ability]?.save.proficient && attributes.prof, abilityBonus("save")],
      attack: [attributes.prof],
    }[type];
    const expertise = expertiseDie && `1d${CONFIG.A5E.expertiseDiceSidesMap[expertiseDie]}`;
    const values = [abilities[ability]?.mod, ...own, expertise, situationalMods];
    return values.map((value) => ({ value }));
  }
}

export function constructD20RollFormula({ actor, modifiers, rollMode }) {
  const parts = modifiers
    .filter(({ value }) => value)
    .map(({ label, value }) => {
      const { terms } = new Roll(value.toString(), actor.getRollData());
      for (const term of terms) {
        if (term.constructor.name !== "OperatorTerm") term.options.flavor ??= label;
      }
      return Roll.getFormula(terms);
    });
  const luck = actor.flags.a5e?.halflingLuck ? "r1" : "";
  const d20 = `${rollMode ? 2 : 1}d20${luck}${MODE_MODIFIERS[rollMode] ?? ""}`;
  return [d20, ...parts].join(" + ");
}

export function getRollFormula(actor, rollData) {
  const modifiers = new ModifierManager(actor, rollData).getModifiers();
  return constructD20RollFormula({ actor, modifiers, rollMode: rollData.rollMode });
}
