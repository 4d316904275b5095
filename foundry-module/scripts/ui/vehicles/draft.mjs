/** @import {Design, Weapon} from "#wire" */
import { BLANK, filled, NO_NUMBER, numberIn } from "../pieces/form.mjs";

/** @typedef {Record<string, any>} Fields  A design as its form holds it, with its capacity spread out. */

export const ROOMS = /** @type {const} */ (["passengers", "supply", "bulky", "pounds"]);
export const NUMBERS = ["ac", "hp", "speed", "crew", "damage_threshold", "journey_speed", "cost"];
export const OPTIONAL = ["journey_speed", "cost", ...ROOMS];
export const WEAPON_NUMBERS = ["range", "long_range", "shots", "ammunition", "hands"];
const NEEDED_OF_WEAPON = ["name", "damage", "range"];

/** @type {(keys: readonly string[], value: (key: string) => unknown) => Fields} */
const each = (keys, value) => Object.fromEntries(keys.map((key) => [key, value(key)]));

/**
 * A weapon's numbers are kept as they were typed.
 * @param {Fields & Partial<Weapon>} weapon
 */
export function weaponFieldsOf(weapon) {
  /** @type {Fields} */
  const whole = { name: "", damage: "", damage_type: "piercing", shots: 1, hands: 1, ...weapon };
  return { ...whole, ...each(WEAPON_NUMBERS, (key) => String(whole[key] ?? "")) };
}

/**
 * @param {Partial<Design>} design
 * @returns {Fields}
 */
export const fieldsOf = ({ capacity, weapons = [], armor, ...design }) => ({
  ...{ name: "", size: "large", terrain: "land", properties: [], notes: "" },
  ...{ ac: BLANK, hp: BLANK, speed: BLANK, crew: 1, military: false, technological: false },
  ...{ damage_threshold: 0, sail: false, immune_to: [] },
  ...each(OPTIONAL, () => NO_NUMBER),
  ...design,
  // An actor that is being adopted may lack a figure.
  ...each(
    NUMBERS.filter((key) => key in design && Reflect.get(design, key) === undefined),
    (key) => (OPTIONAL.includes(key) ? NO_NUMBER : BLANK),
  ),
  ...capacity,
  armor: armor ?? "",
  weapons: weapons.map(weaponFieldsOf),
});

/**
 * @param {Fields} fields
 * @returns {Design}
 */
export const designOf = ({ passengers, supply, bulky, pounds, ...fields }) =>
  /** @type {any} */ ({
    ...fields,
    armor: fields.armor || null,
    capacity: filled({
      passengers: passengers ?? "",
      supply: supply ?? "",
      bulky: bulky ?? "",
      pounds: pounds ?? "",
    }),
    weapons: fields.weapons.map((/** @type {Fields} */ { serial, ...weapon }) =>
      filled({
        ...weapon,
        ...each(WEAPON_NUMBERS, (key) => numberIn(weapon[key], null) ?? ""),
      }),
    ),
  });

/**
 * The parts of a design that hold these changed fields.
 * @param {Design} design
 * @param {Fields} changes
 * @returns {Partial<Design>}
 */
export const partsOf = (design, changes) =>
  each(
    Object.keys(changes).map((key) => (key in design ? key : "capacity")),
    (key) => Reflect.get(design, key),
  );

/**
 * The fields that must still be filled in.
 * @param {Fields} fields
 */
export const blanksIn = (fields) => [
  ...(fields.name ? [] : ["name"]),
  ...NUMBERS.filter((key) => Number.isNaN(fields[key])),
  ...(fields.weapons.some((/** @type {Fields} */ weapon) =>
    NEEDED_OF_WEAPON.some((key) => !weapon[key].trim()),
  )
    ? ["weapon_figures"]
    : []),
];
