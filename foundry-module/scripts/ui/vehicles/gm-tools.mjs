/** @import {Context} from "../context.mjs" */
/** @import {VehicleCatalogue, VehicleSheet} from "#wire" */
import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { disclosure } from "../pieces/disclosure.mjs";
import { checkbox, selectField } from "../pieces/fields.mjs";
import { amountField } from "./amount.mjs";
import { keys } from "./lock.mjs";
import { section } from "./section.mjs";

const CIRCUMSTANCES = /** @type {const} */ (["hidden", "toolkit_aboard", "materials"]);
const QUALITIES = ["attack", "breaker", "armor_piercing"];

/**
 * @param {Context} context
 * @param {VehicleSheet} vehicle
 * @param {VehicleCatalogue} catalogue
 * @param {() => void} edit
 */
export function gmTools(context, vehicle, catalogue, edit) {
  const { send, t } = context;
  const { id } = vehicle;
  /** @type {(key: string, body: unknown) => unknown} */
  const fold = (key, body) =>
    disclosure(
      context,
      { key: `gm:${key}`, summary: t(`vehicle.gm.${key}`), look: "cp-tools" },
      body,
    );
  return section(
    t("vehicle.gm.title"),
    html`
      ${fold("harm", [damage(context, id, catalogue), collision(context, vehicle, catalogue)])}
      ${fold("circumstances", [circumstances(context, vehicle), keys(context, vehicle)])}
      <div class="cp-actions">
        ${actionButton(context, { key: "edit", label: t("vehicle.gm.edit"), local: true, run: edit })}
        ${actionButton(context, {
          key: `${id}:remove`,
          label: t("vehicle.gm.remove"),
          look: "danger",
          run: () => send("vehicle.remove", { vehicle: id }),
        })}
      </div>`,
  );
}

/**
 * @param {Context} context
 * @param {string} vehicle
 * @param {VehicleCatalogue} catalogue
 */
function damage(context, vehicle, { damage_types }) {
  const { recall, remember, send, t, text } = context;
  const { amount, blocked, clear, field } = amountField(context, "damage", t("vehicle.amount"));
  const damage_type = recall("damage_type", "bludgeoning");
  const qualities = Object.fromEntries(
    QUALITIES.map((key) => [key, recall(key, key === "attack")]),
  );
  return html`
    <form class="cp-stack">
      <div class="cp-actions cp-inline">
        ${field}
        ${selectField({
          label: t("vehicle.field.damage_type"),
          value: damage_type,
          set: (value) => remember("damage_type", value),
          options: damage_types.map((value) => ({
            value,
            label: text({ key: `damage.${value}` }),
          })),
        })}
        ${actionButton(context, {
          key: "damage",
          label: t("vehicle.gm.damage"),
          submits: true,
          blocked,
          run: () =>
            send("vehicle.damage", { vehicle, amount, damage_type, ...qualities }).then(clear),
        })}
        ${actionButton(context, {
          key: "mend",
          label: t("vehicle.gm.mend"),
          blocked,
          run: () => send("vehicle.mend", { vehicle, amount }).then(clear),
        })}
      </div>
      <div class="cp-actions cp-boxes">
        ${Object.entries(qualities).map(([key, value]) =>
          checkbox({ label: t(`vehicle.field.${key}`), value, set: (on) => remember(key, on) }),
        )}
      </div>
    </form>`;
}

/**
 * @param {Context} context
 * @param {VehicleSheet} vehicle
 * @param {VehicleCatalogue} catalogue
 */
function collision(context, { id, wreck_blocked }, { sizes }) {
  const { recall, remember, send, t, text } = context;
  const other_size = recall("other_size", "medium");
  const options = ["tiny", ...sizes].map((value) => ({
    value,
    label: text({ key: `size.${value}` }),
  }));
  return html`
    <div class="cp-actions cp-inline">
      ${selectField({
        label: t("vehicle.gm.other"),
        value: other_size,
        set: (value) => remember("other_size", value),
        options: [...options, { value: "wall", label: t("vehicle.gm.wall") }],
      })}
      ${actionButton(context, {
        key: "collide",
        label: t("vehicle.gm.collide"),
        icon: "die",
        blocked: wreck_blocked,
        run: () => send("vehicle.collide", { vehicle: id, other_size }),
      })}
    </div>`;
}

/**
 * @param {Context} context
 * @param {VehicleSheet} vehicle
 */
function circumstances(context, vehicle) {
  const { send, t } = context;
  const { id, hands, stations, design, magazines } = vehicle;

  /** @type {(key: string, label: string, now: number, set: (to: number) => Promise<unknown>) => unknown} */
  function count(key, label, now, set) {
    const { amount, blocked, clear, field } = amountField(context, key, label, String(now));
    return html`
      <form class="cp-actions cp-inline">
        ${field}
        ${actionButton(context, {
          key,
          label: t("vehicle.gm.set"),
          name: t("for", { action: t("vehicle.gm.set"), name: label }),
          submits: true,
          blocked,
          run: () => set(amount).then(clear),
        })}
      </form>`;
  }

  const toggles = CIRCUMSTANCES.map((key) =>
    actionButton(context, {
      key: `${id}:${key}`,
      label: t(`vehicle.field.${key}`),
      icon: vehicle[key] ? "check" : undefined,
      pressed: vehicle[key],
      run: () => send("vehicle.arrange", { vehicle: id, [key]: !vehicle[key] }),
    }),
  );
  const crew = count(`${id}:hands`, t("vehicle.gm.hands"), hands, (hands) =>
    send("vehicle.arrange", { vehicle: id, hands }),
  );
  const ammunition = design.weapons.map(({ name }, weapon) =>
    count(
      `${id}:spare:${weapon}`,
      t("vehicle.gm.spare", { name }),
      magazines[weapon].spare,
      (spare) => send("vehicle.restock", { vehicle: id, weapon, spare }),
    ),
  );
  return html`
    <div class="cp-actions">${toggles}</div>
    <div class="cp-stations">${stations.crew.places ? crew : nothing}${ammunition}</div>`;
}
