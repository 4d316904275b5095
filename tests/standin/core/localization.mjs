// Source: client/helpers/localization.d.mts. Every language file is expanded and merged, and an
// unknown key comes back as it is. a5e's hooks/init.ts shows that none is loaded during `init`.
import { expandObject, getProperty, mergeObject } from "./data/objects.mjs";
import { during } from "./game.mjs";
import { provide, strict } from "./strict.mjs";

const translations = { Yes: "Yes", No: "No", Confirm: "Confirm", Cancel: "Cancel" };

const has = (key) => typeof getProperty(translations, key) === "string";

/** Version 14 lets `localize` take values too, as Crucible's `_loc(key, data)` does. */
export function localize(key, data) {
  const text = has(key) ? getProperty(translations, key) : key;
  return data ? text.replace(/{([^}]+)}/g, (_, name) => data[name]) : text;
}

provide("game", {
  i18n: strict("game.i18n", {
    lang: "en",
    translations,
    _fallback: {},
    has,
    localize,
    format: (key, data = {}) => localize(key, data),
    getListFormatter: ({ style = "long", type = "conjunction" } = {}) =>
      new Intl.ListFormat("en", { style, type }),
  }),
});
provide("", { _loc: localize });

during("translations", async ({ system, modules }) => {
  const urls = [system, ...modules].flatMap(({ url, languages = [] }) =>
    languages.filter(({ lang }) => lang === "en").map(({ path }) => `${url}/${path}`),
  );
  const files = await Promise.all(urls.map(async (url) => (await fetch(url)).json()));
  for (const file of files) mergeObject(translations, expandObject(file));
});
