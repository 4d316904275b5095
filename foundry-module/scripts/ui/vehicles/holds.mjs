/** @import {Context} from "../context.mjs" */
/** @import {VehicleSheet} from "#wire" */
import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { meter } from "../pieces/meter.mjs";
import { amountField } from "./amount.mjs";
import { aboard } from "./people.mjs";
import { section } from "./section.mjs";

export const HOLDS = /** @type {const} */ (["supply", "bulky", "pounds"]);

/**
 * @param {Context} context
 * @param {VehicleSheet} vehicle
 */
export function holds(context, vehicle) {
  const mayLoad = context.isGm || aboard(vehicle).some(({ mine }) => mine);
  return section(
    context.t("vehicle.holds"),
    html`<div class="cp-stations">${HOLDS.map((key) => hold(context, vehicle, key, mayLoad))}</div>`,
  );
}

/**
 * @param {Context} context
 * @param {VehicleSheet} vehicle
 * @param {(typeof HOLDS)[number]} key
 * @param {boolean} mayLoad
 */
function hold(context, { id, cargo, capacity, wreck_blocked }, key, mayLoad) {
  const { send, t } = context;
  const title = t(`vehicle.room.${key}`);
  const filled = t("vehicle.of", { held: cargo[key], most: capacity[key] });
  const box = amountField(context, `${id}:${key}`, t("vehicle.amount"));
  /** @type {(action: string, sign: number) => unknown} */
  const button = (action, sign) =>
    actionButton(context, {
      key: `${id}:${action}:${key}`,
      label: t(`vehicle.${action}`),
      submits: sign > 0,
      blocked: (sign > 0 && wreck_blocked) || box.blocked,
      run: () => send("vehicle.load", { vehicle: id, [key]: sign * box.amount }).then(box.clear),
    });
  const controls = html`
    <form class="cp-actions cp-inline cp-unlabelled">
      ${box.field}${button("load", 1)}${button("unload", -1)}
    </form>`;
  return html`
    <div class="cp-box cp-stack" role="group" aria-label=${title}>
      <div class="cp-row"><b class="cp-grow">${title}</b><small>${filled}</small></div>
      ${meter([["held", cargo[key]]], capacity[key], filled)}
      ${mayLoad ? controls : nothing}
    </div>`;
}
