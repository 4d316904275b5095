/** @import {Context} from "../context.mjs" */
/** @import {VehicleCatalogue, VehicleSheet} from "#wire" */
/** @import {Host} from "./host.mjs" */
import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { disclosure } from "../pieces/disclosure.mjs";
import { checkbox, selectField, textField } from "../pieces/fields.mjs";
import { BLANK, draft, form } from "../pieces/form.mjs";
import { keys } from "./lock.mjs";
import { section } from "./section.mjs";

const CIRCUMSTANCES = /** @type {const} */ (["hidden", "toolkit_aboard", "materials"]);
const QUALITIES = /** @type {const} */ (["attack", "breaker", "armor_piercing"]);

/**
 * The id of an unlinked token's vehicle ends in its original's. Only Foundry knows if it is there.
 * @type {(view: Context["view"], vehicle: VehicleSheet) => VehicleSheet | undefined}
 */
const originalOf = ({ vehicles }, { id, has_actor }) =>
  Object.values(vehicles).find((other) => has_actor && id.endsWith(`.${other.id}`));

/**
 * @param {Context} context
 * @param {VehicleSheet} vehicle
 * @param {VehicleCatalogue} catalogue
 * @param {Host} host
 * @param {() => void} edit
 */
export function gmTools(context, vehicle, catalogue, { items }, edit) {
  const { send, t, text, view } = context;
  const { id, name } = vehicle;
  const staying = originalOf(view, vehicle) && { key: "ui.vehicle.gm.is_a_copy", values: { name } };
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
      ${fold("harm", [damage(context, vehicle, catalogue), collision(context, vehicle, catalogue)])}
      ${fold("circumstances", [circumstances(context, vehicle), keys(context, vehicle)])}
      <div class="cp-actions">
        ${actionButton(context, { key: "edit", label: t("vehicle.gm.edit"), local: true, run: edit })}
        ${actionButton(context, {
          key: `${id}:remove`,
          label: t("vehicle.gm.remove"),
          look: "danger",
          blocked: (items?.(id) && staying) || null,
          warning: staying && !items ? text(staying) : t("vehicle.gm.removing", { name }),
          run: () => send("vehicle.remove", { vehicle: id }),
        })}
      </div>`,
  );
}

/**
 * @param {Context} context
 * @param {VehicleSheet} vehicle
 * @param {VehicleCatalogue} catalogue
 */
function damage(context, { id: vehicle, destroyed, patch_blocked }, { damage_types }) {
  const { send, t, text } = context;
  const usual = {
    amount: BLANK,
    damage_type: /** @type {(typeof damage_types)[number]} */ ("bludgeoning"),
    attack: true,
    breaker: false,
    armor_piercing: false,
  };
  const { values, field, sending } = draft(context, `damage:${vehicle}`, usual, "vehicle.field");
  const amount = field("amount", t("vehicle.amount"));
  const options = damage_types.map((value) => ({ value, label: text({ key: `damage.${value}` }) }));
  // Unlike a patch, the GM's word restores a wreck.
  const blocked = { damage: null, mend: destroyed ? null : patch_blocked };
  /** @type {(key: "damage" | "mend", sent: () => Promise<unknown>) => unknown} */
  const button = (key, sent) =>
    actionButton(context, {
      key,
      label: t(`vehicle.gm.${key}`),
      submits: key === "damage",
      blocked:
        blocked[key] ??
        (amount.value.trim() && values.amount !== 0 ? null : { key: "ui.vehicle.no_amount" }),
      run: () => sending(sent, "amount"),
    });
  return form(
    undefined,
    html`
      <div class="cp-actions cp-inline">
        ${textField(amount)} ${selectField({ ...field("damage_type"), options })}
        ${button("damage", () => send("vehicle.damage", { vehicle, ...values }))}
        ${button("mend", () => send("vehicle.mend", { vehicle, amount: values.amount }))}
      </div>
      <div class="cp-actions cp-boxes">${QUALITIES.map((key) => checkbox(field(key)))}</div>`,
  );
}

/**
 * @param {Context} context
 * @param {VehicleSheet} vehicle
 * @param {VehicleCatalogue} catalogue
 */
function collision(context, { id, wreck_blocked }, { sizes }) {
  const { send, t, text } = context;
  const { values, field } = draft(context, "collide", { other_size: "medium" }, "");
  const options = ["tiny", ...sizes].map((value) => ({
    value,
    label: text({ key: `size.${value}` }),
  }));
  return html`
    <div class="cp-actions cp-inline">
      ${selectField({
        ...field("other_size", t("vehicle.gm.other")),
        options: [...options, { value: "wall", label: t("vehicle.gm.wall") }],
      })}
      ${actionButton(context, {
        key: "collide",
        label: t("vehicle.gm.collide"),
        icon: "die",
        blocked: wreck_blocked,
        run: () =>
          send("vehicle.collide", {
            vehicle: id,
            other_size: /** @type {any} */ (values.other_size),
          }),
      })}
    </div>`;
}

/**
 * @param {Context} context
 * @param {VehicleSheet} vehicle
 */
function circumstances(context, vehicle) {
  const { send, t } = context;
  const { id, hands, crew_bonus, magazines } = vehicle;

  /** @type {(key: string, label: string, now: number, set: (to: number) => Promise<unknown>) => unknown} */
  function count(key, label, now, set) {
    const name = key.split(":")[0];
    const { values, field, sending, unchanged } = draft(context, key, { [name]: now }, "");
    const button = actionButton(context, {
      key,
      label: t("vehicle.gm.set"),
      name: t("for", { action: t("vehicle.gm.set"), name: label }),
      submits: true,
      blocked: unchanged,
      run: () => sending(() => set(values[name])),
    });
    return form(undefined, [textField(field(name, label)), button], "cp-actions cp-inline");
  }

  const original = originalOf(context.view, vehicle);
  const stillShown = original && !original.hidden && !vehicle.hidden && original.name;
  const toggles = CIRCUMSTANCES.map((key) =>
    actionButton(context, {
      key: `${id}:${key}`,
      label: t(`vehicle.field.${key}`),
      icon: vehicle[key] ? "check" : undefined,
      pressed: vehicle[key],
      warning:
        key === "hidden" && stillShown
          ? t("vehicle.gm.original_shown", { name: stillShown })
          : undefined,
      run: () => send("vehicle.arrange", { vehicle: id, [key]: !vehicle[key] }),
    }),
  );
  const crew = count(`hands:${id}`, t("vehicle.gm.hands"), hands, (hands) =>
    send("vehicle.arrange", { vehicle: id, hands }),
  );
  const bonus = count(`crew_bonus:${id}`, t("vehicle.gm.crew_bonus"), crew_bonus, (crew_bonus) =>
    send("vehicle.arrange", { vehicle: id, crew_bonus }),
  );
  const ammunition = magazines.map(({ name, serial }, weapon) =>
    count(
      `spare:${id}:${serial}`,
      t("vehicle.gm.spare", { name }),
      magazines[weapon].spare,
      (spare) => send("vehicle.restock", { vehicle: id, weapon, spare }),
    ),
  );
  return html`
    <div class="cp-actions">${toggles}</div>
    <div class="cp-stations">${crew}${hands ? bonus : nothing}${ammunition}</div>`;
}
