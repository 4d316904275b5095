import { fetchJson, MODULE } from "./service.mjs";

/**
 * The module's own strings, in the reader's language where it has them and otherwise in English.
 * @returns {Promise<{locale: string, lookup: (key: string) => string}>}
 */
export async function loadStrings() {
  /** @param {string} wanted */
  const filesIn = (wanted) => MODULE.languages.filter(({ lang }) => lang === wanted);
  const locale = navigator.languages.find((wanted) => filesIn(wanted).length) ?? "en";
  const files = [...new Set(["en", locale])].flatMap(filesIn);
  const tables = await Promise.all(files.map(({ path }) => fetchJson(`foundry-module/${path}`)));
  const strings = Object.assign({}, ...tables);
  return { locale, lookup: (key) => strings[key] ?? key };
}
