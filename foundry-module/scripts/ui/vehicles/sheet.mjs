/** @import {Context, Panel} from "../context.mjs" */
/** @import {Host} from "./host.mjs" */
import { html, nothing } from "lit-html";
import { driverControls } from "../driving/controls.mjs";
import { recentOutcomes } from "../log.mjs";
import { actionButton } from "../pieces/button.mjs";
import { notice, readOnlyNotice } from "../pieces/notice.mjs";
import { portButton, portRepairs } from "../places/port.mjs";
import { whileInPlay } from "../subjects.mjs";
import { adoptionForm, refitForm } from "./building.mjs";
import { cargo } from "./cargo.mjs";
import { properties, statBlock } from "./figures.mjs";
import { gmTools } from "./gm-tools.mjs";
import { holds } from "./holds.mjs";
import { hotwiring } from "./lock.mjs";
import { repairs } from "./repairs.mjs";
import { seats } from "./seats.mjs";
import { weaponsPanel } from "./weapons.mjs";

/**
 * All of one vehicle, and what this user can do with it.
 * @param {string} id
 * @param {Host} [host]
 * @param {Panel} [wayBack]  Not shown above a form, whose Cancel asks before edits are lost.
 * @returns {Panel}
 */
export function vehicleSheet(id, host = {}, wayBack) {
  /** @type {Panel | null} */
  let form = null;
  const weapons = weaponsPanel(host);
  const { steer, targeting } = host;

  return whileInPlay("vehicles", (context) => {
    const { view, text } = context;
    const { catalogue, clock } = view.campaign;
    if (!clock) return readOnlyNotice(context);
    if (form) return form(context);

    /** @param {Panel | null} panel */
    function show(panel) {
      form = panel;
      context.refresh();
    }

    const close = () => show(null);
    const vehicle = view.vehicles[id];
    if (!vehicle) {
      const actor = host.adoptable?.().find((each) => each.id === id);
      const adopt = actor && (() => show(adoptionForm(actor, host, close)));
      return [wayBack?.(context), absence(context, adopt), ownOutcomes(context, id)];
    }
    const edit = () => show(refitForm(vehicle, host, close));
    return html`
      ${wayBack?.(context)}
      ${readOnlyNotice(context)}
      ${statBlock(context, vehicle)}
      ${vehicle.peril ? notice({ title: text(vehicle.peril) }) : nothing}
      ${steer ? driverControls(context, id, (order) => steer(order, vehicle.name), targeting?.(context.refresh).changes) : nothing}
      ${portRepairs(context, id)}
      ${repairs(context, vehicle)}
      ${context.isGm ? html`<div class="cp-actions">${portButton(context, id, show)}</div>` : nothing}
      ${hotwiring(context, vehicle)}
      ${weapons(context, vehicle)}
      ${seats(context, vehicle, host)}
      ${holds(context, vehicle)}
      ${cargo(context, vehicle, host)}
      ${properties(context, vehicle)}
      ${catalogue ? gmTools(context, vehicle, catalogue, host, edit) : nothing}
      ${ownOutcomes(context, id)}`;
  });
}

/**
 * @param {Context} context
 * @param {string} id
 */
function ownOutcomes(context, id) {
  const log = context.log.filter(({ reports }) => reports.some(({ vehicle }) => vehicle === id));
  return recentOutcomes({ ...context, log });
}

/**
 * @param {Context} context
 * @param {() => void} [adopt]
 */
function absence(context, adopt) {
  const { isGm, t } = context;
  const button = { key: "adopt", label: t("vehicle.adopt.start"), local: true };
  return html`
    <div class="cp-empty">
      <b>${t(isGm ? "vehicle.absent_gm" : "vehicle.absent_player")}</b>
      ${adopt ? actionButton(context, { ...button, look: "primary", run: adopt }) : nothing}
    </div>`;
}
