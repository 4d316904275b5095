// What dnd5e 6 changes, laid over the model of 5.3. Source, from its 6.0 branch:
// documents/applied-rules.mjs, data/actor/templates/attributes.mjs and
// data/settings/calendar-setting.mjs, and pull request 6233 for recovery as time passes.
// A condition is reduced to one comparison, {k, v}. Rolls take no account of applied rules.
import { provide } from "/standin/strict.mjs";
import { fillIn, forEachKey, requireStored } from "../records.mjs";
import { Actor5e } from "./actor.mjs";
import { Item5e } from "./item.mjs";

const DAY = 86_400;
const DAWN = 6 * 3_600;
const VEHICLE = [
  "abilities.\\w+.value",
  "attributes.ac.(flat|override)",
  "attributes.hp.(value|max|temp|tempmax)",
  "attributes.movement.(speeds.(walk|swim|fly)|units)",
  "details.type",
  "traits.(size|di.value)",
];

const meets = (data) => (rule) =>
  !rule.conditions || foundry.utils.getProperty(data, rule.conditions.k) === rule.conditions.v;

const iterate = (rules) =>
  Object.assign(Iterator.from(rules), { filterWith: (data) => iterate(rules.filter(meets(data))) });

const AppliedRules = {
  createIterator: iterate,
  collect(rule, actor) {
    const [category, type] = rule.split(":");
    const wanted = (each) => ["d20", category].includes(each.key) && each.type === `dnd5e.${type}`;
    return iterate(actor.appliedRules.filter(wanted));
  },
};

// Source: `SHIM_FIELDS` in documents/active-effect.mjs and `_buildSkillToolConfig` at 4b82277 for
// `system.rolls`. Each entry's own bonus moved later, to where modules for 6.0.6 write it. The
// system migrates stored data and redirects effects; here the prepared result is moved instead.
function moveBonuses(system) {
  const move = (from, key, to) => {
    to.bonus = from[key] ?? "";
    delete from[key];
    return to;
  };
  const kinds = ["check", "save", "skill", "tool"];
  const every = (kind) => move(system.bonuses.abilities, kind, { min: null, mode: 0 });
  system.rolls = { ability: forEachKey(kinds, every) };
  for (const ability of Object.values(system.abilities)) {
    fillIn(ability, { save: { roll: {} } });
    for (const kind of ["check", "save"]) move(ability.bonuses, kind, ability[kind].roll);
  }
  for (const { bonuses, roll } of Object.values({ ...system.skills, ...system.tools })) {
    move(bonuses, "check", roll);
  }
}

// Source: `items.hidden` in `applyChange`, and `_getRestItemUsesRecovery`, at 4b82277.
class Item6 extends Item5e {
  get isHidden() {
    const hides = ({ key, type, value, effect }) =>
      effect.active &&
      key === "items.hidden" &&
      type === "add" &&
      [this.id, this.identifier].includes(value);
    return Boolean(this.actor?.appliedRules.some(hides));
  }
}

class Actor6 extends Actor5e {
  get appliedRules() {
    return this.effects.contents.flatMap((effect) =>
      (effect.system.changes ?? []).map((change) => ({ ...change, effect })),
    );
  }

  prepareBaseData() {
    super.prepareBaseData();
    if (this.type !== "vehicle") return;
    const { ac } = fillIn(this.system.attributes, { movement: { speeds: {} } });
    ac.override ??= null;
    ac.flat ||= 0;
    ac.value = ac.override ?? 10;
  }

  prepareDerivedData() {
    super.prepareDerivedData();
    if (["character", "npc"].includes(this.type)) moveBonuses(this.system);
  }

  _bonusesOf(type, entry) {
    return [(entry?.[type] ?? entry)?.roll.bonus, this.system.rolls.ability[type].bonus];
  }

  async _preUpdate(changes, options) {
    if (this.type === "vehicle") requireStored(changes, VEHICLE);
    else await super._preUpdate(changes, options);
  }

  addConditionRollReduction(parts, data) {
    this.addRollExhaustion(parts, data);
  }
}

/** Each dawn gives back one use here, where the system would roll the item's formula. */
async function recoverAsTimePasses(now, delta) {
  const dawns = Math.floor((now - DAWN) / DAY) - Math.floor((now - delta - DAWN) / DAY);
  if (dnd5e.settings.calendarConfig.manualRecovery || !game.user.isActiveGM || dawns < 1) return;
  for (const item of game.actors.contents.flatMap(({ items }) => items.contents)) {
    const { uses } = item.system;
    if (!uses?.recovery.some(({ period }) => period === "dawn")) continue;
    await item.update({ "system.uses.spent": Math.max(0, uses.spent - dawns) });
  }
}

// Source: `_rest` in documents/actor/actor.mjs at 4b82277, which deletes what these events expire,
// and documents/active-effect.mjs. An effect names its event in `duration.expiry`. Three things are
// not from that commit: `isAppliedEnchantment` is as in 5.3.3, the comparison is Foundry's own, and
// each rest's `expiryEvents` are inferred from `DURATIONLESS_EXPIRIES`. The module only reads them.
class ActiveEffect6 extends ActiveEffect {
  get isAppliedEnchantment() {
    return this.type === "enchantment" && Boolean(this.origin) && this.origin !== this.parent.uuid;
  }

  isExpiryEvent(event) {
    return event === this._source.duration?.expiry;
  }
}

provide("dnd5e.documents", { AppliedRules });
dnd5e.settings.calendarConfig = {
  enabled: true,
  dailyRecovery: "",
  get manualRecovery() {
    return this.dailyRecovery === "manual" || (!this.dailyRecovery && !this.enabled);
  },
};
Hooks.on("updateWorldTime", recoverAsTimePasses);
Hooks.once("init", () => {
  CONFIG.Actor.documentClass = Actor6;
  CONFIG.Item.documentClass = Item6;
  CONFIG.ActiveEffect.documentClass = ActiveEffect6;
  CONFIG.DND5E.restTypes.short.expiryEvents = ["shortRest"];
  CONFIG.DND5E.restTypes.long.expiryEvents = ["longRest", "shortRest"];
});
