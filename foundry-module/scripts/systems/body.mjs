/** @import { TokenInput, Wound } from "#wire" */
/** @import { LiveActor, SheetChange, Writes } from "./adapter.mjs" */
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
 * Both systems clear the death saves of someone who rises from 0 hit points. They are reported under
 * keys of their own among the pools, by which undo gives them back.
 *
 * @param {Writes} writes
 * @param {LiveActor} actor
 * @param {SheetChange} change
 */
export function keepDeathSaves({ actor: update, changed }, { system }, { pools = {} }) {
  const { hp, death } = system.attributes;
  for (const kind of ["success", "failure"]) {
    const [key, held] = [`death.${kind}`, count(death?.[kind])];
    const isCleared = hp.value <= 0 && Number(changed.hp) > 0;
    const amount = isCleared ? -held : update[HP_PATH] === 0 ? count(pools[key]) : 0;
    if (!amount) continue;
    update[`system.attributes.${key}`] = held + amount;
    changed.pools = { ...changed.pools, [key]: amount };
  }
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
