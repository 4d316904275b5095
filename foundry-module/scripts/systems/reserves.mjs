/**
 * Reserves are what a character spends and a rest restores. A system reads each one together with
 * the place where it is stored, so that snapshots and writes cannot disagree.
 *
 * @typedef {object} Reserves
 * @property {StoredHitPoints} hp
 * @property {(HitDice & Stored)[]} hitDice
 * @property {number} [leastHealing] What a hit die heals at least, if more than nothing.
 * @property {StoredPool[]} pools
 * @property {StoredPool[]} empty Pools whose maximum is 0, which can still hold a surplus.
 * @property {Record<string, number>} [systemRolls] As the sheet's `system_rolls`.
 * @property {Tally[]} tracks
 * @property {Tally[]} [supply] Each store of Supply or rations.
 * @property {number} [appetite] As the sheet's.
 * @property {string[]} unhandled Names of what has a recovery that the system's own rests pass over.
 */

/**
 * @typedef {object} Stored
 * @property {string} path
 * @property {string} [item] The id of the item that holds it, if the actor does not.
 * @property {boolean} [countsSpent] The path holds what is used up, and not what remains.
 * @property {boolean} [mayBeUnset] The path need not exist until it is first written.
 * @property {boolean} [lags] The sheet shows a new value only after a write of the system's own.
 *
 * @typedef {{key: string, value: number, max: number} & Stored} Tally
 * @typedef {Pool & Stored} StoredPool
 * @typedef {HitPoints & {paths: Record<"value" | "temp" | "raised", string>}} StoredHitPoints
 */

/** @import { HitDice, HitPoints, Pool } from "./adapter.mjs" */

export const LARGEST_POOL = 10_000;
export const LARGEST_COUNT = 1_000_000;

/**
 * Sheets hold nulls, fractions and text where a count is meant.
 *
 * @param {unknown} value
 * @param {number} [most]
 * @returns {number} A whole number from 0 to `most`.
 */
export function count(value, most = LARGEST_COUNT) {
  return Math.max(0, Math.min(Math.floor(Number(value)) || 0, most));
}

/**
 * @param {unknown} value
 * @returns {number} A whole number, which may be negative.
 */
export function signedCount(value) {
  return count(value) - count(-Number(value));
}

/**
 * Sorts what a system found into the pools that the service can keep and the names of the rest.
 * A maximum of NaN is one that could not be worked out.
 *
 * @param {(StoredPool | {unhandled: string})[]} found
 * @returns {Pick<Reserves, "pools" | "empty" | "unhandled">}
 */
export function sortPools(found) {
  const pools = [];
  const empty = [];
  const unhandled = [];
  for (const entry of found) {
    if ("unhandled" in entry) unhandled.push(entry.unhandled);
    else if (Number.isNaN(entry.max) || entry.max > LARGEST_POOL) {
      unhandled.push(entry.name ?? entry.key);
    } else {
      const pool = { ...entry, value: count(entry.value), max: count(entry.max) };
      if (pool.max) pools.push(pool);
      else empty.push(pool);
    }
  }
  return { pools, empty, unhandled };
}

/**
 * @param {string} item
 * @param {string} [action]
 * @returns {string} What to call the uses of one of an item's actions.
 */
export function actionName(item, action) {
  return action && action !== item ? `${item}: ${action}` : item;
}
