/** The service's keys for what the systems abbreviate. */

const SKILLS = {
  acr: "acrobatics",
  ani: "animal_handling",
  arc: "arcana",
  ath: "athletics",
  cul: "culture",
  dec: "deception",
  eng: "engineering",
  his: "history",
  ins: "insight",
  inv: "investigation",
  itm: "intimidation",
  med: "medicine",
  nat: "nature",
  per: "persuasion",
  prc: "perception",
  prf: "performance",
  rel: "religion",
  sci: "science",
  slt: "sleight_of_hand",
  ste: "stealth",
  sur: "survival",
};

const LANGUAGES = { cant: "thieves_cant", deep: "deep_speech" };
/** @type {Record<string, string>} The service is sent these keys, and calls them by these names. */
export const SPELLED_OUT = { sign: "Common Sign Language" };

const MOST_KITS = 500;
const LONGEST_KEY = 64;
export const LONGEST_NAME = 200;

/**
 * @param {Record<string, string>} abbreviations
 * @returns {(native: string) => string} Our key for a system's key or a player's own words. It is
 *   empty if they have no Latin letter or digit.
 */
export function keysFrom(abbreviations) {
  return (native) =>
    Object.hasOwn(abbreviations, native) ? abbreviations[native] : snakeCase(native);
}

export const skillKey = keysFrom(SKILLS);

/**
 * Words that no key can spell, for their script, accents or punctuation, stay as they are. The
 * service finds the language by its name.
 * @param {string} native
 */
export function languageKey(native) {
  const words = native.replace(/[\s\p{C}]+/gu, " ").trim();
  const needsWords = /(?![a-z])\p{L}|[a-z][\p{M}'’-]/iu.test(words);
  return needsWords ? words.slice(0, LONGEST_NAME) : keysFrom(LANGUAGES)(words);
}

/** @param {string} text */
export function snakeCase(text) {
  const words = text
    .normalize("NFKD")
    .replace(/['’\p{Mark}]/gu, "")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return (words ?? []).join("_").slice(0, LONGEST_KEY);
}

/** @param {string} name One with no Latin letter goes by the codes of its own. */
export const toolKey = (name) =>
  snakeCase(name) ||
  snakeCase(
    (name.match(/\p{L}/gu) ?? []).map((each) => `u${each.codePointAt(0)?.toString(36)}`).join(""),
  );

/**
 * @param {[key: string, multiplier: number][]} entries
 * @returns {Record<string, number>} Those with a proficiency, each as 0.5, 1 or 2.
 */
export function proficiencyLevels(entries) {
  return Object.fromEntries(
    entries.flatMap(([key, multiplier]) => {
      const level = [2, 1, 0.5].find((step) => multiplier >= step);
      return key && level ? [[key, level]] : [];
    }),
  );
}

/** @param {string[]} languages Native keys, or free text. */
export function languageKeys(languages) {
  return [...new Set(languages.map(languageKey))].filter(Boolean).sort();
}

/** @param {string[]} names Those of the tools that a character carries. */
export function kitKeys(names) {
  return [...new Set(names.map(snakeCase))].filter(Boolean).sort().slice(0, MOST_KITS);
}
