/** @import { Bonus } from "./adapter.mjs" */
import { plainFormula } from "./formulas.mjs";

/**
 * Resolves bonuses against an actor's roll data, and drops those that add nothing.
 *
 * @param {(Omit<Bonus, "formula"> & {formula?: string | number})[]} bonuses
 * @param {Record<string, unknown>} data
 * @returns {Bonus[]}
 */
export function plainBonuses(bonuses, data) {
  return bonuses.flatMap((bonus) => {
    const formula = bonus.formula ? plainFormula(bonus.formula, data) : null;
    return formula && formula !== "0" ? [{ ...bonus, formula }] : [];
  });
}
