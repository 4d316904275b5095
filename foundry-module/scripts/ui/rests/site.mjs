/** @import {BenefitInput, CampOdds, RulesInPlay} from "#wire" */
/** @import {RestKind} from "./resting.mjs" */
/** @import {Context} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { compare } from "../../link/names.mjs";
import { checkbox, selectField, textField, tiles } from "../pieces/fields.mjs";
import { BLANK, draft, orNone } from "../pieces/form.mjs";
import { odds } from "../pieces/meter.mjs";
import { notice } from "../pieces/notice.mjs";
import { placeField, placesIn } from "../places/choosing.mjs";

/**
 * @typedef {ReturnType<typeof siteFieldsOf>} Site  Where a rest is taken, as the form holds it.
 * @typedef {ReturnType<typeof import("../pieces/form.mjs").draft<Site>>} SiteDraft
 */

/**
 * @param {{site?: string, weather?: string | null, benefit?: BenefitInput | null,
 *   haven?: boolean | null, place?: string | null}} where
 */
export const siteFieldsOf = ({ site, weather, benefit, haven, place }) => ({
  place: place ?? "",
  site: site ?? "",
  weather: weather ?? "",
  haven: haven ?? /** @type {const} */ ("usual"),
  players_roll: false,
  text: benefit?.text ?? "",
  skill: benefit?.skill ?? "",
  temp_hp: benefit?.temp_hp || null,
  hit_dice: benefit?.hit_dice || null,
  skill_bonus: benefit?.skill ? (benefit.skill_bonus ?? 0) : null,
});

/**
 * The place or site that the GM has chosen gives the values, and what they enter by hand lies on top.
 * @param {Context} context
 * @param {string} key
 * @param {Site} own  Where the rest is, or where the map puts it.
 * @param {Site | null} [elsewhere]  What is proposed in its place, until the GM chooses.
 */
export function siteDraft(context, key, own, elsewhere = null) {
  const chosen = context.recall(`${key}:where`, { elsewhere }).elsewhere;
  const isOwn = !chosen || (chosen.place === own.place && chosen.site === own.site);
  const current = isOwn ? own : { ...chosen, weather: own.weather };
  const edits = draft(context, key, current, "benefit", ["temp_hp", "hit_dice", "skill_bonus"]);
  return {
    ...edits,
    own,
    /** @type {(place: string, site: string) => void} A saved place has a site of its own. */
    goTo(place, site) {
      const saved = placesIn(context.view).find(({ name }) => name === place);
      const isBack = place === own.place && (place || site === own.site);
      const elsewhere = isBack ? null : siteFieldsOf({ site, ...saved, place });
      context.remember(`${key}:where`, { elsewhere });
      edits.rebase();
    },
  };
}

/**
 * A site that the rules have: the one named, or else the first that has what the fields describe.
 * @param {Site} fields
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
 * The fields as a command's arguments, without what their site has no use for.
 * @param {Site} fields
 * @param {RulesInPlay} rules
 */
export function siteArguments(fields, rules) {
  const site = knownSite(fields, rules);
  const { has_weather, has_benefit } = rules.sites[site];
  const benefit = {
    text: fields.text || undefined,
    temp_hp: fields.temp_hp ?? undefined,
    hit_dice: fields.hit_dice ?? undefined,
    skill: fields.skill || undefined,
    skill_bonus: fields.skill ? (fields.skill_bonus ?? BLANK) : undefined,
  };
  return {
    site,
    place: fields.place || null,
    weather: has_weather && rules.weather[fields.weather]?.dc ? fields.weather : null,
    benefit:
      has_benefit && Object.values(benefit).some((each) => (each ?? 0) !== 0) ? benefit : null,
    haven: fields.haven === "usual" ? null : fields.haven,
  };
}

/**
 * @param {Context} context
 * @param {RulesInPlay} rules
 * @param {ReturnType<typeof siteDraft>} edits
 * @param {RestKind} kind
 * @param {CampOdds | null} [camp]  If one has to be made.
 * @param {boolean} [finishes]  The rest would end at once, before any player could roll.
 */
export function siteFields(context, rules, edits, kind, camp, finishes = false) {
  const { view, t, text } = context;
  const { own, values, field, goTo } = edits;
  const chosen = knownSite(values, rules);
  const { has_weather, has_benefit, haven: usual } = rules.sites[chosen];
  const haven = field("haven", t("dialog.haven"));
  return html`
    ${placeField(context, { value: values.place, set: (place) => goTo(place, chosen) })}
    ${values.place && !(values.site in rules.sites) ? notice({ title: t("dialog.site_gone", { place: values.place }) }) : nothing}
    ${tiles({
      label: t("dialog.site"),
      value: chosen,
      set(site) {
        haven.set(edits.current.haven);
        goTo(site === own.site ? own.place : "", site);
      },
      options: Object.entries(rules.sites).map(([value, site]) => ({
        value,
        icon: value,
        label: text(site.name),
        note: text({ seconds: site[kind] }),
      })),
    })}
    ${has_weather ? weatherField(context, rules, edits) : nothing}
    ${has_benefit ? benefitFields(context, rules, edits) : nothing}
    ${kind === "long" && hasHavens(view) ? checkbox({ ...haven, value: haven.value === "usual" ? usual : haven.value }) : nothing}
    ${camp ? campOdds(context, camp) : nothing}
    ${camp && !finishes ? checkbox(edits.field("players_roll", context.t("dialog.players_roll"))) : nothing}`;
}

/**
 * Only Level Up has havens.
 * @param {Context["view"]} view
 */
const hasHavens = ({ characters }) =>
  Object.values(characters).some(({ needs_havens }) => needs_havens);

/**
 * @param {Context} context
 * @param {CampOdds} camp
 */
const campOdds = (context, camp) => html`
  <section class="cp-stack cp-box" aria-label=${context.t("dialog.odds")}>
    <p><b>${context.t("dialog.odds")}</b> <small>${context.t("dialog.camp_check", { skill: camp.skill, dc: camp.dc })}</small></p>
    ${odds(context, camp.odds)}
  </section>`;

/**
 * @param {Context} context
 * @param {RulesInPlay} rules
 * @param {SiteDraft} edits
 */
function weatherField({ t, text }, rules, { values, field }) {
  const poor = Object.entries(rules.weather).flatMap(([value, { name, dc }]) =>
    dc ? [{ value, label: text(name), note: t("dc", { dc }) }] : [],
  );
  return tiles({
    ...field("weather", t("dialog.weather")),
    value: rules.weather[values.weather]?.dc ? values.weather : "",
    options: [{ value: "", label: t("dialog.fair"), note: t("dialog.no_check") }, ...poor],
  });
}

/**
 * @param {Context} context
 * @param {RulesInPlay} rules
 * @param {SiteDraft} edits
 */
export function benefitFields({ t, text }, rules, { values, field }) {
  const skills = Object.entries(rules.skills)
    .map(([value, { name }]) => ({ value, label: text(name) }))
    .sort((a, b) => compare(a.label, b.label));
  return html`
    <fieldset class="cp-fieldset">
      <legend class="cp-heading">${t("benefit.title")}</legend>
      ${textField({ ...field("text"), hint: t("benefit.hint") })}
      <div class="cp-columns">
        ${textField(field("temp_hp"))} ${textField(field("hit_dice"))}
        ${selectField({ ...field("skill"), options: orNone(t("none"), skills) })}
        ${values.skill ? textField(field("skill_bonus")) : nothing}
      </div>
    </fieldset>`;
}
