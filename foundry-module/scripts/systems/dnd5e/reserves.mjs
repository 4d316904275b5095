/** @import { LiveActor, LiveItem } from "../adapter.mjs" */
/** @import { Reserves, StoredPool } from "../reserves.mjs" */
import { count, LARGEST_COUNT, LARGEST_POOL, signedCount, sortPools } from "../reserves.mjs";
import { expected } from "../wrap.mjs";
import { systemRollsOf, usesOf } from "./uses.mjs";

/**
 * @param {LiveActor} actor
 * @returns {Reserves}
 */
export function reservesOf(actor) {
  const { hp } = actor.system.attributes;
  // The stored figure: what an active effect adds to it ends with that effect, not with a rest.
  const { tempmax } = actor._source.system.attributes.hp;
  return {
    hp: {
      value: hp.value,
      max: count(hp.effectiveMax),
      temp: count(hp.temp),
      raised: signedCount(tempmax),
      paths: {
        value: "system.attributes.hp.value",
        temp: "system.attributes.hp.temp",
        raised: "system.attributes.hp.tempmax",
      },
    },
    hitDice: actor.type === "npc" ? [npcHitDice(actor)] : actor.itemTypes.class.map(hitDiceOf),
    leastHealing: dnd5e.settings.rulesVersion === "modern" ? 1 : 0,
    systemRolls: systemRollsOf(actor),
    tracks: exhaustionOf(actor),
    supply: actor.items.filter(isRations).map(rationsOf),
    ...sortPools([...slotsOf(actor), ...resourcesOf(actor), ...usesOf(actor)]),
  };
}

/** @param {LiveItem} item */
export const isRations = ({ system, identifier }) =>
  system.quantity !== undefined && /^rations?(-|$)/.test(identifier);

/** @param {LiveItem} rations */
const rationsOf = ({ id, system }) => ({
  key: id,
  value: count(system.quantity),
  max: LARGEST_COUNT,
  item: id,
  path: "system.quantity",
});

/** @param {LiveItem} characterClass */
function hitDiceOf({ id, system: { hd } }) {
  return {
    key: id,
    faces: count(hd.denomination.slice(1)),
    value: count(hd.value),
    max: count(hd.max, LARGEST_POOL),
    item: id,
    path: "system.hd.spent",
    countsSpent: true,
  };
}

/** @param {LiveActor} actor */
function npcHitDice({ system: { attributes } }) {
  return {
    key: "hit_dice",
    faces: count(attributes.hd.denomination),
    value: count(attributes.hd.value),
    max: count(attributes.hd.max, LARGEST_POOL),
    path: "system.attributes.hd.spent",
    countsSpent: true,
  };
}

/** @param {LiveActor} actor */
function exhaustionOf(actor) {
  // The system's long rest does not ease the exhaustion of someone starving or parched.
  if (actor.hasConditionEffect("malnourished") || actor.hasConditionEffect("dehydrated")) return [];
  return [
    {
      key: "exhaustion",
      value: count(actor.system.attributes.exhaustion),
      max: CONFIG.DND5E.conditionTypes.exhaustion.levels,
      path: "system.attributes.exhaustion",
      lags: true,
    },
  ];
}

/**
 * Goes by the slots that the actor has and by what the system's rests return, so subclass casters
 * and other modules' kinds of spellcasting need no mention here.
 *
 * @param {LiveActor} actor
 * @returns {StoredPool[]}
 */
function slotsOf(actor) {
  const rests = /** @type {const} */ (["short", "long"]);
  return Object.entries(actor.system.spells).flatMap(([key, slot]) => {
    const recharge = rests.find((rest) =>
      expected(CONFIG.DND5E.restTypes[rest], "recoverSpellSlotTypes")?.has(slot.type),
    );
    if (!recharge) return [];
    return {
      key,
      name: slot.type === "spell" ? undefined : slot.label,
      kind: "slot",
      level: slot.level,
      recharge,
      value: slot.value,
      max: slot.max,
      path: `system.spells.${key}.value`,
    };
  });
}

/**
 * @param {LiveActor} actor
 * @returns {StoredPool[]}
 */
function resourcesOf(actor) {
  return Object.entries(actor.system.resources)
    .filter(([, { sr, lr }]) => sr || lr)
    .map(([key, { label, sr, value, max, spent }]) => ({
      key: `resource.${key}`,
      // An NPC's legendary resources store what is spent, and their label is a whole paragraph.
      name: (spent === undefined && label) || key,
      kind: "charge",
      recharge: sr ? "short" : "long",
      value,
      max: count(max),
      path: `system.resources.${key}.${spent === undefined ? "value" : "spent"}`,
      countsSpent: spent !== undefined,
    }));
}
