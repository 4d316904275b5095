/** @import { LiveActor, LiveItem } from "../adapter.mjs" */
/** @import { Reserves, StoredPool } from "../reserves.mjs" */
import { count, LARGEST_COUNT, LARGEST_POOL, signedCount, sortPools } from "../reserves.mjs";
import { systemText } from "./system-text.mjs";
import { resourcesOf, usesOf } from "./uses.mjs";

const HIGHEST_LEVELS = { fatigue: 7, strife: 7, inebriated: 5 };

/**
 * @param {LiveActor} actor
 * @returns {Reserves}
 */
export function reservesOf(actor) {
  const { attributes } = actor.system;
  // The stored figure: what an active effect adds to it ends with that effect, not with a rest.
  const { bonus } = actor._source.system.attributes.hp;
  return {
    hp: {
      value: attributes.hp.value,
      max: count(attributes.hp.max),
      temp: count(attributes.hp.temp),
      raised: signedCount(bonus),
      paths: {
        value: "system.attributes.hp.value",
        temp: "system.attributes.hp.temp",
        raised: "system.attributes.hp.bonus",
      },
    },
    hitDice:
      actor.type === "character" && actor.classAutomationFlags.hitDice
        ? Object.values(actor.classes).map(classHitDice)
        : manualHitDice(actor),
    tracks: Object.entries(HIGHEST_LEVELS).map(([key, max]) => ({
      key,
      value: count(attributes[key]),
      max,
      path: `system.attributes.${key}`,
    })),
    supply: supplyOf(actor),
    appetite: actor.system.traits.size === "lg" ? 2 : 1,
    ...sortPools([
      ...spellPoolsOf(actor),
      ...exertionOf(actor),
      ...artifactChargesOf(actor),
      ...resourcesOf(actor),
      ...actor.items.contents.flatMap((/** @type {LiveItem} */ item) => usesOf(actor, item)),
    ]),
  };
}

/**
 * The sheet's own figure, and then the rations that are carried. The system's "simple rests" do
 * without Supply and havens.
 *
 * @param {LiveActor} actor
 * @returns {Reserves["supply"]}
 */
function supplyOf({ items, system, type }) {
  if (type === "npc" || game.settings.get("a5e", "simpleRests")) return [];
  /** @type {LiveItem[]} */
  const carried = items.filter(
    (/** @type {LiveItem} */ { system }) => system.supply && system.equippedState,
  );
  return [
    { key: "loose", value: count(system.supply), path: "system.supply" },
    ...carried.map(({ id, system: { quantity } }) => ({
      key: id,
      value: count(quantity),
      item: id,
      path: "system.quantity",
    })),
  ].map((store) => ({ ...store, max: LARGEST_COUNT }));
}

/**
 * The system's own rests do not return these, and nothing on the sheet says what does.
 *
 * @param {LiveActor} actor
 */
function artifactChargesOf({ system: { spellResources } }) {
  const unhandled = systemText("A5E.spells.spellcasting.artifactCharges");
  return spellResources.artifactCharges?.max ? [{ unhandled }] : [];
}

/** @param {LiveItem} characterClass */
function classHitDice({ id, hitDice }) {
  return {
    key: id,
    faces: count(hitDice.size),
    value: count(hitDice.current),
    max: count(hitDice.total, LARGEST_POOL),
    item: id,
    path: "system.hp.hitDiceUsed",
    countsSpent: true,
  };
}

/** @param {LiveActor} actor */
function manualHitDice(actor) {
  return Object.entries(actor.system.attributes.hitDice).map(([die, { current, total }]) => ({
    key: die,
    faces: count(die.slice(1)),
    value: count(current),
    max: count(total, LARGEST_POOL),
    path: `system.attributes.hitDice.${die}.current`,
  }));
}

/**
 * A sheet's own settings say which rest returns its slots and its spell points.
 *
 * @param {LiveActor} actor
 * @returns {StoredPool[]}
 */
function spellPoolsOf(actor) {
  const { slots, points } = actor.system.spellResources;
  const { restoreSpellSlotsOnShortRest, restoreSpellPointsOnShortRest } = actor.flags.a5e ?? {};
  /** @type {StoredPool[]} */
  const pools = Object.entries(slots).map(([level, { current, max }]) => ({
    key: `spell${level}`,
    kind: "slot",
    level: Number(level),
    recharge: restoreSpellSlotsOnShortRest ? "short" : "long",
    value: current,
    max: count(max),
    path: `system.spellResources.slots.${level}.current`,
  }));
  pools.push({
    key: "spell_points",
    name: systemText("A5E.spells.spellcasting.points"),
    kind: "charge",
    recharge: (restoreSpellPointsOnShortRest ?? true) ? "short" : "long",
    value: points.current,
    max: count(points.max),
    path: "system.spellResources.points.current",
  });
  return pools;
}

/**
 * @param {LiveActor} actor
 * @returns {StoredPool[]}
 */
function exertionOf(actor) {
  if (actor.type === "npc") return [];
  const { current, max, recoverOnRest } = actor.system.attributes.exertion;
  if (!recoverOnRest) return [];
  return [
    {
      key: "exertion",
      name: systemText("A5E.exertion.title"),
      kind: "charge",
      recharge: "short",
      value: current,
      max: count(max),
      path: "system.attributes.exertion.current",
    },
  ];
}
