// Source: documents/actor/base.svelte.ts, dataModels/actor/common.ts and
// combat/getDefaultInitiativeFormula.js. Every roll goes as if its dialog were skipped. There is no
// hook before a roll or a rest.

import { applyChanges } from "../changes.mjs";
import { clearDeathSavesOnHealing } from "../death.mjs";
import { modifierOf, SPELL_LEVELS } from "../game-rules.mjs";
import { fillIn, fixedTotal, forEachKey, requireStored } from "../records.mjs";
import { BonusesManager } from "./bonuses.mjs";
import { getRollFormula } from "./modifiers.mjs";
import { askRest, GENERIC_RESOURCES, restoreResources } from "./rests.mjs";

const EXPERTISE = "flags.a5e.effects.expertiseDice";
export const STORED = [
  "abilities.\\w+.(value|save.proficient|check.expertiseDice)",
  "attributes.(inspiration|death.(success|failure)|fatigue|strife|inebriated|exertion.(current|max|recoverOnRest))",
  "attributes.(ac.baseFormula|movement.(walk|swim|fly).(distance|unit))",
  "supply",
  "traits.(size|damageImmunities)",
  "attributes.hp.(value|baseMax|temp|bonus)",
  "attributes.hitDice.d(6|8|10|12).(current|total)",
  "bonuses.(abilities|skills)\\..+",
  "currency.(pp|gp|ep|sp|cp|cr)",
  "proficiencies.(languages|tools)",
  "resources.(classResources.[\\w-]+|(primary|secondary|tertiary|quaternary).(value|max|per|label))",
  "skills.\\w+.(proficient|ability|expertiseDice|minRoll)",
  "spellResources.(slots.[1-9]|points).(current|override)",
];

function initialData() {
  const { abilities, skillDefaultAbilities: skills } = CONFIG.A5E;
  const unspent = () => ({ current: 0, override: 0 });
  return {
    abilities: forEachKey(Object.keys(abilities), () => ({
      value: 10,
      check: {},
      save: { proficient: false },
    })),
    attributes: {
      ac: { baseFormula: "10", value: 0 },
      movement: forEachKey(["walk", "swim", "fly"], () => ({ distance: 0, unit: "feet" })),
      exertion: { current: 0, max: 0, recoverOnRest: true },
      death: { success: 0, failure: 0 },
      inspiration: false,
      fatigue: 0,
      hitDice: forEachKey(["d6", "d8", "d10", "d12"], () => ({ current: 0, total: 0 })),
      hp: { value: 10, baseMax: 10, temp: 0, bonus: 0 },
      inebriated: 0,
      prof: 2,
      strife: 0,
    },
    bonuses: { abilities: {}, skills: {} },
    currency: { cp: 0, sp: 0, ep: 0, gp: 0, pp: 0, cr: 0 },
    details: { level: 1 },
    proficiencies: { languages: [], tools: [] },
    resources: {
      ...forEachKey(GENERIC_RESOURCES, () => ({ label: "", value: 0, max: "", per: "" })),
      classResources: {},
    },
    skills: forEachKey(Object.keys(skills), (key) => ({
      ability: skills[key],
      proficient: 0,
      expertiseDice: 0,
      minRoll: 1,
    })),
    traits: { size: "med", damageImmunities: [], damageResistances: [], damageVulnerabilities: [] },
    supply: 0,
    spellResources: { points: unspent(), slots: forEachKey(SPELL_LEVELS, unspent) },
  };
}

export class BaseActorA5e extends Actor {
  prepareBaseData() {
    this.statuses = new Set(this.effects.contents.flatMap((effect) => effect.statuses));
    fillIn(this.system, initialData());
    this.BonusesManager = new BonusesManager(this);
    // Of the overrides in managers/RollOverrideManager.ts, only expertise dice that an effect
    // adds, and an ability's own, which its skills take too.
    const changes = this.effects.contents.flatMap(({ _source }) => _source.system.changes ?? []);
    const added = (key) => changes.filter((c) => c.key === key.replace("system", EXPERTISE));
    const ofAbility = (key) => {
      const [, kind, id] = key.split(".");
      const ability = kind === "skills" ? this.system.skills[id].ability : id;
      return this.system.abilities[ability].check.expertiseDice ?? 0;
    };
    this.RollOverrideManager = {
      getRollOverride: (_key, baseRollMode) => baseRollMode,
      getExpertiseDice: (key, base) =>
        added(key).reduce((sum, c) => sum + Number(c.value), base + ofAbility(key)),
    };
  }

  prepareEmbeddedDocuments() {
    super.prepareEmbeddedDocuments();
    applyChanges(
      this,
      this.effects.filter(({ active }) => active),
    );
  }

  prepareDerivedData() {
    const { abilities, attributes } = this.system;
    for (const ability of Object.values(abilities)) {
      ability.mod = modifierOf(ability.value);
      ability.check.mod = ability.mod;
    }
    this.prepareSkills();
    attributes.ac.value = fixedTotal(attributes.ac.baseFormula, {});
    attributes.hp.max = attributes.hp.baseMax + attributes.hp.bonus;
  }

  /** Bonuses are left out of the printed figures. */
  prepareSkills() {
    const { abilities, attributes, skills } = this.system;
    const untrained = this.flags.a5e?.jackOfAllTrades ? 0.5 : 0;
    for (const skill of Object.values(skills)) {
      skill.mod = Math.floor((skill.proficient || untrained) * attributes.prof);
      skill.deterministicBonus = skill.mod;
      skill.passive = 10 + skill.mod + abilities[skill.ability].mod;
    }
  }

  async _preUpdate(changes) {
    clearDeathSavesOnHealing(this, changes);
    requireStored(changes, STORED);
  }

  getRollData(item = null) {
    const { abilities, attributes } = this.system;
    return { ...this.system, ...abilities, prof: attributes.prof, item: item?.system };
  }

  /** Temporary hit points are left out. */
  applyDamage(amount, damageType = null) {
    const [prevHp, damage] = [{ ...this.system.attributes.hp }, Math.floor(amount)];
    const value = Math.max(prevHp.value - damage, 0);
    Hooks.callAll("a5e.actorDamaged", this, { prevHp, damage, damageType });
    return this.update({ "system.attributes.hp.value": value });
  }

  async triggerRest(options = {}) {
    const rest = foundry.utils.isEmpty(options)
      ? await askRest(this)
      : { restType: "short", ...options };
    if (rest) await restoreResources(this, rest);
  }

  rollAbilityCheck(ability, options) {
    return this._roll("a5e.rollAbilityCheck", { ...options, type: "abilityCheck", ability });
  }

  rollSavingThrow(ability, options = {}) {
    const hook = options.saveType === "death" ? "a5e.rollDeathSavingThrow" : "a5e.rollSavingThrow";
    return this._roll(hook, { ...options, type: "savingThrow", ability });
  }

  async rollDeathSavingThrow(options) {
    this.rollSavingThrow(undefined, { ...options, saveType: "death" }).then(({ rolls }) =>
      this.updateDeathSavingThrowFigures(rolls[0]),
    );
  }

  /** Only the die counts. This is without the setting for saves in the style of fifth edition. */
  updateDeathSavingThrowFigures({ dice: [{ total }] }) {
    const { death, fatigue, strife } = this.system.attributes;
    const tally = total < 10 ? "failure" : "success";
    const counted = { death: { [tally]: death[tally] + 1 } };
    const fumbled = total === 1 && { fatigue: fatigue + 1, strife: strife + 1 };
    const attributes = total === 20 ? { hp: { value: 1 } } : { ...counted, ...fumbled };
    return this.update({ system: { attributes } });
  }

  rollSkillCheck(skill, options = {}) {
    const ability = options.abilityKey ?? this.system.skills[skill].ability;
    const check = { skill, ability, ...this._skillOverrides(skill, ability, options) };
    return this._roll("a5e.rollSkillCheck", { ...options, ...check, type: "skillCheck" });
  }

  _skillOverrides(skill, ability, { rollMode = 0 }) {
    const [key, own] = [`system.skills.${skill}`, this.system.skills[skill].expertiseDice];
    return {
      expertiseDie: this.RollOverrideManager.getExpertiseDice(key, own, { ability }),
      rollMode: this.RollOverrideManager.getRollOverride(key, rollMode, { ability }),
    };
  }

  /** Posts the roll, where the system would go through the combat tracker. */
  rollInitiative() {
    const formula = getRollFormula(this, { type: "initiative", ability: "dex" });
    return new Roll(formula).toMessage({ flavor: "Initiative" });
  }

  /** Only rolls: the system also spends the die and heals. */
  rollHitDice(dieSize, quantity = 1) {
    const bonus = quantity * this.system.abilities.con.check.mod;
    return new Roll(`${quantity}${dieSize} + ${bonus}`).toMessage({ flavor: "Hit Dice" });
  }

  async _roll(hook, rollData) {
    const rollFormula = getRollFormula(this, rollData);
    const roll = await new Roll(rollFormula).evaluate();
    const hookData = {
      abilityKey: rollData.ability,
      skillKey: rollData.skill,
      rollFormula,
      rollMode: rollData.rollMode,
    };
    Hooks.callAll(hook, this, hookData, [{ roll, type: rollData.type }]);
    return roll.toMessage({ flavor: CONFIG.A5E.skills[rollData.skill] ?? rollData.type });
  }
}
