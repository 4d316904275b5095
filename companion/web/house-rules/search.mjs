/** @import {Reader} from "../../../foundry-module/scripts/ui/context.mjs" */

/** @typedef {string[]} Term  One word of a search, in each of the ways that a rule may put it. */

/** @param {string} phrase */
const wordsIn = (phrase) =>
  phrase
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);

/**
 * So that "resting" finds "rests", and "prices" finds "price".
 * @param {string} word
 */
const stem = (word) => word.replace(/(?<=.{3})(ing|es|ed|s|e)$/, "");

/**
 * What a GM typed, without the words that say nothing and with those that mean the same.
 * @param {Reader} reader
 * @param {string} typed
 * @returns {Term[]}
 */
export function termsOf({ t }, typed) {
  const ignored = new RegExp(`\\b(${t("rules.search_ignores")})\\b`, "gi");
  const meanings = t("rules.search_synonyms")
    .split(";")
    .map((line) => line.split(":").map((side) => wordsIn(side).map(stem)));
  return wordsIn(typed.replace(ignored, ""))
    .map(stem)
    .map((word) => [
      word,
      ...meanings.flatMap(([said, meant]) => (said.includes(word) ? meant : [])),
    ]);
}

/**
 * @param {Term[]} terms
 * @param {string} phrase
 */
export function missingFrom(terms, phrase) {
  const words = wordsIn(phrase);
  return terms.filter((ways) => !ways.some((way) => words.some((word) => word.startsWith(way))));
}
