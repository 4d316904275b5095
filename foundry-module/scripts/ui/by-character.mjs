/** @import {Panel} from "./context.mjs" */
import { html, nothing } from "lit-html";
import { recentOutcomes } from "./log.mjs";
import { selectField } from "./pieces/fields.mjs";
import { orNone } from "./pieces/form.mjs";
import { readOnlyNotice } from "./pieces/notice.mjs";

/**
 * A sheet's tab away from Foundry, where there is no sheet to say whose it is.
 * @param {"skills" | "languages"} section  The part of the view that lists the characters.
 * @param {Panel} party  What a GM sees until a character is picked.
 * @param {(character: string) => Panel} tabFor
 * @returns {Panel}
 */
export function byCharacter(section, party, tabFor) {
  /** @type {Map<string, Panel>} */
  const tabs = new Map();

  return (context) => {
    const { view, isGm, recall, remember, t } = context;
    const characters = Object.keys(view[section]).map((value) => ({
      value,
      label: view.characters[value]?.name ?? t("gone"),
    }));
    const options = isGm ? orNone(t("skills.party"), characters) : characters;
    const chosen = options.find(({ value }) => value === recall("whose", "")) ?? options[0];
    if (!chosen) return html`${readOnlyNotice(context)}<p>${t("skills.none_of_yours")}</p>`;

    const { value } = chosen;
    const set = (/** @type {string} */ character) => remember("whose", character);
    const picker =
      options.length > 1 ? selectField({ label: t("skills.whose"), value, set, options }) : nothing;
    if (!value) return html`${picker}${party(context)}`;

    const tab = tabs.get(value) ?? tabFor(value);
    tabs.set(value, tab);
    // What is half typed for one character must not turn up under another.
    /** @type {typeof context} */
    const own = {
      ...context,
      recall: (key, initial) => recall(`${value}:${key}`, initial),
      remember: (key, kept) => remember(`${value}:${key}`, kept),
    };
    return html`${picker}${tab(own)}${recentOutcomes(context, section)}`;
  };
}
