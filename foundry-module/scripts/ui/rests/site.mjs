/** @import {Benefit, RestKind, Rules} from "../../link/protocol.mjs" */
/** @import {Context} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { dropdown, textField, tiles } from "../pieces/fields.mjs";

/**
 * Where a rest is taken, as the form holds it: everything as typed, and "" for nothing.
 * @typedef {Record<"site" | "weather" | keyof Benefit, string>} SiteDraft
 * @typedef {(change: Partial<SiteDraft>) => void} Change
 */

/**
 * @param {{site?: string, weather?: string, benefit?: Benefit}} prefill
 * @returns {SiteDraft}
 */
export const siteDraft = ({ site, weather, benefit }) => ({
  site: site ?? "",
  weather: weather ?? "",
  text: benefit?.text ?? "",
  skill: benefit?.skill ?? "",
  temp_hp: String(benefit?.temp_hp || ""),
  hit_dice: String(benefit?.hit_dice || ""),
  skill_bonus: String(benefit?.skill_bonus || ""),
});

/**
 * The draft as a command's arguments, without what its site has no use for.
 * @param {SiteDraft} draft
 * @param {Rules} rules
 */
export function siteArguments(draft, { sites }) {
  const { has_weather, has_benefit } = sites[draft.site];
  const benefit = {
    text: draft.text.trim(),
    temp_hp: Number(draft.temp_hp) || undefined,
    hit_dice: Number(draft.hit_dice) || undefined,
    skill: draft.skill || undefined,
    skill_bonus: (draft.skill && Number(draft.skill_bonus)) || undefined,
  };
  return {
    site: draft.site,
    weather: (has_weather && draft.weather) || undefined,
    benefit: has_benefit && Object.values(benefit).some(Boolean) ? benefit : undefined,
  };
}

/**
 * @param {Context} context
 * @param {Rules} rules
 * @param {SiteDraft & {kind: RestKind}} draft
 * @param {Change} change
 */
export function siteFields(context, rules, draft, change) {
  const { t, text } = context;
  const { has_weather, has_benefit } = rules.sites[draft.site];
  return html`
    ${tiles({
      label: t("dialog.site"),
      value: draft.site,
      set: (site) => change({ site }),
      options: Object.entries(rules.sites).map(([value, site]) => ({
        value,
        icon: value,
        label: text(site.name),
        note: text({ seconds: site[draft.kind] }),
      })),
    })}
    ${has_weather ? weatherField(context, rules, draft, change) : nothing}
    ${has_benefit ? benefitFields(context, rules, draft, change) : nothing}`;
}

/**
 * @param {Context} context
 * @param {Rules} rules
 * @param {SiteDraft} draft
 * @param {Change} change
 */
function weatherField({ t, text }, rules, draft, change) {
  const poor = Object.entries(rules.weather).flatMap(([value, { name, dc }]) =>
    dc ? [{ value, label: text(name), note: t("dc", { dc }) }] : [],
  );
  return tiles({
    label: t("dialog.weather"),
    value: rules.weather[draft.weather]?.dc ? draft.weather : "",
    set: (weather) => change({ weather }),
    options: [{ value: "", label: t("dialog.fair"), note: t("dialog.no_check") }, ...poor],
  });
}

/**
 * @param {Context} context
 * @param {Rules} rules
 * @param {SiteDraft} draft
 * @param {Change} change
 */
function benefitFields({ t, text }, rules, draft, change) {
  /** @param {keyof Benefit} name */
  const field = (name) => ({
    name,
    label: t(`benefit.${name}`),
    value: draft[name],
    set: (/** @type {string} */ value) => change({ [name]: value }),
  });
  const skills = Object.entries(rules.skills)
    .map(([value, { name }]) => ({ value, label: text(name) }))
    .sort((a, b) => a.label.localeCompare(b.label));
  return html`
    <fieldset class="cp-fieldset">
      <legend class="cp-heading">${t("benefit.title")}</legend>
      ${textField({ ...field("text"), hint: t("benefit.hint") })}
      <div class="cp-columns">
        ${textField({ ...field("temp_hp"), numeric: true })}
        ${textField({ ...field("hit_dice"), numeric: true })}
        <div class="cp-field">
          <label>
            <span>${t("benefit.skill")}</span>
            ${dropdown({ ...field("skill"), options: [{ value: "", label: t("none") }, ...skills] })}
          </label>
        </div>
        ${draft.skill ? textField({ ...field("skill_bonus"), numeric: true }) : nothing}
      </div>
    </fieldset>`;
}
