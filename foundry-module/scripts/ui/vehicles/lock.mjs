/** @import {Context} from "../context.mjs" */
/** @import {VehicleLock, VehicleSheet} from "#wire" */
import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { checkbox } from "../pieces/fields.mjs";
import { track } from "../pieces/meter.mjs";
import { tag } from "../pieces/tag.mjs";
import { aboard } from "./aboard.mjs";
import { byName, myCharacters, whoDoesIt } from "./people.mjs";
import { section } from "./section.mjs";

/**
 * Hotwiring a locked vehicle, and each hacker's pool.
 * @param {Context} context
 * @param {VehicleSheet} vehicle
 */
export function hotwiring(context, vehicle) {
  const { send, t } = context;
  const { id, lock } = vehicle;
  if (!lock || lock.blocked) return nothing;

  const mine = myCharacters(context, vehicle);
  const settled = [...lock.drivers, ...lock.hacks.map((hack) => hack.id)];
  const outsiders = mine.filter((character) => !settled.includes(character.id));
  const { chosen, control } = whoDoesIt(context, `${id}:hacker`, t("vehicle.lock.who"), outsiders);
  const names = mine.filter((each) => lock.drivers.includes(each.id)).map(({ name }) => name);
  const attempt = html`
    <div class="cp-actions">
      ${control}
      ${actionButton(context, {
        key: `${id}:hotwire`,
        label: t("vehicle.lock.hotwire", { dc: lock.dc }),
        icon: "die",
        run: () => chosen && send("vehicle.hotwire", { vehicle: id, character: chosen.id }),
      })}
      <small class="cp-grow">${t("vehicle.lock.risk")}</small>
    </div>`;
  return section(
    t("vehicle.hotwiring"),
    html`
      ${names.length ? html`<p>${t("vehicle.lock.keys", { names })}</p>` : nothing}
      ${lock.hacks.map((hack) => pool(context, id, lock, hack))}
      ${chosen ? attempt : nothing}`,
  );
}

/**
 * @param {Context} context
 * @param {string} vehicle
 * @param {VehicleLock} lock
 * @param {VehicleLock["hacks"][number]} hack
 */
function pool(context, vehicle, { faces }, { id: character, name, dice, next_roll_at }) {
  const { isGm, send, t } = context;
  const left = t("vehicle.lock.pool", { dice, faces });
  const lift = actionButton(context, {
    key: `${vehicle}:lift:${character}`,
    label: t("vehicle.lock.lift"),
    run: () => send("vehicle.lift_lockout", { vehicle, character }),
  });
  const running = html`
    ${track([["held", dice]], dice, left)}<b>${left}</b>
    <small>${t("vehicle.lock.next_roll", { time: { moment: next_roll_at } })}</small>`;
  return html`
    <div class="cp-actions cp-box" role="group" aria-label=${name}>
      <b class="cp-grow">${name}</b>
      ${dice ? running : tag(t("vehicle.lock.locked_out"), "failure")}
      ${isGm && !dice ? lift : nothing}
    </div>`;
}

/** @type {(context: Context, lock?: VehicleLock | null) => string | undefined} */
export const unlockWarning = ({ t }, lock) =>
  lock?.drivers.length || lock?.hacks.length ? t("vehicle.lock.unlocking") : undefined;

/**
 * The GM's say in who may drive.
 * @param {Context} context
 * @param {VehicleSheet} vehicle
 */
export function keys(context, vehicle) {
  const { actions, recall, remember, view, send, t } = context;
  const { id, lock, design } = vehicle;
  if (!design.technological) return nothing;
  const toggle = actionButton(context, {
    key: `${id}:lock`,
    label: t(lock ? "vehicle.lock.unlock" : "vehicle.lock.lock"),
    warning: unlockWarning(context, lock),
    run: () => send(lock ? "vehicle.unlock" : "vehicle.lock", { vehicle: id }),
  });
  if (!lock) return html`<div class="cp-actions">${toggle}</div>`;

  const everyone = [...Object.values(view.characters), ...aboard(vehicle)];
  const people = [...new Map(everyone.map((each) => [each.id, each])).values()].sort(byName);
  // The whole list is sent, so a tick builds on any list that the service has yet to answer.
  const unanswered = () => recall(`${id}:drivers`, /** @type {string[] | null} */ (null));
  const listed = () => unanswered() ?? lock.drivers;
  /** @type {(person: string, may: boolean) => Promise<void>} */
  async function allow(person, may) {
    const others = listed().filter((driver) => driver !== person);
    const drivers = may ? [...others, person] : others;
    remember(`${id}:drivers`, drivers);
    try {
      await send("vehicle.lock", { vehicle: id, drivers });
    } finally {
      if (unanswered() === drivers) remember(`${id}:drivers`, null);
    }
  }
  const boxes = people.map((person) =>
    checkbox({
      label: person.name,
      value: listed().includes(person.id),
      set: (may) => actions.run(`${id}:driver:${person.id}:${may}`, () => allow(person.id, may)),
    }),
  );
  return html`
    <fieldset class="cp-fieldset">
      <legend>${t("vehicle.lock.drivers")}</legend>
      <div class="cp-actions cp-boxes">${boxes}${toggle}</div>
    </fieldset>`;
}
