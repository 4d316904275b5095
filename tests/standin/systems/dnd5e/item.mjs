// Source: documents/item.mjs, data/item/{class,container}.mjs, data/shared/uses-field.mjs and
// documents/activity/{mixin,attack}.mjs.
import { modifierOf } from "../game-rules.mjs";
import { fillIn, fixedTotal, requireStored } from "../records.mjs";
import { build } from "./dice.mjs";

const STORED = [
  "levels",
  "hd.spent",
  "(activities.\\w+.)?uses.(spent|max|recovery)",
  "equipped|attuned|quantity|container",
];
const PHYSICAL = ["consumable", "container", "equipment", "loot", "tool", "weapon"];
const USABLE = ["consumable", "equipment", "feat", "spell", "tool", "weapon"];
const NO_USES = { uses: { spent: 0, max: "", recovery: [] } };

function prepareUses(uses, rollData) {
  if (uses.max) uses.max = fixedTotal(uses.max, rollData);
  uses.value = uses.max ? Math.min(Math.max(uses.max - uses.spent, 0), uses.max) : 0;
}

class Activity {
  constructor(item, id, source) {
    Object.assign(this, fillIn(source, NO_USES), { item, id });
    this.name ||= this.type[0].toUpperCase() + this.type.slice(1);
  }

  get actor() {
    return this.item.actor;
  }

  get dependentOrigin() {
    return this.item.effects.get(this.flags?.dnd5e?.dependentOn) ?? null;
  }

  getRollData() {
    return { ...this.item.getRollData(), activity: { ...this } };
  }

  /** Every attack is a proficient one with Strength. */
  async rollAttack(config = {}) {
    const { abilities, attributes } = this.actor.system;
    const buildConfig = (roll) => {
      const parts = [modifierOf(abilities.str.value), attributes.prof];
      const data = {};
      this.actor.addRollExhaustion(parts, data);
      Object.assign(roll, { parts: [...(roll.parts ?? []), ...parts], data });
    };
    const process = { ...config, hookNames: ["attack", "d20Test"], rolls: [{}], subject: this };
    const rolls = await build(process, { buildConfig, flavor: `${this.item.name} - Attack Roll` });
    Hooks.callAll("dnd5e.rollAttack", rolls, { subject: this });
    return rolls;
  }

  /** The card names its activity. Source: `messageFlags` in documents/activity/mixin.mjs. */
  rollDamage(_config, _dialog, { rollMode, data = {} } = {}) {
    const strength = modifierOf(this.actor.system.abilities.str.value);
    const rolls = [{ parts: ["1d8", strength], data: {} }];
    const flags = {
      ...data.flags,
      dnd5e: { activity: { id: this.id }, item: { uuid: this.item.uuid } },
    };
    const whisper = rollMode === "self" ? [game.userId] : [];
    const process = { hookNames: ["damage"], rolls, subject: this };
    return build(process, {
      d20: false,
      flavor: `${this.item.name} - Damage Roll`,
      flags,
      whisper,
    });
  }
}

const contentsOf = ({ id, parent }) =>
  parent?.items.filter(({ system }) => system.container === id) ?? [];
const allContainedIn = (item) =>
  contentsOf(item).flatMap((each) => [each, ...allContainedIn(each)]);

export class Item5e extends Item {
  static async createWithContents(items, { container } = {}) {
    const copies = [];
    for (const item of items) {
      const { system, ...data } = item.toObject();
      const _id = foundry.utils.randomID();
      copies.push({ ...data, _id, system: { ...system, ...(container && { container }) } });
      copies.push(...(await Item5e.createWithContents(contentsOf(item), { container: _id })));
    }
    return copies;
  }

  get identifier() {
    return this.system.identifier || this.name.toLowerCase().replaceAll(" ", "-");
  }

  /** The enchantment that it came with. */
  get dependentOrigin() {
    const uuid = this.flags.dnd5e?.dependentOn;
    return (uuid && fromUuidSync(uuid)) ?? null;
  }

  get areEffectsSuppressed() {
    const { equipped, attuned, attunement } = this.system;
    return equipped === false || (attunement === "required" && !attuned);
  }

  get advancements() {
    return Object.values(this.system.advancement ?? {});
  }

  get subclass() {
    return this.actor.itemTypes.subclass.find(
      (item) => item.system.classIdentifier === this.identifier,
    );
  }

  get spellcasting() {
    const own = this.subclass?.system.spellcasting;
    return own && own.progression !== "none" ? own : this.system.spellcasting;
  }

  getRollData() {
    return { ...this.actor?.getRollData(), item: this.system };
  }

  prepareBaseData() {
    const { system } = this;
    if (PHYSICAL.includes(this.type)) fillIn(system, { quantity: 1 });
    if (this.type === "container") {
      const get = () =>
        new foundry.utils.Collection(allContainedIn(this).map((each) => [each.id, each]));
      Object.defineProperty(system, "allContainedItems", { get, configurable: true });
    }
    if (USABLE.includes(this.type)) {
      fillIn(system, { ...NO_USES, activities: {} });
      system.activities = new foundry.utils.Collection(
        Object.entries(system.activities).map(([id, source]) => [
          id,
          new Activity(this, id, source),
        ]),
      );
    }
    if (this.type === "spell") {
      // Source: data/item/spell.mjs, which migrates the `preparation` of records before 5.1.
      const { mode, prepared } = system.preparation ?? {};
      const method = ["prepared", "always"].includes(mode) ? "spell" : mode;
      fillIn(system, { method, prepared: mode === "always" ? 2 : Number(Boolean(prepared)) });
      system.canPrepare = ["spell", "pact"].includes(system.method);
    }
    if (this.type === "class") {
      // Records saved before version 4.2 have `hitDice` and `hitDiceUsed`.
      const hd = { denomination: system.hitDice, spent: system.hitDiceUsed ?? 0 };
      fillIn(system, { hd, spellcasting: { progression: "none" } });
      system.hd.max = system.levels;
      system.hd.value = Math.max(system.hd.max - system.hd.spent, 0);
    }
  }

  /** The actor calls this last, since these formulas name its derived values. */
  prepareFinalAttributes() {
    if (!USABLE.includes(this.type)) return;
    const rollData = this.getRollData();
    for (const { uses } of [this.system, ...this.system.activities]) prepareUses(uses, rollData);
  }

  async _preUpdate(changes) {
    requireStored(changes, STORED);
  }
}
