// Source: documents/actor/actor.mjs and data/actor/group.mjs. Characters, NPCs, groups and vehicles
// are prepared; other types keep their stored data.
import { clearDeathSavesOnHealing, deathSaveUpdates } from "../death.mjs";
import { requireStored } from "../records.mjs";
import { prepareBase, prepareDerived, STORED } from "./character.mjs";
import { challengeConcentration } from "./concentration.mjs";
import { build } from "./dice.mjs";
import { applyActiveEffects } from "./effects.mjs";
import { followExhaustion } from "./exhaustion.mjs";
import { prepareNPC } from "./npc.mjs";
import { proficiencyOf } from "./proficiency.mjs";
import { initiateRest } from "./rests.mjs";
import { rollDataOf } from "./roll-data.mjs";
import { revertOriginalForm, transformInto } from "./transforming.mjs";
import { prepareVehicle, requireStoredOfVehicle } from "./vehicle.mjs";

const TOKEN_SQUARES = { tiny: 0.5, lg: 2, huge: 3, grg: 4 };

function prepareGroup(system) {
  const ids = system.members.map(({ actor }) => actor);
  Object.defineProperties(system, {
    members: { get: () => ids.map((id) => ({ actor: game.actors.get(id) })) },
    creatures: {
      get: () =>
        system.members
          .map(({ actor }) => actor)
          .filter((actor) => ["character", "npc"].includes(actor?.type)),
    },
    playerCharacters: { get: () => system.creatures.filter(({ type }) => type === "character") },
  });
}

export class Actor5e extends Actor {
  prepareBaseData() {
    // Both are built on data/actor/templates/creature.mjs.
    if (["character", "npc"].includes(this.type)) prepareBase(this);
    if (this.type === "group") prepareGroup(this.system);
    if (this.type === "vehicle") prepareVehicle(this.system);
  }

  prepareEmbeddedDocuments() {
    super.prepareEmbeddedDocuments();
    applyActiveEffects(this);
  }

  prepareDerivedData() {
    if (this.type === "character") prepareDerived(this);
    if (this.type === "npc") prepareNPC(this);
    for (const item of this.items) item.prepareFinalAttributes();
  }

  /** `preCreateSize` in data/actor/templates/traits.mjs, for vehicles alone. */
  async _preCreate({ prototypeToken }) {
    if (this.type !== "vehicle") return;
    const squares = TOKEN_SQUARES[this._source.system.traits?.size ?? "lg"] ?? 1;
    this.updateSource({ prototypeToken: { width: squares, height: squares, ...prototypeToken } });
  }

  async _preUpdate(changes, options) {
    options.dnd5e = { hp: { ...this.system.attributes?.hp } };
    // `preUpdateHP` runs for a vehicle too, whose schema then drops the death saves that it sets.
    if (this.type !== "vehicle") clearDeathSavesOnHealing(this, changes);
    if (this.type === "character") requireStored(changes, STORED);
    if (this.type !== "vehicle") return;
    requireStoredOfVehicle(changes);
    // `preUpdateSize` in data/actor/templates/traits.mjs.
    const size = changes.system?.traits?.size;
    if (!size || size === this.system.traits.size || changes.prototypeToken?.width) return;
    const squares = TOKEN_SQUARES[size] ?? 1;
    changes.prototypeToken = { ...changes.prototypeToken, width: squares, height: squares };
  }

  _onUpdate(changes, options, userId) {
    if (userId !== game.userId) return;
    followExhaustion(this, changes);
    challengeConcentration(this, options);
  }

  getRollData() {
    return rollDataOf(this);
  }

  hasConditionEffect(key) {
    return this.statuses.has({ malnourished: "malnutrition", dehydrated: "dehydration" }[key]);
  }

  addRollExhaustion(parts, data) {
    const { exhaustion } = this.system.attributes;
    if (dnd5e.settings.rulesVersion !== "modern" || !exhaustion) return;
    parts.push("@exhaustion");
    data.exhaustion = -exhaustion * CONFIG.DND5E.conditionTypes.exhaustion.reduction.rolls;
  }

  /** Resistances and temporary hit points are left out. */
  async applyDamage(damages, options) {
    const amount = damages.reduce((sum, { value }) => sum + value, 0);
    const value = Math.max(this.system.attributes.hp.value - amount, 0);
    const updates = { "system.attributes.hp.value": value };
    if (Hooks.call("dnd5e.preApplyDamage", this, amount, updates, options))
      await this.update(updates);
    return this;
  }

  initiateRest(config) {
    return initiateRest(this, config);
  }

  shortRest(config) {
    return this.initiateRest({ ...config, type: "short" });
  }

  longRest(config) {
    return this.initiateRest({ ...config, type: "long" });
  }

  rollSkill(config, _dialog, message) {
    return this._rollSkillTool("skill", "Skill", config, message);
  }

  rollToolCheck(config) {
    return this._rollSkillTool("tool", "ToolCheck", config);
  }

  rollAbilityCheck(config) {
    return this._rollD20Test("check", "AbilityCheck", config);
  }

  rollSavingThrow(config) {
    return this._rollD20Test("save", "SavingThrow", config);
  }

  /** The system refuses the roll for someone who is not dying. Here it only counts for nothing. */
  async rollDeathSave() {
    const rolls = await this.rollSavingThrow({ target: 10, hookNames: ["deathSave"] });
    const { hp, death } = this.system.attributes;
    if (hp.value <= 0 && death.failure < 3) {
      await this.update(deathSaveUpdates(death, rolls[0].total, rolls[0].dice[0].total));
    }
    return rolls;
  }

  transformInto(source, settings) {
    return transformInto(this, source, settings);
  }

  revertOriginalForm() {
    return revertOriginalForm(this);
  }

  getInitiativeRollConfig() {
    const config = { ...this._partsOf("check", "dex"), options: {}, subject: this };
    Hooks.callAll("dnd5e.preConfigureInitiative", this, config);
    return config;
  }

  getInitiativeRoll() {
    const { parts, data } = this.getInitiativeRollConfig();
    return new Roll(["1d20", ...parts].join(" + "), data);
  }

  /** Posts the roll, where the system would hand it to the combat tracker. */
  async rollInitiativeDialog() {
    const hookNames = ["initiativeDialog", "abilityCheck", "d20Test"];
    const rolls = [this.getInitiativeRollConfig()];
    const [roll] = await build({ evaluate: false, hookNames, rolls, subject: this });
    await roll?.toMessage({ flavor: "Initiative" });
  }

  async rollHitDie() {
    const characterClass = this.itemTypes.class.find((item) => item.system.hd.value);
    const { denomination, spent } = characterClass.system.hd;
    const parts = [`max(1, 1${denomination} + @abilities.con.mod)`];
    const process = { hookNames: ["hitDie"], rolls: [{ parts, data: this.getRollData() }] };
    const rolls = await build({ ...process, subject: this }, { d20: false, flavor: "Hit Die" });
    const { value, effectiveMax } = this.system.attributes.hp;
    await this.update({
      "system.attributes.hp.value": Math.min(value + rolls[0].total, effectiveMax),
    });
    await characterClass.update({ "system.hd.spent": spent + 1 });
    return rolls;
  }

  /** A skill's or tool's parts are added only after the `preRoll` hooks. */
  async _rollSkillTool(type, name, config, { create } = {}) {
    const trained = this.system[`${type}s`][config[type]];
    const ability = config.ability ?? trained.ability;
    const { skills, tools } = this.system;
    const multiplier = Math.max(
      ...[skills[config.skill], tools[config.tool]].map(
        (each) => each?.effectValue ?? each?.value ?? 0,
      ),
    );
    const halflingLucky = this.flags.dnd5e?.halflingLucky;
    const reliableTalent = trained.value >= 1 && this.flags.dnd5e?.reliableTalent;
    const buildConfig = (roll) => {
      const { parts, data } = this._partsOf("check", ability, [
        proficiencyOf(this, multiplier, ability, type === "skill").flat,
        ...this._bonusesOf(type, trained),
      ]);
      Object.assign(roll, { parts: [...(roll.parts ?? []), ...parts], data });
    };
    const hookNames = [type, "abilityCheck", "d20Test"];
    const process = {
      halflingLucky,
      reliableTalent,
      ...config,
      ability,
      hookNames,
      rolls: [{}],
      subject: this,
    };
    const flavor = CONFIG.DND5E.skills[config.skill]?.label ?? config.tool;
    const rolls = await build(process, { buildConfig, flavor, create });
    Hooks.callAll(`dnd5e.roll${name}`, rolls, { ability, [type]: config[type], subject: this });
    return rolls;
  }

  async _rollD20Test(type, name, config) {
    const { abilities, attributes } = this.system;
    const proficient = type === "save" && abilities[config.ability]?.proficient;
    const roll = this._partsOf(type, config.ability, [proficient && attributes.prof]);
    const hookNames = [...(config.hookNames ?? []), name, "d20Test"];
    const process = { ...config, hookNames, rolls: [roll], subject: this };
    const rolls = await build(process, { flavor: name });
    Hooks.callAll(`dnd5e.roll${name}`, rolls, { ability: config.ability, subject: this });
    return rolls;
  }

  /** Those of one ability, skill or tool, and then those of every roll of this type. */
  _bonusesOf(type, entry) {
    return [entry?.bonuses[type === "save" ? type : "check"], this.system.bonuses.abilities[type]];
  }

  _partsOf(type, abilityId, more = []) {
    const ability = this.system.abilities[abilityId];
    const bonuses = this._bonusesOf(type, ability);
    const parts = [ability?.mod, ...more, ...bonuses].filter(Boolean);
    const data = this.getRollData();
    this.addRollExhaustion(parts, data);
    return { parts, data };
  }
}
