/** @import {Context, Panel} from "../context.mjs" */
/** @import {VehicleSheet} from "#wire" */
/** @import {Host} from "./host.mjs" */
import { html, nothing } from "lit-html";
import { recentOutcomes } from "../log.mjs";
import { actionButton } from "../pieces/button.mjs";
import { icon } from "../pieces/icon.mjs";
import { readOnlyNotice } from "../pieces/notice.mjs";
import { aboard } from "./aboard.mjs";
import { adoptionForm, creationForm } from "./building.mjs";
import { conditionTags, hull, kindOf } from "./figures.mjs";
import { byName, whoDoesIt } from "./people.mjs";
import { vehicleSheet } from "./sheet.mjs";

/**
 * Every vehicle that the user knows of. Each opens into its sheet, whoever owns its actor.
 * @param {Host} [host]
 * @param {Panel} [below]  Shown under the list.
 * @returns {Panel}
 */
export function fleet(host = {}, below) {
  /** @type {Panel | null} */
  let page = null;

  return (context) => {
    const { view, isGm, t } = context;
    if (!view.campaign.clock) return readOnlyNotice(context);
    if (page) return page(context);

    /** @param {Panel | null} panel */
    function show(panel) {
      page = panel;
      context.refresh();
    }

    /** @param {string} [id] */
    const open = (id) =>
      show(
        id
          ? vehicleSheet(
              id,
              host,
              wayBack(() => show(null)),
            )
          : null,
      );
    const vehicles = Object.values(view.vehicles).sort(byName);
    const create = actionButton(context, {
      key: "create",
      label: t("vehicle.form.title.create"),
      icon: "plus",
      look: "primary",
      run: () => show(creationForm(host, open)),
    });
    return html`
      ${readOnlyNotice(context)}
      <header class="cp-actions">
        <h2 class="cp-title cp-grow">${t("vehicle.fleet")}</h2>
        ${isGm ? create : nothing}
      </header>
      ${vehicles.length ? vehicles.map((vehicle) => card(context, vehicle, open)) : noVehicles(context)}
      ${adoption(context, host, show, open)}
      ${below?.(context)}
      ${recentOutcomes(context, "vehicles")}`;
  };
}

/** @type {(back: () => void) => Panel} */
const wayBack = (back) => (context) =>
  html`
  <div class="cp-actions">
    ${actionButton(context, {
      key: "back",
      label: context.t("vehicle.back"),
      icon: "undo",
      look: "quiet",
      local: true,
      run: back,
    })}
  </div>`;

/**
 * @param {Context} context
 * @param {VehicleSheet} vehicle
 * @param {(id: string) => void} open
 */
function card(context, vehicle, open) {
  const { t } = context;
  const { id, name, design } = vehicle;
  const names = aboard(vehicle).map((occupant) => occupant.name);
  return html`
    <div class="cp-box cp-stack" role="group" aria-label=${name}>
      <div class="cp-actions">
        <div class="cp-grow">
          <b>${name}</b>
          <small class="cp-line">${kindOf(context, design)}</small>
        </div>
        ${conditionTags(context, vehicle)}
        ${actionButton(context, {
          key: `open:${id}`,
          label: t("vehicle.open"),
          name: t("for", { action: t("vehicle.open"), name }),
          local: true,
          run: () => open(id),
        })}
      </div>
      ${hull(context, vehicle)}
      ${names.length ? html`<small>${t("vehicle.aboard", { names })}</small>` : nothing}
    </div>`;
}

/**
 * @param {Context} context
 * @param {Host} host
 * @param {(panel: Panel) => void} show
 * @param {(id?: string) => void} open
 */
export function adoption(context, host, show, open) {
  const { t } = context;
  const actors = host.adoptable?.() ?? [];
  const named = actors.map(({ id, design }) => ({ id, name: design.name })).sort(byName);
  const { chosen, control } = whoDoesIt(context, "adoptee", t("vehicle.adopt.which"), named);
  const actor = actors.find(({ id }) => id === chosen?.id);
  if (!actor) return nothing;
  return html`
    <div class="cp-actions cp-box">
      <span class="cp-grow">${t("vehicle.adopt.offer")}</span>
      ${control}
      ${actionButton(context, {
        key: "adopt",
        label: t("vehicle.adopt.this", { name: actor.design.name }),
        run: () => show(adoptionForm(actor, host, open)),
      })}
    </div>`;
}

/** @param {Context} context */
const noVehicles = ({ isGm, t }) => html`
  <div class="cp-empty">
    ${icon("sea")}
    <b>${t("vehicle.empty")}</b>
    <p>${t(isGm ? "vehicle.empty_gm" : "vehicle.empty_player")}</p>
  </div>`;
