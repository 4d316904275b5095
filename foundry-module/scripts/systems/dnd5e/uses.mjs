/** @import { LiveItem, Pool } from "../adapter.mjs" */
/** @import { StoredPool } from "../reserves.mjs" */
import { plainFormula } from "../formulas.mjs";
import { actionName } from "../reserves.mjs";

/** @typedef {{period: string, type: string, formula?: string}} Recovery */

/** @type {Record<string, Pool["recharge"]>} */
const RECHARGES = { lr: "long", sr: "short", day: "dawn", dawn: "dawn", dusk: "dusk" };
const DAILY_PERIODS = ["day", "dawn", "dusk"];
const COMBAT_PERIODS = ["recharge", "initiative", "turnStart", "turnEnd", "turn"];

/**
 * The limited uses of an item and of each of its activities.
 *
 * @param {LiveItem} item
 * @returns {(StoredPool | {unhandled: string})[]}
 */
export function usesOf(item) {
  const activities = item.system.activities?.contents ?? [];
  return [
    ...poolsOf(item, item, { key: item.id, name: item.name, path: "system.uses.spent" }),
    ...activities.flatMap((/** @type {LiveItem} */ activity) =>
      poolsOf(item, activity, {
        key: `${item.id}.${activity.id}`,
        name: actionName(item.name, activity.name),
        path: `system.activities.${activity.id}.uses.spent`,
        mayBeUnset: true,
      }),
    ),
  ];
}

/**
 * @param {LiveItem} item
 * @param {LiveItem} holder The item, or one of its activities.
 * @param {{key: string, name: string, path: string, mayBeUnset?: boolean}} place
 * @returns {(StoredPool | {unhandled: string})[]}
 */
function poolsOf(item, holder, place) {
  const uses = holder === item ? item.system.uses : holder.uses;
  const recoveries = uses?.max ? uses.recovery.filter(isOursToGrant) : [];
  if (!recoveries.length) return [];

  const { rule, complete } = ruleFor(recoveries, holder.getRollData());
  /** @type {(StoredPool | {unhandled: string})[]} */
  const found = complete ? [] : [{ unhandled: place.name }];
  if (rule) {
    found.push({
      ...place,
      ...rule,
      kind: "quantity" in item.system ? "item" : "charge",
      value: uses.value,
      max: Number(uses.max),
      item: item.id,
      countsSpent: true,
    });
  }
  return found;
}

/**
 * The system goes on recovering uses in combat. From version 6 it can also recover daily uses as
 * world time passes; before that, its calendar settings have no `manualRecovery`.
 *
 * @param {Recovery} recovery
 */
function isOursToGrant({ period }) {
  if (DAILY_PERIODS.includes(period)) return dnd5e.settings.calendarConfig?.manualRecovery ?? true;
  return !COMBAT_PERIODS.includes(period);
}

/**
 * A pool follows either rests or the clock. Uses that follow both are kept as a rest's, and are
 * not `complete`.
 *
 * @param {Recovery[]} recoveries
 * @param {Record<string, unknown>} data
 * @returns {{rule?: Pick<Pool, "recharge" | "regain" | "short_regain">, complete: boolean}}
 */
function ruleFor(recoveries, data) {
  /** @type {Map<Pool["recharge"], string | undefined>} What each returns; undefined for all. */
  const regains = new Map();
  for (const recovery of recoveries) {
    const recharge = RECHARGES[recovery.period];
    const regain = regainOf(recovery, data);
    if (!recharge || regain === null) return { complete: false };
    // As in the system, the first entry for a period is the one that counts.
    if (!regains.has(recharge)) regains.set(recharge, regain);
  }

  const short = regains.get("short");
  const bothRests = regains.has("long") && regains.has("short");
  const complete = regains.size === (bothRests ? 2 : 1);
  if (bothRests && short) {
    return {
      rule: { recharge: "long", regain: regains.get("long"), short_regain: short },
      complete,
    };
  }
  const order = /** @type {const} */ (["short", "long", "dawn"]);
  const recharge = order.find((period) => regains.has(period)) ?? "dusk";
  return { rule: { recharge, regain: regains.get(recharge) }, complete };
}

/**
 * @param {Recovery} recovery
 * @param {Record<string, unknown>} data
 * @returns {string | undefined | null} Undefined for everything; null for a loss or a puzzle.
 */
function regainOf({ type, formula }, data) {
  if (type === "recoverAll") return undefined;
  const regain = type === "formula" && formula ? plainFormula(formula, data) : null;
  return regain?.startsWith("-") ? null : regain;
}
