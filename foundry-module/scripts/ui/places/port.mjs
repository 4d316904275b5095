/** @import {Outcome, PortPreview} from "#wire" */
/** @import {Context, Panel} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { randomId } from "../../link/ids.mjs";
import { partyIn } from "../party.mjs";
import { actionButton } from "../pieces/button.mjs";
import { ledger } from "../pieces/disclosure.mjs";
import { checkbox, selectField, textField } from "../pieces/fields.mjs";
import { draft, form, NO_NUMBER, orNone } from "../pieces/form.mjs";
import { notice, readOnlyNotice } from "../pieces/notice.mjs";
import { Preview } from "../preview.mjs";
import { dialogFooter } from "../rests/dialog.mjs";
import { placeField, placesIn } from "./choosing.mjs";

/**
 * @param {Context} context
 * @param {string} vehicle
 * @param {(dialog: Panel | null) => void} show  Puts the dialog in the panel's place, or removes it.
 * @param {"primary"} [look]
 */
export const portButton = (context, vehicle, show, look) =>
  actionButton(context, {
    key: "port",
    label: context.t("port.make"),
    icon: "place",
    look,
    run: () => show(portDialog(vehicle, () => show(null))),
  });

/** @type {(outcome: Outcome, vehicle: string) => boolean} */
const overtakes = ({ command, undone, reports }, vehicle) =>
  ["port.make", "voyage.end"].includes(command) &&
  !undone &&
  reports.some((each) => each.vehicle === vehicle);

/**
 * Rests ashore, lodging, Supply and repairs, on one bill.
 * @param {string} vehicle
 * @param {() => unknown} onClose
 * @returns {Panel}
 */
function portDialog(vehicle, onClose) {
  const key = randomId();
  const preview = new Preview("port.preview");
  /** @type {PortPreview | null} The choices stay up while a mistake leaves no bill. */
  let offer = null;
  /** These outlast the voyage and the vehicle, which another GM may be done with first. */
  let [arrivedAt, name] = ["", ""];
  /** @type {number | undefined} The latest outcome as the bill was opened. */
  let since;

  return (context) => {
    const { view, log, send, t, text } = context;
    const bill = preview.answer;
    offer = bill ?? offer;
    // Only an undo takes a vehicle that had arrived back to sea.
    const isAtSea = Object.values(view.voyages).some(
      (each) => each.vehicle === vehicle && each.status === "under_way",
    );
    arrivedAt = isAtSea ? "" : bill?.reached || arrivedAt;
    name = view.vehicles[vehicle]?.name ?? name;
    since ??= log[0]?.seq;
    const isOvertaken =
      Boolean(arrivedAt && !offer?.reached) ||
      log.some((each) => each.seq > Number(since) && overtakes(each, vehicle));
    const none = { nights: NO_NUMBER, supply: NO_NUMBER, hp: NO_NUMBER };
    const current = { ...none, place: "", rests_ashore: true, repair: false, payer: "" };
    const edits = draft(context, key, current, "port");
    const { values, field, heed, checked, guard } = edits;
    guard();
    // What is out of sight is not ordered.
    const repair = values.repair && Boolean(offer?.repairable);
    const order = {
      ...values,
      vehicle,
      place: values.place || arrivedAt || null,
      nights: offer?.lodging ? (values.nights ?? 0) : 0,
      supply: values.supply ?? 0,
      repair,
      hp: repair ? values.hp : null,
      payer: values.payer || null,
    };
    preview.follow(context, order);
    const mistakes = heed(preview);
    const title = t("port.title", { name });
    const isUnsaved = offer?.place && !placesIn(view).some((each) => each.name === offer?.place);
    const payers = partyIn(view).map(({ id, name }) => ({ value: id, label: name }));
    const choices =
      offer &&
      html`
        ${placeField(context, { ...field("place", ""), value: values.place || arrivedAt }, arrivedAt)}
        ${isUnsaved ? html`<small>${t("port.unsaved", { place: offer.place })}</small>` : nothing}
        ${offer.resting ? checkbox(field("rests_ashore")) : nothing}
        <div class="cp-columns">
          ${offer.lodging ? textField({ ...field("nights"), hint: t("port.nights_hint") }) : nothing}
          ${textField({ ...field("supply"), hint: t("port.room", { room: offer.room }) })}
        </div>
        ${offer.repairable ? checkbox(field("repair")) : nothing}
        ${repair ? textField({ ...field("hp"), hint: t("port.all_hp") }) : nothing}
        ${selectField({ ...field("payer"), options: orNone(t("port.purse"), payers) })}`;
    const lines = bill && [...bill.charges, { what: { key: "ui.port.total" }, price: bill.total }];
    const fields = html`
      <h2 class="cp-title">${title}</h2>
      ${isOvertaken ? notice({ title: t("port.overtaken", { name }) }) : nothing}
      ${choices}
      ${lines && html`<div class="cp-box" role="status">${ledger(lines.map(({ what, price }) => [text(what), text(price)]))}</div>`}
      ${bill?.blocked ? html`<p class="cp-caution">${text(bill.blocked)}</p>` : nothing}
      ${mistakes()}
      ${dialogFooter(context, edits, null, onClose, {
        label: t(bill?.copper ? "port.pay" : "port.make"),
        icon: "place",
        blocked: bill?.blocked,
        run: () => checked(send("port.make", order)),
      })}`;
    return [readOnlyNotice(context), form(title, fields, "cp-form")];
  };
}

/**
 * How far a vehicle's repairs in port have got.
 * @param {Context} context
 * @param {string} vehicle
 */
export function portRepairs(context, vehicle) {
  const { isGm, send, t, view } = context;
  const work = view.port_repairs[vehicle];
  if (!work) return nothing;
  const stop = actionButton(context, {
    key: `${vehicle}:stop-repairs`,
    label: t("port.stop"),
    run: () => send("port.stop_repairs", { vehicle }),
  });
  return notice({
    title:
      work.ends_at === null
        ? t("port.needless")
        : t("port.repairing", { time: { moment: work.ends_at } }),
    body: work.hp ? t("port.restored", { restored: work.restored, hp: work.hp }) : "",
    buttons: isGm ? [stop] : [],
  });
}
