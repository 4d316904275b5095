/** @import {RuleMistake, RuleShape} from "#wire" */
/** @import {Context} from "../../../foundry-module/scripts/ui/context.mjs" */
/** @import {Term} from "./search.mjs" */
import { keyFor } from "../../../foundry-module/scripts/ui/keys.mjs";
import { differs, editsBetween, own } from "./edits.mjs";
import { missingFrom } from "./search.mjs";

/**
 * @typedef {object} Rule  One place in the ruleset, as the form now has it.
 * @property {RuleShape} shape
 * @property {string} id  Its dotted path.
 * @property {string} label
 * @property {any} value
 * @property {any} saved  As it was before the unsaved edits.
 * @property {any} usual  The default; undefined within an entry that the GM added.
 * @property {(value: unknown) => void} set
 * @property {boolean} [isEntry]  Whether it is one of a table's or a list's, and so can be removed.
 *
 * @typedef {Context & {rules: any, tools: Record<string, string>, mistakes: RuleMistake[], onlyChanged: boolean, seen: Set<string>}} Form
 *   `seen` has the ids that this search has shown, which stay in sight while they are edited.
 */

/**
 * @param {Context} context
 * @param {Rule} rule
 * @returns {Rule[]}
 */
export function childrenOf({ text, t }, { shape, id, value, saved, usual, set }) {
  /** @type {(key: string | number, shape: RuleShape, label: string) => Rule} */
  const child = (key, shape, label) => ({
    shape,
    label,
    id: id ? `${id}.${key}` : String(key),
    value: own(value, key),
    saved: own(saved, key),
    usual: own(usual, key),
    set: (changed) => set({ ...value, [key]: changed }),
  });
  const { each, fields = {} } = shape;
  if (!value) return [];
  if (!each) return Object.entries(fields).map(([key, s]) => child(key, s, text(s.label)));
  if (Array.isArray(value)) {
    const [savedRows, usualRows] = [saved, usual].map((rows) =>
      each.fields ? counterparts(value, rows) : rows,
    );
    return value.map((row, index) => ({
      ...child(index, each, row?.name || t("rules.row", { what: each.label, number: index + 1 })),
      saved: own(savedRows, index),
      usual: own(usualRows, index),
      isEntry: true,
      set: (changed) =>
        set(changed === undefined ? value.toSpliced(index, 1) : value.with(index, changed)),
    }));
  }
  /** @param {string} key  An entry that has been removed is still listed, if it can be restored. */
  const latest = (key) => own(value, key) ?? own(saved, key) ?? own(usual, key);
  const entries = Object.keys({ ...usual, ...saved, ...value })
    .filter((key) => latest(key) != null)
    .map((key, index) => ({
      key,
      name: entryName(key, latest(key)) || t("rules.row", { what: each.label, number: index + 1 }),
    }));
  const byName = Map.groupBy(entries, ({ name }) => name);
  return entries.map(({ key, name }) => {
    // Namesakes are told apart by what a key has besides the name, such as an edition.
    const isBare = byName.get(name)?.length === 1 || !key.includes(keyFor(name));
    const mark = isBare ? "" : spaced(key.replace(keyFor(name), ""));
    return {
      ...child(key, each, mark ? t("rules.namesake", { name, mark }) : name),
      isEntry: true,
    };
  });
}

/**
 * What each row is in another version of its list. One that has only moved up is still itself.
 * @param {any[]} rows
 * @param {any[] | null} [others]
 */
function counterparts(rows, others) {
  if (!others) return others;
  const [ours, theirs] = [rows, others].map((list) =>
    list.map((row) => row.name || JSON.stringify(row)),
  );
  let next = 0;
  return ours.map((identity, index) => {
    let at = theirs.indexOf(identity, next);
    if (at < 0) {
      // It was renamed or edited, from the likest of the rows that have gone from this place.
      const end = theirs.findIndex((each, place) => place >= next && ours.includes(each));
      const gone = others.slice(next, end < 0 ? undefined : end);
      if (!gone.length) return undefined;
      const distances = gone.map((other) => editsBetween(other, rows[index]).length);
      at = next + distances.indexOf(Math.min(...distances));
    }
    next = at + 1;
    return others[at];
  });
}

/**
 * Names a place by the form's labels, where a file would use its keys.
 * @param {Context} context
 * @param {Rule} rule
 * @param {RuleMistake["path"]} path
 * @returns {string}
 */
export function labelAt(context, rule, [step, ...rest]) {
  const id = rule.id ? `${rule.id}.${step}` : step;
  const child = childrenOf(context, rule).find((each) => each.id === id);
  if (!child || !rest.length) return child?.label ?? String(step);
  const values = { outer: child.label, inner: labelAt(context, child, rest) };
  return context.text({ key: "rules.within", values });
}

/** @param {string} name  What is kept only as a key must match a sheet's, in Latin letters. */
export const fitsAKey = (name) =>
  /[a-z\d]/i.test(name.normalize("NFKD")) && !/(?![a-z])\p{L}/iu.test(name.normalize("NFKD"));

/** @param {string} key */
export const spaced = (key) => key.replaceAll("_", " ").trim();

/** @type {(key: string, entry: any) => string} Some kinds of entry have no name but their key. */
export const entryName = (key, entry) =>
  (typeof entry === "string" ? entry : (entry.name ?? spaced(key))).trim();

/** @param {Rule} rule */
export const isChanged = ({ value, usual, isEntry }) =>
  (usual !== undefined || Boolean(isEntry)) && differs(usual, value);

/**
 * Whether each word is in a rule's label or help, or in those on the way to something inside it.
 * @param {Form} form
 * @param {Rule} rule
 * @param {Term[]} words
 * @returns {boolean}
 */
export function matches(form, rule, words) {
  const left = unmatched(form, rule, words);
  return !left.length || childrenOf(form, rule).some((child) => matches(form, child, left));
}

/**
 * @param {Form} form
 * @param {Rule} rule
 * @param {Term[]} words
 */
export function unmatched({ text }, { label, shape }, words) {
  if (!words.length) return words;
  const isHeading = shape.fields || shape.each;
  return missingFrom(words, `${label} ${isHeading ? "" : text(shape.help)}`);
}

/**
 * What a new entry starts as.
 * @param {RuleShape} shape
 * @returns {unknown}
 */
export function blank({ kind, initial, fields = {}, options = {}, least = 0 }) {
  if (kind === "group") {
    const parts = Object.entries(fields).map(([key, s]) => [key, s.optional ? null : blank(s)]);
    return Object.fromEntries(parts);
  }
  const [choice] = Object.keys(options);
  const number = Math.max(least, 1);
  const blanks = { table: {}, list: [], set: [], number, switch: false, choice, key: "", text: "" };
  return initial ?? blanks[kind];
}
