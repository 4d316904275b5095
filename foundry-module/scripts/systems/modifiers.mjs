/** @import { RollModifier } from "./adapter.mjs" */
import { skillKey } from "./keys.mjs";

/**
 * @param {RollModifier[]} modifiers
 * @param {string} [nativeSkill] The skill being rolled, if any.
 * @returns {{label: string, value: number}[]} Those that apply, with labels fit for a formula.
 */
export function modifiersFor(modifiers, nativeSkill) {
  const rolled = nativeSkill ? skillKey(nativeSkill) : null;
  return modifiers
    .filter(({ skill }) => skill === null || skill === rolled)
    .map(({ label, value }) => ({ label: flavourText(label), value }));
}

/** @param {{label: string, value: number}} modifier */
export function formulaTerm({ label, value }) {
  return label ? `${value}[${label}]` : String(value);
}

/**
 * A label can hold a GM's own words, and in a formula a bracket or an @ would be read as syntax.
 *
 * @param {string} label
 */
function flavourText(label) {
  return label
    .replaceAll("'", "’")
    .replace(/[^\p{Letter}\p{Mark}\p{Number}’]+/gu, " ")
    .trim();
}
