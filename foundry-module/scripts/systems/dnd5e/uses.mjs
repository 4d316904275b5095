/** @import { LiveActor, LiveItem, Period, Pool, RecoveryRoll } from "../adapter.mjs" */
/** @import { Reserves, StoredPool } from "../reserves.mjs" */
import { plainFormula } from "../formulas.mjs";
import { actionName, count, LARGEST_POOL } from "../reserves.mjs";

/**
 * @typedef {{period: string, type: string, formula?: string}} Recovery
 * @typedef {{max: number, value: number, recovery: Recovery[]}} Uses
 * @typedef {{key: string, name: string, path: string, mayBeUnset?: boolean}} Place
 * @typedef {{item: LiveItem, holder: LiveItem, uses: Uses, place: Place}} Limited
 *   The uses of an item or of one of its activities, which is their `holder`.
 */

const DAILY = { dawn: ["day", "dawn"], dusk: ["dusk"] };
const TIMES_OF_DAY = /** @type {const} */ (["dawn", "dusk"]);
const PERIODS = /** @type {const} */ (["short", "long", ...TIMES_OF_DAY]);
/** The system goes on recovering these itself. */
const COMBAT_PERIODS = ["recharge", "initiative", "turnStart", "turnEnd", "turn"];

/**
 * @param {LiveActor} actor
 * @returns {(StoredPool | {unhandled: string})[]}
 */
export function usesOf(actor) {
  return limitedIn(actor).flatMap((limited) => {
    const { item, uses, place } = limited;
    const unhandled = uses.recovery.every(isUnderstood) ? [] : [{ unhandled: place.name }];
    const rule = ruleFor(limited);
    if (!rule) return unhandled;
    /** @type {StoredPool} */
    const pool = {
      ...place,
      ...rule,
      kind: kindOf(item),
      value: uses.value,
      max: Number(uses.max),
      item: item.id,
      countsSpent: true,
    };
    return [...unhandled, pool];
  });
}

/** @param {LiveItem} item */
const kindOf = (item) => ("quantity" in item.system ? "item" : "charge");

/**
 * The service rolls only sums, so Foundry rolls other formulas, such as `2 * 1d4`. The service must
 * still say when a dawn or a dusk has come.
 *
 * @param {LiveActor} actor
 * @returns {Reserves["systemRolls"]}
 */
export function systemRollsOf(actor) {
  return Object.fromEntries(
    TIMES_OF_DAY.flatMap((period) => {
      const waiting = leftToFoundry(actor, period).filter(({ uses, formula }) =>
        formula.trim().startsWith("-") ? uses.value : uses.value < uses.max,
      );
      const most = count(Math.max(0, ...waiting.map(({ uses }) => uses.max)), LARGEST_POOL);
      return most ? [[period, most]] : [];
    }),
  );
}

/**
 * @param {LiveActor} actor
 * @param {Period} period
 * @returns {RecoveryRoll[]}
 */
export function recoveryRolls(actor, period) {
  return leftToFoundry(actor, period).map(({ item, holder, formula, place }) => ({
    key: place.key,
    kind: kindOf(item),
    name: place.name,
    roll: () => new Roll(formula, holder.getRollData()).evaluate(),
  }));
}

/**
 * @param {LiveActor} actor
 * @param {Period} period
 * @returns {LiveItem[]} The consumables that are destroyed by losing their uses.
 */
export function perishing(actor, period) {
  return limitedIn(actor)
    .filter(({ item, holder }) => holder === item && item.system.uses.autoDestroy)
    .filter(({ uses }) => recoveryOn(period, uses)?.type === "loseAll")
    .map(({ item }) => item);
}

/**
 * @param {LiveActor} actor
 * @returns {Limited[]}
 */
function limitedIn(actor) {
  return actor.items.contents
    .flatMap((/** @type {LiveItem} */ item) => [
      {
        item,
        holder: item,
        uses: item.system.uses,
        place: { key: item.id, name: item.name, path: "system.uses.spent" },
      },
      ...(item.system.activities?.contents ?? []).map((/** @type {LiveItem} */ activity) => ({
        item,
        holder: activity,
        uses: activity.uses,
        place: {
          key: `${item.id}.${activity.id}`,
          name: actionName(item.name, activity.name),
          path: `system.activities.${activity.id}.uses.spent`,
          mayBeUnset: true,
        },
      })),
    ])
    .filter((/** @type {Limited} */ { uses }) => uses?.max && uses.recovery.length)
    .filter(
      (/** @type {Limited} */ { item, holder }) => !isDormant(item) && !isSwitchedOff(holder),
    );
}

/**
 * The system's rests pass over what came with an enchantment that is now off, and in version 6 an
 * item that an effect hides.
 *
 * @param {LiveItem} item
 */
export const isDormant = (item) => ("isHidden" in item && item.isHidden) || isSwitchedOff(item);

/** @param {LiveItem} holder An item or an activity. */
const isSwitchedOff = ({ dependentOrigin }) => dependentOrigin?.active === false;

/**
 * From version 6 the system can recover daily uses itself, as world time passes. Before that, its
 * calendar settings have no `manualRecovery`.
 *
 * @param {Period} period
 * @returns {string[]} The system's periods that this one covers, in its order of precedence.
 */
function systemPeriods(period) {
  if (period === "short" || period === "long") return CONFIG.DND5E.restTypes[period].recoverPeriods;
  return (dnd5e.settings.calendarConfig?.manualRecovery ?? true) ? DAILY[period] : [];
}

/** @param {Recovery} recovery */
function isUnderstood(recovery) {
  const known = [
    ...COMBAT_PERIODS,
    ...DAILY.dawn,
    ...DAILY.dusk,
    ...PERIODS.flatMap(systemPeriods),
  ];
  return known.includes(recovery.period) && isRollable(recovery);
}

/** @param {Recovery} recovery */
const isRollable = ({ type, formula }) => type !== "formula" || !formula || Roll.validate(formula);

/**
 * As in the system, only the first entry for the first period that has one counts.
 *
 * @param {Period} period
 * @param {Uses} uses
 * @returns {Recovery | undefined}
 */
function recoveryOn(period, { recovery }) {
  return systemPeriods(period).flatMap((each) => recovery.filter((r) => r.period === each))[0];
}

/**
 * @param {LiveActor} actor
 * @param {Period} period
 */
function leftToFoundry(actor, period) {
  return limitedIn(actor).flatMap((limited) => {
    const recovery = recoveryOn(period, limited.uses);
    if (recovery?.type !== "formula" || !recovery.formula || !isRollable(recovery)) return [];
    const isSum = plainFormula(recovery.formula, limited.holder.getRollData()) !== null;
    return isSum ? [] : [{ ...limited, formula: recovery.formula }];
  });
}

/**
 * @param {Limited} limited
 * @returns {Pick<Pool, "recharge" | "regain" | "short_regain" | "daily"> | undefined}
 */
function ruleFor(limited) {
  /** @type {Partial<Record<Period, string>>} */
  const amounts = {};
  for (const period of PERIODS) {
    const recovery = recoveryOn(period, limited.uses);
    if (recovery) amounts[period] = amountOf(recovery, limited);
  }
  const recharge = PERIODS.find(
    (period) => amounts[period] && (period !== "short" || amounts.short === amounts.long),
  );
  if (!recharge) return undefined;
  const daily = TIMES_OF_DAY.filter((period) => period !== recharge && amounts[period]);
  return {
    recharge,
    ...(amounts[recharge] !== everything(limited) && { regain: amounts[recharge] }),
    ...(recharge === "long" && amounts.short && { short_regain: amounts.short }),
    ...(daily.length && {
      daily: Object.fromEntries(daily.map((each) => [each, amounts[each] ?? "0"])),
    }),
  };
}

/** @param {Limited} limited */
const everything = ({ uses }) => String(count(uses.max));

/**
 * @param {Recovery} recovery
 * @param {Limited} limited
 * @returns {string} What the service adds, which is nothing for a formula that it cannot roll.
 */
function amountOf({ type, formula }, limited) {
  if (type === "recoverAll") return everything(limited);
  if (type === "loseAll") return `-${everything(limited)}`;
  return plainFormula(formula ?? "", limited.holder.getRollData()) ?? "0";
}
