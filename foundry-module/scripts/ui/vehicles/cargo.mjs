/** @import {Context} from "../context.mjs" */
/** @import {CargoItem, VehicleSheet} from "#wire" */
/** @import {Host, Named} from "./host.mjs" */
import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { textField } from "../pieces/fields.mjs";
import { BLANK, draft, form } from "../pieces/form.mjs";
import { refusalNote } from "../pieces/notice.mjs";
import { byName } from "./people.mjs";
import { section } from "./section.mjs";

/**
 * The items and coins of a vehicle's actor.
 * @param {Context} context
 * @param {VehicleSheet} vehicle
 * @param {Host} host
 */
export function cargo(context, { id, stores }, { items }) {
  if (!stores) return nothing;
  const { actions, isGm, t, text } = context;
  const handled = items?.(id);

  /** @param {DragEvent} event */
  function drop(event) {
    event.preventDefault();
    event.stopPropagation();
    if (handled) actions.run(`${id}:stow`, () => handled.stow(event));
  }

  /** @param {Named & Partial<CargoItem>} item  A feature has only a name. */
  function row({ id: item, name, quantity = 1, pounds, rations }) {
    const takes = rations
      ? { key: "hold.amount.supply", values: { amount: quantity } }
      : pounds !== undefined && { key: "hold.amount.pounds", values: { amount: pounds } };
    /** @type {(action: "open" | "remove", warning?: string) => unknown} */
    const button = (action, warning) =>
      actionButton(context, {
        key: `${action}:${item}`,
        label: t(`vehicle.cargo.${action}`),
        name: t("for", { action: t(`vehicle.cargo.${action}`), name }),
        look: "quiet",
        local: true,
        warning,
        run: () => handled?.[action](item),
      });
    return html`
      <div
        class="cp-actions"
        role="listitem"
        draggable=${Boolean(handled?.owned)}
        @dragstart=${(/** @type {DragEvent} */ event) => handled?.drag(event, item)}
      >
        <span class="cp-grow">${name}${quantity === 1 ? nothing : ` × ${text(quantity)}`}</span>
        ${takes ? html`<small>${text(takes)}</small>` : nothing}
        ${handled?.owned ? [button("open"), button("remove", t("vehicle.cargo.removing", { name }))] : nothing}
      </div>`;
  }

  const { values, field, submit } = draft(context, `${id}:purse`, { gold: BLANK }, "");
  const lacking = values.gold > stores.gold && {
    key: "ui.vehicle.cargo.too_little",
    values: { gold: stores.gold },
  };
  /** @type {(action: string, sign: number) => unknown} */
  const payment = (action, sign) =>
    actionButton(context, {
      key: `${id}:${action}`,
      label: t(`vehicle.cargo.${action}`),
      submits: sign > 0,
      blocked:
        (sign < 0 && lacking) || (values.gold > 0 ? null : { key: "ui.vehicle.cargo.no_gold" }),
      run: () => submit("vehicle.change_purse", { vehicle: id, gold: sign * values.gold }),
    });
  const payments = [
    textField(field("gold", t("vehicle.cargo.gold"))),
    payment("put_in", 1),
    payment("take_out", -1),
  ];
  const features = handled?.features.toSorted(byName).map(row) ?? [];
  const listed = section(
    t("vehicle.cargo.features"),
    html`<div class="cp-box" role="list">${features}</div>`,
  );
  const held = section(
    t("vehicle.cargo.title"),
    html`
      <div
        class="cp-box cp-stack"
        role="group"
        aria-label=${t("vehicle.cargo.items")}
        @dragover=${(/** @type {DragEvent} */ event) => handled && event.preventDefault()}
        @drop=${drop}
      >
        <div role="list">${stores.items.toSorted(byName).map(row)}</div>
        <small>${t(handled?.owned ? "vehicle.cargo.drop" : "vehicle.cargo.not_yours")}</small>
        ${refusalNote(context, actions.refusal(`${id}:stow`)?.text)}
      </div>
      <div class="cp-actions">
        <b class="cp-grow">${t("vehicle.cargo.purse", { gold: stores.gold })}</b>
        ${isGm ? form(undefined, payments, "cp-actions cp-inline cp-unlabelled") : nothing}
      </div>`,
  );
  return [held, features.length ? listed : nothing];
}
