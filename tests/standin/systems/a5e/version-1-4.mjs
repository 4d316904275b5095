// What a5e 1.4.7 changes, laid over the model of 1.2.4. Source, at 0a6eb72: hooks/init.ts,
// config/registerDocumentConfig.ts and documents/actor/actor.svelte.ts; and, from the commits just
// before it, dice/terms/{BaseDie,D20Die}.ts and managers/RollOverrideManager.ts. Grants are left
// out, and an effect's roll mode is a plain number where the system counts each source.
import { provide } from "/standin/strict.mjs";
import { keepByNaturals } from "../advantage.mjs";
import { fillIn, forEachKey } from "../records.mjs";
import { BaseActorA5e, STORED } from "./actor.mjs";
import { CharacterActorA5E } from "./character.mjs";
import { MODE_MODIFIERS } from "./modifiers.mjs";
import { askRest } from "./rests.mjs";

/** Another source counts only if an effect has changed it, which leaves this `record` on it. */
const sourcesOf = (source, record, others = []) => [
  source,
  ...others.map(({ src }) => src).filter((src) => src[record]),
];

const RollOverrideManager = {
  resolveExpertiseDie(source, { others } = {}) {
    const steps = sourcesOf(source, "expertiseDieSources", others).map(
      ({ expertiseDice }) => expertiseDice || 0,
    );
    const sum = steps.reduce((total, each) => total + each);
    return { value: Math.clamp(sum, 0, 5) };
  },
  resolveRollMode(source, base, { others } = {}) {
    const modes = [
      base,
      ...sourcesOf(source, "rollModeCounts", others).map(({ rollMode }) => rollMode),
    ];
    return { value: modes.includes(1) - modes.includes(-1) };
  },
};

/** One class for every type of actor. */
class ActorA5E extends CharacterActorA5E {
  members = [];

  #as(method, ...args) {
    const { prototype } = this.type === "character" ? CharacterActorA5E : BaseActorA5e;
    return prototype[method].apply(this, args);
  }

  prepareData() {
    if (this.type !== "party") return super.prepareData();
    this.members = this.system.details.members
      .map((uuid) => fromUuidSync(uuid))
      .filter((member) => ["character", "npc"].includes(member?.type))
      .sort((a, b) => a.name.localeCompare(b.name));
  }

  prepareBaseData() {
    this.#as("prepareBaseData");
    // The property is gone, and here reading it would fail the test where the system says nothing.
    this.RollOverrideManager = undefined;
    const { abilities, skills } = this.system;
    const rolled = () => ({ rollMode: 0, expertiseDice: 0 });
    fillIn(skills, forEachKey(Object.keys(skills), rolled));
    for (const { check } of Object.values(abilities)) fillIn(check, rolled());
  }

  prepareDerivedData() {
    this.#as("prepareDerivedData");
    for (const [key, { check = {} }] of Object.entries(this.overrides.system?.abilities ?? {})) {
      const prepared = this.system.abilities[key].check;
      if ("expertiseDice" in check) prepared.expertiseDieSources = {};
      if ("rollMode" in check) prepared.rollModeCounts = {};
    }
  }

  getRollData(item) {
    return this.#as("getRollData", item);
  }

  _skillOverrides(key, ability, { rollMode = 0 }) {
    const skill = this.system.skills[key];
    const options = { others: [{ type: "ability", src: this.system.abilities[ability].check }] };
    return {
      expertiseDie: RollOverrideManager.resolveExpertiseDie(skill, options).value,
      rollMode: RollOverrideManager.resolveRollMode(skill, rollMode, options).value,
    };
  }

  /** Despite its name, it gives whichever rest is chosen. It does not wait for the members. */
  async triggerLongRest(options = {}) {
    const rest = foundry.utils.isEmpty(options) ? await askRest(this) : options;
    for (const member of this.members) member.triggerRest(rest);
  }
}

STORED.push("(skills.\\w+|abilities.\\w+.check).rollMode", "details.members");
Object.assign(MODE_MODIFIERS, { 1: "adv", [-1]: "dis" });

Hooks.once("init", () => {
  CONFIG.A5E.Actor.documentClasses = {};
  CONFIG.Actor.documentClass = ActorA5E;
  // The system makes its own die the class of every die.
  Object.assign(foundry.dice.terms.Die.MODIFIERS, { adv: keepByNaturals, dis: keepByNaturals });
  provide("game.a5e.managers", { RollOverrideManager });
});
