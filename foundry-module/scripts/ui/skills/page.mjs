/** @import {Panel} from "../context.mjs" */
import { html, nothing } from "../../../vendor/lit-html.js";
import { recentOutcomes } from "../log.mjs";
import { selectField } from "../pieces/fields.mjs";
import { readOnlyNotice } from "../pieces/notice.mjs";
import { characterOptions, orNone } from "./choices.mjs";
import { partySkills } from "./party.mjs";
import { skillsTab } from "./tab.mjs";

/**
 * Skills away from Foundry, where there is no sheet to say whose.
 * @returns {Panel}
 */
export function skillsPage() {
  const party = partySkills();
  /** @type {Map<string, Panel>} */
  const tabs = new Map();

  return (context) => {
    const { view, isGm, recall, remember, t } = context;
    const characters = characterOptions(context, Object.keys(view.skills));
    const options = isGm ? orNone(t("skills.party"), characters) : characters;
    const chosen = options.find(({ value }) => value === recall("skills:of", "")) ?? options[0];
    if (!chosen) return html`${readOnlyNotice(context)}<p>${t("skills.none_of_yours")}</p>`;

    const { value } = chosen;
    const set = (/** @type {string} */ character) => remember("skills:of", character);
    const picker =
      options.length > 1 ? selectField({ label: t("skills.whose"), value, set, options }) : nothing;
    if (!value) return html`${picker}${party(context)}`;

    const tab = tabs.get(value) ?? skillsTab(value);
    tabs.set(value, tab);
    // What is half typed for one character must not turn up under another.
    /** @type {typeof context} */
    const own = {
      ...context,
      recall: (key, initial) => recall(`${value}:${key}`, initial),
      remember: (key, kept) => remember(`${value}:${key}`, kept),
    };
    return html`${picker}${tab(own)}${recentOutcomes(context)}`;
  };
}
