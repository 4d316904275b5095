/** @import {Context} from "../context.mjs" */
/** @import {VehicleSheet} from "#wire" */
import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { textField } from "../pieces/fields.mjs";
import { BLANK, draft, form } from "../pieces/form.mjs";
import { meter } from "../pieces/meter.mjs";
import { aboard } from "./aboard.mjs";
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
function hold(context, { id, name, cargo, capacity, wreck_blocked }, key, mayLoad) {
  const { t } = context;
  const title = t(`vehicle.room.${key}`);
  const filled = t("vehicle.of", { held: cargo[key], most: capacity[key] });
  const { values, field, submit } = draft(context, `${id}:${key}`, { [key]: BLANK }, "");
  const held = { key: `hold.amount.${key}`, values: { amount: cargo[key] } };
  // The service would word a very large amount as a negative one that is too small.
  const lacking = values[key] > cargo[key] && {
    key: "refusal.vehicle.not_in_hold",
    values: { name, held },
  };
  /** @type {(action: string, sign: number) => unknown} */
  const button = (action, sign) =>
    actionButton(context, {
      key: `${id}:${action}:${key}`,
      label: t(`vehicle.${action}`),
      submits: sign > 0,
      blocked:
        (sign > 0 ? wreck_blocked : lacking) ||
        (values[key] > 0 ? null : { key: "ui.vehicle.no_amount" }),
      run: () => submit("vehicle.load", { vehicle: id, [key]: sign * values[key] }),
    });
  const controls = form(
    undefined,
    [textField(field(key, t("vehicle.amount"))), button("load", 1), button("unload", -1)],
    "cp-actions cp-inline cp-unlabelled",
  );
  return html`
    <div class="cp-box cp-stack" role="group" aria-label=${title}>
      <div class="cp-row"><b class="cp-grow">${title}</b><small>${filled}</small></div>
      ${meter([["held", cargo[key]]], capacity[key], filled)}
      ${mayLoad ? controls : nothing}
    </div>`;
}
