/** @import { SheetChange, Writes } from "./adapter.mjs" */
/** @import { Reserves, StoredHitPoints, StoredPool, Tally } from "./reserves.mjs" */
import { count } from "./reserves.mjs";

/**
 * Turns a change into document updates. A key that the actor no longer has is passed over.
 *
 * @param {Reserves} reserves
 * @param {SheetChange} change
 * @returns {Writes}
 */
export function writesFor({ hp, hitDice, pools, empty, tracks, supply = [] }, change) {
  /** @type {Writes} */
  const writes = { actor: {}, items: [], changed: {} };
  changeHitPoints(writes, hp, change);
  changeEach(writes, "hit_dice", hitDice, change);
  changeEach(writes, "pools", pools, change);
  changeSurplusSlots(writes, [...pools, ...empty], change);
  changeEach(writes, "tracks", tracks, change);
  changeEach(writes, "supply", supply, change);
  return writes;
}

/**
 * @param {Writes} writes
 * @param {StoredHitPoints} hp
 * @param {SheetChange} change
 */
function changeHitPoints({ actor, changed }, hp, change) {
  // A lowered maximum can be lifted, but ending a raise that is already gone must not lower it.
  const raised = Math.max(hp.raised + (change.hp_raised ?? 0), Math.min(hp.raised, 0));
  if (raised !== hp.raised) {
    changed.hp_raised = raised - hp.raised;
    actor[hp.paths.raised] = raised;
  }

  if (change.hp || changed.hp_raised) {
    const before = count(hp.value, hp.max);
    const value = count(before + (change.hp ?? 0), hp.max + raised - hp.raised);
    if (value !== before) changed.hp = value - before;
    // Also written when only the maximum moves, or a stored value above the old one would surface.
    if (changed.hp || changed.hp_raised) actor[hp.paths.value] = value;
  }

  const temp = count(hp.temp + (change.temp_hp ?? 0));
  if (temp !== hp.temp) {
    changed.temp_hp = temp - hp.temp;
    actor[hp.paths.temp] = temp;
  }
}

/**
 * @param {Writes} writes
 * @param {"hit_dice" | "pools" | "tracks" | "supply"} section
 * @param {Tally[]} reserves
 * @param {SheetChange} change
 */
function changeEach(writes, section, reserves, change) {
  for (const { key, value, max, path, item, countsSpent, lags } of reserves) {
    // A sorcerer can hold more slots than the maximum, and a recovery must not take them away.
    const next = count(value + (change[section]?.[key] ?? 0), Math.max(max, value));
    if (next === value) continue;
    writes.changed[section] = { ...writes.changed[section], [key]: next - value };
    updateOf(writes, item)[path] = countsSpent ? max - next : next;
    if (lags) writes.lagging = { ...writes.lagging, [path]: next };
  }
}

/**
 * Slots above the maximum end with the rest that refills their level. A pool cannot hold them, so
 * they are reported under a key of their own, by which undo gives them back.
 *
 * @param {Writes} writes
 * @param {StoredPool[]} pools
 * @param {SheetChange} change
 */
function changeSurplusSlots({ actor, changed }, pools, { periods = {}, pools: amounts = {} }) {
  for (const { key, kind, recharge, value, max, path } of pools) {
    if (kind !== "slot") continue;
    const surplus = `${key}.surplus`;
    const refilled = count(periods.long) || count(periods[recharge]);
    const amount = refilled ? Math.min(0, max - value) : amounts[surplus];
    if (!amount) continue;
    actor[path] = count(Number(actor[path] ?? value) + amount);
    changed.pools = { ...changed.pools, [surplus]: amount };
  }
}

/**
 * @param {Writes} writes
 * @param {string} [item]
 * @returns {Record<string, unknown>}
 */
function updateOf(writes, item) {
  if (!item) return writes.actor;
  let update = writes.items.find(({ _id }) => _id === item);
  if (!update) {
    update = { _id: item };
    writes.items.push(update);
  }
  return update;
}
