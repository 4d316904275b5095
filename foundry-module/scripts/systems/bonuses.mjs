/** @import { Bonus } from "./adapter.mjs" */
import { plainFormula } from "./formulas.mjs";

/** @typedef {Bonus | {uncounted: string}} FoundBonus A bonus, or the name of one that cannot be. */

/**
 * Resolves bonuses against an actor's roll data, and drops those that do nothing.
 *
 * @param {(Omit<Bonus, "formula"> & {formula?: string | number})[]} bonuses
 * @param {Record<string, unknown>} data
 * @returns {FoundBonus[]}
 */
export function plainBonuses(bonuses, data) {
  return bonuses.flatMap((bonus) => {
    const formula = bonus.formula ? plainFormula(bonus.formula, data) : "0";
    if (formula === "0") return [];
    return formula ? { ...bonus, formula } : uncounted(bonus);
  });
}

/** @param {{label?: string, formula?: string | number}} bonus */
export const uncounted = ({ label, formula }) => ({
  uncounted: label ? `${label} (${formula})` : String(formula),
});

/**
 * Halfling Luck, which is for saving throws too.
 *
 * @param {unknown} lucky
 * @returns {Bonus[]}
 */
export const luckRules = (lucky) =>
  lucky
    ? [
        { formula: "0", lucky: true },
        { formula: "0", lucky: true, save: true },
      ]
    : [];

/**
 * A least result for the d20 and advantage or disadvantage, as both systems store them.
 *
 * @param {{min?: number | null, mode?: number} | undefined} roll
 * @param {Omit<Bonus, "formula">} scope
 * @returns {Bonus[]} Empty if the roll is an ordinary one.
 */
export function dieRules(roll, scope) {
  const least = Math.min(Math.floor(roll?.min ?? 0), 20);
  /** @type {Partial<Bonus>} */
  const rules = {
    ...(least > 1 && { minimum: least }),
    ...(roll?.mode ? { mode: roll.mode > 0 ? "advantage" : "disadvantage" } : {}),
  };
  return Object.keys(rules).length ? [{ formula: "0", ...rules, ...scope }] : [];
}
