/** @import {BenefitInput, CampOdds, RulesInPlay} from "#wire" */
/** @import {RestKind} from "./resting.mjs" */
/** @import {Context} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { checkbox, dropdown, textField, tiles } from "../pieces/fields.mjs";
import { odds } from "../pieces/meter.mjs";

/**
 * Where a rest is taken, as the form holds it: everything as typed, and "" for nothing.
 * @typedef {Record<"site" | "weather" | keyof BenefitInput, string> &
 *   {haven: boolean | null, players_roll: boolean}} SiteDraft
 * @typedef {(change: Partial<SiteDraft>) => void} Change
 */

/**
 * @param {{site?: string, weather?: string | null, benefit?: BenefitInput | null,
 *   haven?: boolean | null}} prefill
 * @returns {SiteDraft}
 */
export const siteDraft = ({ site, weather, benefit, haven }) => ({
  site: site ?? "",
  weather: weather ?? "",
  haven: haven ?? null,
  players_roll: false,
  text: benefit?.text ?? "",
  skill: benefit?.skill ?? "",
  temp_hp: String(benefit?.temp_hp || ""),
  hit_dice: String(benefit?.hit_dice || ""),
  skill_bonus: String(benefit?.skill_bonus || ""),
});

/**
 * A site that the rules have: the one named, or else the first that has what the draft describes.
 * @param {SiteDraft} draft
 * @param {RulesInPlay} rules
 */
export function knownSite({ site, weather, text, temp_hp, hit_dice, skill }, { sites }) {
  if (site in sites) return site;
  const keys = Object.keys(sites);
  const sheltered = text || temp_hp || hit_dice || skill;
  const fitting = keys.find((key) =>
    sheltered ? sites[key].has_benefit : weather && sites[key].has_weather,
  );
  return fitting ?? keys[0];
}

/**
 * The draft as a command's arguments, without what its site has no use for.
 * @param {SiteDraft} draft
 * @param {RulesInPlay} rules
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
    weather: (has_weather && draft.weather) || null,
    benefit: has_benefit && Object.values(benefit).some(Boolean) ? benefit : null,
    haven: draft.haven,
  };
}

/**
 * @param {Context} context
 * @param {RulesInPlay} rules
 * @param {SiteDraft & {kind: RestKind}} draft
 * @param {Change} change
 * @param {CampOdds | null} [camp]  If one has to be made.
 */
export function siteFields(context, rules, draft, change, camp) {
  const { view, t, text } = context;
  const { has_weather, has_benefit, haven } = rules.sites[draft.site];
  const hasHavens = draft.kind === "long" && countsSupply(view);
  return html`
    ${tiles({
      label: t("dialog.site"),
      value: draft.site,
      set: (site) => change({ site, haven: null }),
      options: Object.entries(rules.sites).map(([value, site]) => ({
        value,
        icon: value,
        label: text(site.name),
        note: text({ seconds: site[draft.kind] }),
      })),
    })}
    ${has_weather ? weatherField(context, rules, draft, change) : nothing}
    ${has_benefit ? benefitFields(context, rules, draft, change) : nothing}
    ${hasHavens ? checkbox({ label: t("dialog.haven"), value: draft.haven ?? haven, set: (haven) => change({ haven }) }) : nothing}
    ${camp ? campFields(context, camp, draft, change) : nothing}`;
}

/**
 * Only Level Up has Supply and havens.
 * @param {Context["view"]} view
 */
export const countsSupply = ({ characters }) =>
  Object.values(characters).some(({ supply }) => supply !== undefined);

/**
 * @param {Context} context
 * @param {CampOdds} camp
 * @param {SiteDraft} draft
 * @param {Change} change
 */
const campFields = (context, camp, draft, change) => html`
  <section class="cp-stack cp-box" aria-label=${context.t("dialog.odds")}>
    <p><b>${context.t("dialog.odds")}</b> <small>${context.t("dialog.camp_check", { dc: camp.dc })}</small></p>
    ${odds(context, camp.odds)}
  </section>
  ${checkbox({
    label: context.t("dialog.players_roll"),
    value: draft.players_roll,
    set: (players_roll) => change({ players_roll }),
  })}`;

/**
 * @param {Context} context
 * @param {RulesInPlay} rules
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
 * @param {RulesInPlay} rules
 * @param {SiteDraft} draft
 * @param {Change} change
 */
function benefitFields({ t, text }, rules, draft, change) {
  /** @param {keyof BenefitInput} name */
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
