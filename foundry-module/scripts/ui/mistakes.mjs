/** @import {Text} from "#wire" */
import { Refusal } from "../link/refusal.mjs";

/** @type {Text} */
export const NOT_A_NUMBER = { key: "mistake.must.number" };

/**
 * The arguments that a refusal finds fault with. The service holds their bounds, and words them.
 * Each is `at` the one field that its path fits best, or else at the whole path. So `base.name` is
 * at `base_name` before `name`, and `tutor.name` at `tutor` if there is neither.
 * @param {Text | null} refusal
 * @param {Record<string, unknown>} fields
 */
export function mistakesIn(refusal, fields) {
  const mistakes = refusal?.values?.mistakes;
  return (Array.isArray(mistakes) ? /** @type {Text[]} */ (mistakes) : []).map(({ values }) => {
    const path = String(values?.field);
    const steps = path.split(".");
    const isAnEntry = /\.\d/.test(path) || fields[steps[0]] instanceof Object;
    const names = [...steps.map((_, from) => steps.slice(from).join("_")), steps[0]];
    const at = (!isAnEntry && names.find((name) => name in fields)) || path;
    return { at, problem: values?.problem };
  });
}

/**
 * JSON would write a blank or half-typed number as null, which many commands take as a choice.
 * @param {unknown} args
 * @param {string[]} [path]
 * @throws {Refusal}
 */
export function requireNumbers(args, path = []) {
  if (typeof args === "number" && !Number.isFinite(args)) {
    const what = String(path.at(-1)).replaceAll("_", " ");
    const values = { field: path.join("."), what, problem: NOT_A_NUMBER };
    const mistakes = [{ key: "mistake.in_field", values }];
    throw Refusal.saying("refusal.command.bad_arguments", { mistakes });
  }
  if (!args || typeof args !== "object") return;
  for (const [name, value] of Object.entries(args)) requireNumbers(value, [...path, name]);
}
