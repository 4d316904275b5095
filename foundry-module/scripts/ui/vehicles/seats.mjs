/** @import {Context} from "../context.mjs" */
/** @import {Arguments, VehiclePerson, VehicleSheet} from "#wire" */
/** @import {Host, Named} from "./host.mjs" */
import { html, nothing } from "lit-html";
import { Refusal } from "../../link/refusal.mjs";
import { actionButton } from "../pieces/button.mjs";
import { track } from "../pieces/meter.mjs";
import { portraitOf } from "../pieces/portrait.mjs";
import { tag } from "../pieces/tag.mjs";
import { aboard } from "./aboard.mjs";
import { myCharacters, whoDoesIt } from "./people.mjs";
import { section } from "./section.mjs";

/** @type {Arguments["vehicle.board"]["station"][]} */
const STATIONS = ["driver", "crew", "passenger"];
const SELECTED = "selected tokens";

/**
 * @param {Context} context
 * @param {VehicleSheet} vehicle
 * @param {Host} host
 */
export function seats(context, vehicle, host) {
  const { isGm, t, text } = context;
  const seated = new Set(aboard(vehicle).map(({ id }) => id));
  const mine = myCharacters(context, vehicle);
  const candidates = [
    ...mine.filter(({ id }) => !seated.has(id)),
    ...aboard(vehicle).filter(({ mine }) => mine),
    ...(isGm && host.selected ? [{ id: SELECTED, name: t("vehicle.seat.selected") }] : []),
  ];
  const who = whoDoesIt(context, `${vehicle.id}:boarder`, t("vehicle.seat.who"), candidates);
  const stations = STATIONS.filter((key) => {
    const { places, occupants } = vehicle.stations[key];
    return places || occupants.length;
  });
  const { action_blocked: blocked } = vehicle;
  return section(
    t("vehicle.seats"),
    html`
      <div class="cp-actions">
        <small class="cp-grow">${t(host.dropped ? "vehicle.seat.drop" : "vehicle.seat.choose")}</small>
        ${who.control}
      </div>
      <div class="cp-stations">
        ${stations.map((key) => station(context, vehicle, key, who.chosen, host))}
      </div>
      ${blocked && !vehicle.destroyed ? html`<small class="cp-caution">${text(blocked)}</small>` : nothing}`,
  );
}

/**
 * @param {Context} context
 * @param {VehicleSheet} vehicle
 * @param {Arguments["vehicle.board"]["station"]} key
 * @param {Named | undefined} chosen
 * @param {Host} host
 */
function station(context, vehicle, key, chosen, { dropped, selected }) {
  const { actions, send, t } = context;
  const { places, free, hands, occupants } = vehicle.stations[key];
  const [title, action] = [t(`vehicle.station.${key}`), `${vehicle.id}:board:${key}`];
  const held = Math.min(places, places - free + hands);
  const filled = t("vehicle.of", { held, most: places });

  /** @param {Named[]} people */
  async function board(people) {
    if (!people.length) throw new Refusal("ui.vehicle.seat.none");
    for (const { id: character, name, hidden, token_source, token_id } of people) {
      const seen = { name, hidden, token_source, token_id };
      await send("vehicle.board", { vehicle: vehicle.id, character, ...seen, station: key });
    }
  }

  /** @param {DragEvent} event */
  function drop(event) {
    event.preventDefault();
    event.stopPropagation();
    if (dropped) actions.run(action, () => board([dropped(event)]));
  }

  const nobody = chosen ? null : { key: "ui.vehicle.no_character" };
  const full = {
    key: `refusal.vehicle.no_room.${key}`,
    values: { name: vehicle.name, most: places },
  };
  return html`
    <div
      class="cp-box cp-stack"
      role="group"
      aria-label=${title}
      @dragover=${(/** @type {DragEvent} */ event) => dropped && event.preventDefault()}
      @drop=${drop}
    >
      <div class="cp-row"><b class="cp-grow">${title}</b><small>${filled}</small></div>
      ${track([["held", held]], places, filled)}
      ${occupants.map((occupant) => seat(context, vehicle, occupant))}
      ${hands ? html`<small>${t("vehicle.hands_aboard", { hands })}</small>` : nothing}
      <div class="cp-actions">
        ${actionButton(context, {
          key: action,
          label: chosen ? t("vehicle.seat.board", { name: chosen.name }) : t("vehicle.seat.take"),
          icon: "plus",
          blocked: vehicle.wreck_blocked ?? (free ? nobody : full),
          run: () => chosen && board(chosen.id === SELECTED && selected ? selected() : [chosen]),
        })}
      </div>
    </div>`;
}

/**
 * @param {Context} context
 * @param {VehicleSheet} vehicle
 * @param {VehiclePerson} occupant
 */
function seat(context, vehicle, { id: character, name, mine, hidden }) {
  const { send, t } = context;
  const leave = actionButton(context, {
    key: `leave:${character}`,
    label: t("vehicle.seat.leave"),
    name: t("for", { action: t("vehicle.seat.leave"), name }),
    look: "quiet",
    run: () => send("vehicle.leave", { vehicle: vehicle.id, character }),
  });
  return html`
    <div class="cp-actions cp-seat">
      ${portraitOf(context, { character, name })}
      <span class="cp-grow">${name}</span>
      ${hidden ? tag(t("log.seen_by.gm")) : nothing}
      ${mine ? leave : nothing}
    </div>`;
}
