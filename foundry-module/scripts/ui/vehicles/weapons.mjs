/** @import {Context} from "../context.mjs" */
/** @import {Arguments, HeavyEquipment, VehicleSheet, Weapon} from "#wire" */
import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { selectField } from "../pieces/fields.mjs";
import { track } from "../pieces/meter.mjs";
import { aboard, byName, whoDoesIt } from "./people.mjs";
import { section } from "./section.mjs";

/** @type {(NonNullable<Arguments["vehicle.fire"]["mode"]> | "")[]} */
const MODES = ["", "advantage", "disadvantage"];

/**
 * Such as "4d8 piercing, 300/1,200 ft., armor-piercing".
 * @param {Context} context
 * @param {Weapon} weapon
 */
export function weaponLine({ t }, { damage, damage_type, range, long_range, ...weapon }) {
  return [
    t("vehicle.weapon.damage", { damage, type: { key: `damage.${damage_type}` } }),
    long_range
      ? t("vehicle.weapon.ranges", { range, long_range })
      : t("vehicle.feet", { feet: range }),
    weapon.breaker && t("vehicle.field.breaker"),
    weapon.armor_piercing && t("vehicle.field.armor_piercing"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/**
 * @param {Context} context
 * @param {VehicleSheet} vehicle
 */
export function weapons(context, vehicle) {
  const { view, recall, remember, send, t } = context;
  const { id, design, magazines, equipment } = vehicle;
  if (!magazines.length && !equipment) return nothing;

  const crew = aboard(vehicle).filter(({ mine }) => mine);
  const gunner = whoDoesIt(context, `${id}:gunner`, t("vehicle.weapon.gunner"), crew);
  const unmanned = gunner.chosen
    ? null
    : { key: "refusal.vehicle.nobody_aboard", values: { name: vehicle.name } };
  const others = Object.values(view.vehicles).filter((each) => each.id !== id && !each.destroyed);
  const target = others.find((each) => each.id === recall(`${id}:target`, ""))?.id;
  const mode = recall(`${id}:mode`, MODES[0]);

  /** @type {(weapon: Weapon, mount: number) => unknown} */
  function row(weapon, mount) {
    const { loaded, spare, fire_blocked, reload_blocked } = magazines[mount];
    const at = gunner.chosen && { vehicle: id, character: gunner.chosen.id, weapon: mount };
    const ammunition = t("vehicle.weapon.ammunition", { loaded, shots: weapon.shots, spare });
    return html`
      <div class="cp-actions cp-box" role="group" aria-label=${weapon.name}>
        <div class="cp-weapon">
          <b>${weapon.name}</b>
          <small class="cp-line">${weaponLine(context, weapon)}</small>
          ${track([["held", loaded]], weapon.shots, ammunition)}
          <small class="cp-line">${ammunition}</small>
        </div>
        ${actionButton(context, {
          key: `${id}:fire:${mount}`,
          label: t("vehicle.weapon.fire"),
          icon: "die",
          blocked: fire_blocked ?? unmanned,
          run: () => at && send("vehicle.fire", { ...at, target, mode: mode || undefined }),
        })}
        ${actionButton(context, {
          key: `${id}:reload:${mount}`,
          label: t("vehicle.weapon.reload"),
          icon: "repeat",
          blocked: reload_blocked ?? unmanned,
          run: () => at && send("vehicle.reload", at),
        })}
      </div>`;
  }

  return section(
    t("vehicle.weapons"),
    html`
      <div class="cp-actions cp-inline">
        ${selectField({
          label: t("vehicle.weapon.target"),
          value: target ?? "",
          set: (value) => remember(`${id}:target`, value),
          options: [
            { value: "", label: t("vehicle.weapon.no_target") },
            ...others.sort(byName).map((each) => ({ value: each.id, label: each.name })),
          ],
        })}
        ${selectField({
          label: t("vehicle.weapon.mode"),
          value: mode,
          set: (value) => remember(`${id}:mode`, value),
          options: MODES.map((value) => ({ value, label: t(`vehicle.mode.${value || "plain"}`) })),
        })}
        ${gunner.control}
      </div>
      ${design.weapons.map(row)}
      ${equipment ? heavyEquipment(context, id, equipment, target) : nothing}`,
  );
}

/**
 * @param {Context} context
 * @param {string} vehicle
 * @param {HeavyEquipment} equipment
 * @param {string} [target]
 */
const heavyEquipment = (context, vehicle, { damage, blocked }, target) => html`
  <div class="cp-actions cp-box">
    <div class="cp-grow">
      <b>${context.t("vehicle.property.heavy_equipment")}</b>
      ${damage ? html`<small class="cp-line">${context.t("vehicle.weapon.equipment", { damage })}</small>` : nothing}
    </div>
    ${actionButton(context, {
      key: `${vehicle}:strike`,
      label: context.t("vehicle.weapon.strike"),
      icon: "die",
      blocked,
      run: () => context.send("vehicle.strike", { vehicle, target }),
    })}
  </div>`;
