/** @import {Design, Weapon} from "#wire" */

/**
 * A design as its form holds it, with every number as it was typed.
 * @typedef {Record<string, any>} Typed
 * @typedef {Typed & {capacity: Typed, weapons: Typed[]}} Draft
 */

export const NUMBERS = ["ac", "hp", "speed", "crew", "journey_speed", "cost"];
export const WEAPON_NUMBERS = ["range", "long_range", "shots", "ammunition"];
export const ROOMS = /** @type {const} */ (["passengers", "supply", "bulky", "pounds"]);

const NEEDED = ["name", "ac", "hp", "speed", "crew"];
const NEEDED_OF_WEAPON = ["name", "damage", "range"];

/** @type {(record: Typed, keys: readonly string[]) => Typed} */
const asTyped = (record, keys) => ({
  ...record,
  ...Object.fromEntries(keys.map((key) => [key, String(record[key] ?? "")])),
});

/**
 * What was left blank is left out.
 * @type {(record: Typed, keys: readonly string[]) => any}
 */
const asSent = (record, keys) =>
  Object.fromEntries(
    Object.entries(record)
      .filter(([, value]) => value !== "")
      .map(([key, value]) => [key, keys.includes(key) ? Number(value) : value]),
  );

/** @param {Partial<Weapon>} weapon */
export const weaponDraft = (weapon) =>
  asTyped({ name: "", damage: "", damage_type: "piercing", shots: 1, ...weapon }, WEAPON_NUMBERS);

/**
 * @param {Partial<Design>} design
 * @returns {Draft}
 */
export function draftOf({ capacity = {}, weapons = [], armor, ...design }) {
  const blank = { name: "", size: "large", terrain: "land", crew: 1, properties: [], notes: "" };
  return {
    ...asTyped({ ...blank, military: false, technological: false, ...design }, NUMBERS),
    armor: armor ?? "",
    capacity: asTyped(capacity, ROOMS),
    weapons: weapons.map(weaponDraft),
  };
}

/**
 * @param {Draft} draft
 * @returns {Design}
 */
export const designOf = (draft) => ({
  ...asSent(draft, NUMBERS),
  capacity: asSent(draft.capacity, ROOMS),
  weapons: draft.weapons.map((weapon) => asSent(weapon, WEAPON_NUMBERS)),
});

/**
 * The fields that must still be filled in.
 * @param {Draft} draft
 */
export const blanksIn = (draft) => [
  ...NEEDED.filter((key) => !draft[key].trim()),
  ...(draft.weapons.some((weapon) => NEEDED_OF_WEAPON.some((key) => !weapon[key].trim()))
    ? ["weapon_figures"]
    : []),
];
