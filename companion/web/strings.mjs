/** @typedef {{lang: string, path: string}} Language */

/** @param {string} url */
async function fetchJson(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.json();
}

/**
 * The module's own strings, in the reader's language where it has them and otherwise in English.
 * @returns {Promise<{locale: string, lookup: (key: string) => string}>}
 */
export async function loadStrings() {
  /** @type {{languages: Language[]}} */
  const { languages } = await fetchJson("module.json");
  /** @param {string} wanted */
  const filesIn = (wanted) => languages.filter(({ lang }) => lang === wanted);
  const locale = navigator.languages.find((wanted) => filesIn(wanted).length) ?? "en";
  const files = [...new Set(["en", locale])].flatMap(filesIn);
  const tables = await Promise.all(files.map(({ path }) => fetchJson(`foundry-module/${path}`)));
  const strings = Object.assign({}, ...tables);
  return { locale, lookup: (key) => strings[key] ?? key };
}
