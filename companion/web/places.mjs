/** @import {PlaceEntry, RulesInPlay} from "#wire" */
/** @import {Context, Panel} from "../../foundry-module/scripts/ui/context.mjs" */
import { html, nothing } from "lit-html";
import { actionButton } from "../../foundry-module/scripts/ui/pieces/button.mjs";
import { differences } from "../../foundry-module/scripts/ui/pieces/edits.mjs";
import {
  checkbox,
  selectField,
  textField,
} from "../../foundry-module/scripts/ui/pieces/fields.mjs";
import { draft, form } from "../../foundry-module/scripts/ui/pieces/form.mjs";
import { notice, readOnlyNotice } from "../../foundry-module/scripts/ui/pieces/notice.mjs";
import { placesIn } from "../../foundry-module/scripts/ui/places/choosing.mjs";
import {
  benefitFields,
  siteArguments,
  siteFieldsOf,
} from "../../foundry-module/scripts/ui/rests/site.mjs";

const OPTIONAL = ["temp_hp", "hit_dice", "skill_bonus", "night_gold", "supply_gold"];

/**
 * The GM's saved places.
 * @returns {Panel}
 */
export function placesPage() {
  /** @type {PlaceEntry | undefined} The one being edited, kept in case another GM removes it. */
  let saved;
  return (context) => {
    const { rules } = context.view.campaign;
    if (!rules) return readOnlyNotice(context);
    const id = context.recall("place", /** @type {string | null} */ (null));
    saved = id ? (context.view.places[id] ?? saved) : undefined;
    return id === null ? list(context, rules) : placeForm(context, rules, id, saved);
  };
}

/**
 * @param {Context} context
 * @param {RulesInPlay} rules
 */
function list(context, rules) {
  const { view, remember, send, t } = context;
  const places = placesIn(view);
  return html`
    ${readOnlyNotice(context)}
    <h2 class="cp-title">${t("tab.places")}</h2>
    <p>${t("places.about")}</p>
    <div class="cp-actions">
      ${actionButton(context, { key: "new", label: t("places.new"), look: "primary", run: () => remember("place", "") })}
      ${actionButton(context, { key: "samples", label: t("places.samples"), run: () => send("place.add_samples", {}) })}
    </div>
    ${places.length ? places.map((place) => row(context, rules, place)) : html`<div class="cp-empty"><b>${t("places.empty")}</b></div>`}`;
}

/**
 * @param {Context} context
 * @param {RulesInPlay} rules
 * @param {PlaceEntry & {id: string}} place
 */
function row(context, rules, { id, name, site, benefit, night_gold, supply_gold, shipyard }) {
  const { remember, send, t, text } = context;
  const facts = [
    site in rules.sites ? text(rules.sites[site].name) : t("places.no_site"),
    night_gold && t("places.a_night", { gold: night_gold }),
    supply_gold !== null && t("places.a_supply", { gold: supply_gold }),
    shipyard && t("places.shipyard"),
  ];
  return html`
    <section class="cp-box cp-actions" aria-label=${name}>
      <div class="cp-grow">
        <b>${name}</b> <small class="cp-line">${facts.filter(Boolean).join(" · ")}</small>
        ${benefit?.text ? html`<small class="cp-line">${benefit.text}</small>` : nothing}
      </div>
      ${actionButton(context, { key: `edit:${id}`, label: t("places.edit"), run: () => remember("place", id) })}
      ${actionButton(context, { key: `remove:${id}`, label: t("places.remove"), look: "quiet", warning: t("places.remove_warning"), run: () => send("place.remove", { place: id }) })}
    </section>`;
}

/**
 * @param {Context} context
 * @param {RulesInPlay} rules
 * @param {string} id  Empty for a new place.
 * @param {PlaceEntry} [saved]  As it was last seen.
 */
function placeForm(context, rules, id, saved) {
  const { view, remember, t, text } = context;
  const exists = id in view.places;
  const current = {
    ...siteFieldsOf(saved ?? { site: "inn" }),
    name: saved?.name ?? "",
    night_gold: saved?.night_gold || null,
    supply_gold: saved?.supply_gold ?? null,
    shipyard: saved?.shipyard ?? false,
  };
  const key = `place:${id}`;
  const edits = draft(context, key, current, "benefit", OPTIONAL);
  const [before, place] = [current, edits.values].map((fields) => {
    const { name, night_gold, supply_gold, shipyard } = fields;
    const { site, benefit } = siteArguments(fields, rules);
    return { name, site, benefit, night_gold: night_gold ?? 0, supply_gold, shipyard };
  });
  const { site } = place;
  // Another site is sent with the benefit shown, as it is if the saved one has left the rules.
  const moved = saved && saved.site !== site ? { site, benefit: place.benefit } : {};
  const args = exists ? { ...differences(before, place), ...moved, place: id } : place;
  const sites = Object.entries(rules.sites).map(([value, { name }]) => ({
    value,
    label: text(name),
  }));
  const close = () => remember("place", null);
  const fields = html`
    ${id && !exists ? notice({ title: t("places.removed") }) : nothing}
    ${saved && !(saved.site in rules.sites) ? notice({ title: t("places.no_site"), body: t("places.site_chosen") }) : nothing}
    <div class="cp-columns">
      ${textField(edits.field("name", t("places.name")))}
      ${selectField({ ...edits.field("site", t("dialog.site")), value: site, options: sites })}
    </div>
    ${rules.sites[site].has_benefit ? benefitFields(context, rules, edits) : nothing}
    <div class="cp-columns">
      ${textField(edits.field("night_gold", t("places.night_gold")))}
      ${textField({ ...edits.field("supply_gold", t("places.supply_gold")), hint: t("places.usual_price") })}
    </div>
    ${checkbox(edits.field("shipyard", t("places.shipyard")))}
    <div class="cp-actions cp-footer">
      ${edits.cancelButton(close)}
      ${actionButton(context, {
        key: "save",
        label: t("places.save"),
        look: "primary",
        submits: true,
        run: () => edits.checked(context.send("place.save", args)).then(edits.clear).then(close),
      })}
    </div>`;
  return form(saved?.name ?? t("places.new"), fields, "cp-form");
}
