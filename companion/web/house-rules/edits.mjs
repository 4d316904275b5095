/** Unsaved changes are kept as edits, so that they outlive someone else's change to another rule. */

/** @import {RuleEditInput} from "#wire" */
import { merged } from "../../../foundry-module/scripts/ui/pieces/edits.mjs";

/** @type {(value: unknown) => value is Record<string, any>} */
const isTable = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * @param {any} before
 * @param {any} after
 * @param {string[]} [path]
 * @returns {RuleEditInput[]}
 */
export function editsBetween(before, after, path = []) {
  if (before === after) return [];
  if (isTable(before) && isTable(after)) {
    const keys = Object.keys({ ...before, ...after });
    return keys.flatMap((key) => editsBetween(own(before, key), own(after, key), [...path, key]));
  }
  const bothLists = Array.isArray(before) && Array.isArray(after);
  const alike = bothLists
    ? !differs({ ...before }, { ...after })
    : (before ?? null) === (after ?? null);
  return alike ? [] : [{ path, value: after ?? null }];
}

/** @type {(before: unknown, after: unknown) => boolean} */
export const differs = (before, after) => editsBetween(before, after).length > 0;

/**
 * @param {any} rules
 * @param {RuleEditInput[]} edits
 */
export const withEdits = (rules, edits) =>
  edits.reduce((edited, { path, value }) => withValue(edited, path, value), rules);

/**
 * A list is saved whole, so its edit must take in what someone else has since done to it. An edit
 * inside an entry that they have removed adds the entry again, as it does for a row of a list.
 * @param {RuleEditInput[]} edits
 * @param {any} before  The rules that they were made on.
 * @param {any} now
 */
export function madeAgain(edits, before, now) {
  const edited = withEdits(before, edits);
  return edits.map(({ path: whole }) => {
    const path = whole.filter((_, depth) => isTable(valueAt(now, whole.slice(0, depth))));
    const value = merged(valueAt(before, path), valueAt(edited, path), valueAt(now, path));
    return { path, value: value ?? null };
  });
}

/** @type {(rules: any, path: string[]) => any} */
const valueAt = (rules, path) => path.reduce(own, rules);

/** @type {(table: any, path: string[], value: unknown) => unknown} */
function withValue(table, [key, ...rest], value) {
  if (!isTable(table)) return table;
  return { ...table, [key]: rest.length ? withValue(table[key], rest, value) : value };
}

/**
 * A GM may well add an entry called "constructor".
 * @param {any} table
 * @param {string | number} key
 */
export const own = (table, key) => (table && Object.hasOwn(table, key) ? table[key] : undefined);
