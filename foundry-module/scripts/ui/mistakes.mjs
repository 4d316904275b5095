/** @import {Text} from "#wire" */
import { Refusal } from "../link/refusal.mjs";

/** @type {Text} */
export const NOT_A_NUMBER = { key: "mistake.must.number" };

/**
 * The arguments that a refusal finds fault with. The service holds their bounds, and words them.
 * @param {Text | null} refusal
 */
export function mistakesIn(refusal) {
  const mistakes = refusal?.values?.mistakes;
  return (Array.isArray(mistakes) ? /** @type {Text[]} */ (mistakes) : []).map(({ values }) => {
    const path = String(values?.field);
    const inList = /\.\d/.test(path);
    return {
      problem: values?.problem,
      isAt: (/** @type {string} */ name) => path === name || (!inList && path.endsWith(`.${name}`)),
    };
  });
}

/**
 * JSON would write a blank or half-typed number as null, which many commands take as a choice.
 * @param {object} args
 * @throws {Refusal}
 */
export function requireNumbers(args) {
  JSON.stringify(args, (field, value) => {
    if (typeof value !== "number" || Number.isFinite(value)) return value;
    const mistakes = [{ key: "mistake.in_field", values: { field, problem: NOT_A_NUMBER } }];
    throw Refusal.saying("refusal.command.bad_arguments", { mistakes });
  });
}
