/** @import { LiveActor, SheetChange, Writes } from "./adapter.mjs" */
import { count } from "./reserves.mjs";

/** In copper pieces, in the order that they are spent. Both systems keep coins at the same path. */
const WORTH = { gp: 100, sp: 10, cp: 1, ep: 50, pp: 1000 };
const COINS = /** @type {(keyof WORTH)[]} */ (Object.keys(WORTH));
const CHANGE_IN = /** @type {const} */ (["gp", "sp", "cp"]);
const MOST_OF_A_COIN = 1e8;

/** @typedef {Record<string, number>} Coins */

/** @param {LiveActor} actor */
export const goldOf = (actor) => copperIn(coinsOf(actor)) / WORTH.gp;

/** @type {(amount: number, coin: keyof WORTH) => number} */
export const inGold = (amount, coin) => (amount * WORTH[coin]) / WORTH.gp;

/**
 * Adds a payment or a refund to other writes. A purse that is short gives what it has.
 *
 * @param {Writes} writes
 * @param {LiveActor} actor
 * @param {SheetChange} change
 */
export function changePurse(writes, actor, { copper, coins = {} }) {
  if (!copper) return;
  const before = coinsOf(actor);
  const after =
    exactly(before, coins, copper) ??
    (copper > 0 ? adding(before, copper) : paying(before, -copper));
  for (const coin of COINS.filter((each) => after[each] !== before[each])) {
    const stored = Number(actor._source.system.currency?.[coin]) || 0; // It may hold a fraction.
    writes.actor[`system.currency.${coin}`] = stored + after[coin] - before[coin];
    writes.changed.coins = { ...writes.changed.coins, [coin]: after[coin] - before[coin] };
  }
  const changed = copperIn(after) - copperIn(before);
  if (changed) writes.changed.copper = changed;
}

/** @param {LiveActor} actor Coins that an effect shows cannot be spent. */
function coinsOf({ _source: { system } }) {
  const { currency = {} } = system;
  return Object.fromEntries(COINS.map((coin) => [coin, count(currency[coin], MOST_OF_A_COIN)]));
}

/** @param {Coins} coins */
const copperIn = (coins) => COINS.reduce((sum, coin) => sum + coins[coin] * WORTH[coin], 0);

/**
 * An undo returns the very coins, unless the change that was given for one has since been spent.
 *
 * @param {Coins} coins
 * @param {Coins} named
 * @param {number} copper
 */
function exactly(coins, named, copper) {
  const after = Object.fromEntries(COINS.map((coin) => [coin, coins[coin] + (named[coin] ?? 0)]));
  const fits = copperIn(after) - copperIn(coins) === copper;
  return fits && COINS.every((coin) => after[coin] >= 0) ? after : null;
}

/**
 * @param {Coins} coins
 * @param {number} copper
 */
function adding(coins, copper) {
  const after = { ...coins };
  let left = copper;
  for (const coin of CHANGE_IN) {
    after[coin] += Math.floor(left / WORTH[coin]);
    left %= WORTH[coin];
  }
  return after;
}

/**
 * Pays in exact coins as far as they go, and then breaks the smallest one that is left.
 *
 * @param {Coins} coins
 * @param {number} copper
 */
function paying(coins, copper) {
  const after = { ...coins };
  let due = copper;
  for (const coin of COINS) {
    const spent = Math.min(after[coin], Math.floor(due / WORTH[coin]));
    after[coin] -= spent;
    due -= spent * WORTH[coin];
  }
  const broken = COINS.toSorted((a, b) => WORTH[a] - WORTH[b]).find((coin) => after[coin] > 0);
  if (!due || !broken) return after;
  return adding({ ...after, [broken]: after[broken] - 1 }, WORTH[broken] - due);
}
