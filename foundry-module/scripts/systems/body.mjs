/** @import { TokenInput, Wound } from "#wire" */
/** @import { LiveActor } from "./adapter.mjs" */
import { count } from "./reserves.mjs";
import { unaffected } from "./stored.mjs";
import { sizeOf } from "./vehicles.mjs";

/**
 * What a collision needs to know of any actor, a character or not.
 *
 * @typedef {NonNullable<TokenInput["defenses"]>[number]} Defense
 * @typedef {Pick<TokenInput, "defenses" | "damage_modifier" | "damage_threshold">} Defenses
 * @typedef {Pick<TokenInput, "size" | "ac" | "temp_hp" | "down">} Body
 */

export const HP_PATH = "system.attributes.hp.value";
export const TEMP_HP_PATH = "system.attributes.hp.temp";

/**
 * @param {LiveActor} actor
 * @returns {Body | null} Null for what has none, such as a group.
 */
export function bodyOf(actor) {
  const { system } = actor;
  const { hp, ac } = system.attributes ?? {};
  if (!hp || !system.traits?.size) return null;
  return {
    size: system.traits.size === "tiny" ? "tiny" : sizeOf(system.traits.size),
    ac: count(ac?.value),
    temp_hp: count(hp.temp),
    down: isDown(actor),
  };
}

/** @param {LiveActor} actor */
export function isDown({ statuses, system }) {
  const hp = system.attributes?.hp;
  return statuses.has("dead") || (hp?.max > 0 && hp.value <= 0);
}

/**
 * @param {Record<Defense, Iterable<string> | undefined>} types The damage types under each.
 * @param {string[]} wanted
 */
export function defensesAmong(types, wanted) {
  const defenses = /** @type {Defense[]} */ (Object.keys(types));
  return defenses.filter((each) => [...(types[each] ?? [])].some((type) => wanted.includes(type)));
}

/**
 * The update that would make a wound, and what it really changes. Writes nothing.
 *
 * @param {LiveActor} actor
 * @param {Wound} wound
 */
export function writesForWound(actor, wound) {
  const { hp } = actor.system.attributes;
  const before = {
    value: unaffected(actor, HP_PATH, count(hp.value)),
    temp: unaffected(actor, TEMP_HP_PATH, count(hp.temp)),
  };
  const most = Math.max(before.value, count(hp.effectiveMax ?? hp.max));
  const value = Math.clamp(before.value + wound.hp, 0, most);
  const temp = Math.max(0, before.temp + wound.temp_hp);
  return {
    update: { [HP_PATH]: value, ...(temp !== before.temp && { [TEMP_HP_PATH]: temp }) },
    changed: { hp: value - before.value, temp_hp: temp - before.temp },
  };
}
