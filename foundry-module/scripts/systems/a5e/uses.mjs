/** @import { LiveActor, LiveItem, Pool } from "../adapter.mjs" */
/** @import { StoredPool } from "../reserves.mjs" */
import { fixedAmount, plainFormula } from "../formulas.mjs";
import { actionName, count, LARGEST_POOL } from "../reserves.mjs";

/**
 * The system's short rest returns everything that takes an hour or less.
 *
 * @type {Record<string, Pool["recharge"]>}
 */
const RECHARGES = {
  recharge: "short",
  round: "short",
  turn: "short",
  minute: "short",
  hour: "short",
  shortRest: "short",
  longRest: "long",
  day: "dawn",
};

/**
 * After 1.4.7, uses that recharge have a `type`, which says what a long rest does to them.
 *
 * @typedef {{type?: string, formula?: string}} Recharge
 */

const GENERIC_RESOURCES = ["primary", "secondary", "tertiary", "quaternary"];

/**
 * The limited uses of an item and of each of its actions.
 *
 * @param {LiveActor} actor
 * @param {LiveItem} item
 */
export function usesOf(actor, item) {
  const rollData = () => actor.getRollData(item);
  /** @type {Pick<StoredPool, "kind" | "item">} */
  const holder = { kind: item.type === "object" ? "item" : "charge", item: item.id };
  return [
    ...poolsOf(item.system.uses, rollData, {
      ...holder,
      key: item.id,
      name: item.name,
      path: "system.uses.value",
    }),
    ...Object.entries(item.system.actions ?? {}).flatMap(([id, action]) =>
      poolsOf(action.uses, rollData, {
        ...holder,
        key: `${item.id}.${id}`,
        name: actionName(item.name, action.name),
        path: `system.actions.${id}.uses.value`,
        mayBeUnset: true,
      }),
    ),
  ];
}

/**
 * A class's resources are read beside the four generic ones, but up to 1.4.7 they are stored apart
 * from them. Later, each has a type and is stored where it is read.
 *
 * @param {LiveActor} actor
 */
export function resourcesOf(actor) {
  const stored = actor._source.system.resources ?? {};
  return Object.entries(actor.system.resources).flatMap(([slug, resource]) => {
    // No rest resets one that stands for an item, whose own uses are read with it.
    if (resource.type === "item") return [];
    const apart = !GENERIC_RESOURCES.includes(slug) && !resource.type;
    const rollData = () => actor.getRollData();
    // A class resource that was never spent has its maximum, a formula, for a value.
    const value = fixedAmount(resource.value ?? 0, rollData());
    // A rest puts a counter back to 0, however high it has gone.
    const counts = resource.type === "counter";
    return poolsOf({ ...resource, value, ...(counts && { max: LARGEST_POOL }) }, rollData, {
      ...(counts && { regain: `-${LARGEST_POOL}` }),
      key: `resource.${slug}`,
      name: resource.label || resource.name || slug,
      kind: "charge",
      path: apart ? `system.resources.classResources.${slug}` : `system.resources.${slug}.value`,
      mayBeUnset: apart && "classResources" in stored,
    });
  });
}

/**
 * @param {{value: number, max: string | number, per: string, recharge?: Recharge} | undefined} uses
 * @param {() => Record<string, unknown>} rollData
 * @param {Pick<StoredPool, "key" | "kind" | "item" | "path" | "mayBeUnset" | "regain"> & {name: string}} place
 * @returns {(StoredPool | {unhandled: string})[]}
 */
function poolsOf(uses, rollData, place) {
  if (!uses?.max || !uses.per) return [];
  const recharge = RECHARGES[uses.per];
  if (!recharge) return [{ unhandled: place.name }];
  const max = fixedAmount(uses.max, rollData());
  const pool = { ...place, recharge, value: uses.value, max };
  const { type, formula = "" } = (uses.per === "recharge" && place.item && uses.recharge) || {};
  if (!type || type === "recoverAll") return [pool];
  const regain = type === "formula" ? plainFormula(formula, rollData()) : `-${count(max)}`;
  return [
    { ...pool, recharge: "long", regain: regain ?? undefined, short_regain: `${count(max)}` },
  ];
}
