/** @import { SheetChange, Writes } from "./adapter.mjs" */
import { sameName } from "../link/names.mjs";
import { LONGEST_NAME, languageKey, SPELLED_OUT } from "./keys.mjs";

/**
 * @typedef {object} LanguageList One system's list of an actor's languages.
 * @property {string[]} stored What the actor itself stores: the system's keys, and free text.
 * @property {string[]} offered The system's keys.
 * @property {(stored: string[]) => Record<string, unknown>} update
 */

/**
 * Adds the listing and unlisting of languages to other writes. One that an effect grants stays.
 *
 * @param {Writes} writes
 * @param {() => LanguageList} read
 * @param {SheetChange} change
 */
export function changeLanguages(writes, read, { languages = {}, language_names = {} }) {
  if (!Object.keys(languages).length) return;
  const list = read();
  let { stored } = list;
  const names = { ...language_names };
  for (const [key, amount] of Object.entries(languages)) {
    // dnd5e separates free text with semicolons.
    const name = (language_names[key] ?? inWords(key)).replaceAll(";", ",").trim();
    const isIt = (/** @type {string} */ each) =>
      [languageKey(each), SPELLED_OUT[each]].some(
        (as) => typeof as === "string" && sameName(as, key),
      );
    const others = stored.filter((each) => !isIt(each) && !sameName(each, name));
    const listed = stored.find((each) => !others.includes(each));
    if (amount > 0 ? listed : !listed) continue;
    // An undo writes it back as the sheet had it.
    if (listed && key in names && listed.length <= LONGEST_NAME) names[key] = listed;
    const native = list.offered.find(isIt) ?? name;
    stored = amount > 0 ? [...others, native] : others;
    writes.changed.languages = { ...writes.changed.languages, [key]: Math.sign(amount) };
  }
  if (!writes.changed.languages) return;
  Object.assign(writes.actor, list.update(stored));
  if (Object.keys(names).length) writes.changed.language_names = names;
}

/**
 * Free text that reads back as the same key.
 *
 * @param {string} key
 */
const inWords = (key) => key.replaceAll("_", " ").replace(/\b\w/g, (first) => first.toUpperCase());
