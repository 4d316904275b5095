/** @import {MapRouteInput, VoyageForecast} from "#wire" */
/** @import {Context, Panel} from "../context.mjs" */
/** @import {Host} from "./host.mjs" */
import { html, nothing } from "lit-html";
import { randomId } from "../../link/ids.mjs";
import { sameName } from "../../link/names.mjs";
import { actionButton } from "../pieces/button.mjs";
import { selectField, textField } from "../pieces/fields.mjs";
import { draft, filled, form, NO_NUMBER, orNone } from "../pieces/form.mjs";
import { placeField, placesIn } from "../places/choosing.mjs";
import { Preview } from "../preview.mjs";

/** @type {(context: Context, forecast: VoyageForecast | null) => unknown} */
export const forecastOf = ({ text }, forecast) =>
  html`<p role="status">${forecast?.lines.map(text).join(" ")}</p>`;

/**
 * @param {Host} host
 * @param {(started?: string) => void} close
 * @returns {Panel}
 */
export function settingOut(host, close) {
  // A measurement can end after its form has closed, and must not reach the next.
  const key = randomId();
  const preview = new Preview("voyage.preview");
  /** @type {string | undefined} The vehicle that it opened on, whatever becomes of the list. */
  let first;

  return (context) => {
    const { view, t } = context;
    const vehicles = Object.values(view.vehicles).map(({ id, name }) => ({
      value: id,
      label: name,
    }));
    const tables = host.tables?.() ?? [];
    first ??= vehicles[0]?.value;
    const blank = { vehicle: first ?? "", destination: "", event_table: "" };
    /** @type {Record<string, MapRouteInput | undefined>} By vehicle, since each names its token. */
    const none = {};
    const plan = draft(context, key, { ...blank, miles: NO_NUMBER, routes: none }, "voyage.form");
    const { routes, ...typed } = plan.values;
    const { vehicle, destination, miles } = typed;
    const route = routes[vehicle];
    const args = { ...filled(typed), route };
    const ready = route || miles !== null;
    preview.follow(context, ready ? { ...args, destination: destination || "?" } : null);
    const refusal = plan.heed(preview);
    const measured = route && miles === null ? preview.answer?.miles_left : undefined;
    const measure = async () =>
      plan.fill({ routes: { ...routes, [vehicle]: await host.measure?.(vehicle) }, miles: null });
    return form(
      t("voyage.new"),
      html`
        <h2 class="cp-title">${t("voyage.new")}</h2>
        ${selectField({ ...plan.field("vehicle"), options: vehicles })}
        ${textField(plan.field("destination"))}
        ${placeField(context, { ...plan.field("destination"), value: placesIn(view).find(({ name }) => sameName(name, destination))?.name ?? "" })}
        ${textField({ ...plan.field("miles"), hint: measured ? t("voyage.measured", { miles: measured }) : undefined })}
        ${
          host.measure
            ? html`<div class="cp-actions">
                ${actionButton(context, { key: `${key}:measure`, label: t("voyage.measure"), icon: "place", local: true, waitsForUser: true, run: measure })}
                <small class="cp-grow">${t("voyage.measure_hint")}</small>
              </div>`
            : nothing
        }
        ${tables.length ? selectField({ ...plan.field("event_table"), options: orNone(t("voyage.none"), tables) }) : nothing}
        ${forecastOf(context, preview.answer)} ${refusal()}
        <footer class="cp-footer cp-actions">
          ${plan.cancelButton(close)}
          ${actionButton(context, {
            key: "start",
            label: t("voyage.start"),
            look: "primary",
            submits: true,
            run: () =>
              plan.checked(context.send("voyage.start", args)).then(({ voyage }) => {
                plan.clear();
                close(voyage);
              }),
          })}
        </footer>`,
    );
  };
}
