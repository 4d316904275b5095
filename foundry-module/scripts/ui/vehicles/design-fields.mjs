/** @import {Context} from "../context.mjs" */
/** @import {Fields} from "./draft.mjs" */
/** @import {VehicleCatalogue} from "#wire" */
import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { disclosure } from "../pieces/disclosure.mjs";
import { checkbox, selectField, textField } from "../pieces/fields.mjs";
import { NUMBERS, ROOMS, WEAPON_NUMBERS, weaponFieldsOf } from "./draft.mjs";
import { byName } from "./people.mjs";

/** @typedef {ReturnType<typeof import("../pieces/form.mjs").draft<Fields>>} Draft */

/**
 * Makes the controls of a vehicle or of one weapon.
 * @param {(key: string) => any} bound  The field with that key.
 */
function controlsFor(bound) {
  return {
    box: (/** @type {string} */ key) => textField(bound(key)),
    flag: (/** @type {string} */ key) => checkbox(bound(key)),
    /** @type {(key: string, values: string[], label: (value: string) => string) => unknown} */
    choice: (key, values, label) =>
      selectField({
        ...bound(key),
        options: values.map((value) => ({ value, label: label(value) })),
      }),
  };
}

/**
 * @param {Context} context
 * @param {Draft} draft
 * @param {VehicleCatalogue} catalogue
 * @param {boolean} named  Whether its name can be changed here.
 */
export function designFields(context, draft, catalogue, named) {
  const { t, text } = context;
  const { box, flag, choice } = controlsFor((key) => draft.field(key));
  const { sizes, terrains, armor } = catalogue;
  const hasTechnology =
    draft.values.technological || catalogue.vehicles.some(({ design }) => design.technological);
  /** @type {(name: string, legend: string, keys: string[], label: (key: string) => string) => unknown} */
  function ticks(name, legend, keys, label) {
    const { value: had, set } = /** @type {any} */ (draft.field(name));
    const boxes = keys.map((key) =>
      checkbox({
        label: label(key),
        value: had.includes(key),
        set: (has) => set(keys.filter((each) => (each === key ? has : had.includes(each)))),
      }),
    );
    return html`
      <fieldset class="cp-fieldset">
        <legend class="cp-heading">${legend}</legend>
        <div class="cp-columns">${boxes}</div>
      </fieldset>`;
  }
  return html`
    ${named ? box("name") : nothing}
    <div class="cp-columns">
      ${choice("size", sizes, (size) => text({ key: `size.${size}` }))}
      ${choice("terrain", terrains, (terrain) => t(`vehicle.terrain.${terrain}`))}
      ${choice("armor", ["", ...Object.keys(armor)], (key) => armor[key] ?? t("none"))}
      ${NUMBERS.map(box)}
    </div>
    <div class="cp-actions cp-boxes">${flag("military")}${flag("sail")}${hasTechnology ? flag("technological") : nothing}</div>
    ${ticks("properties", t("vehicle.properties"), catalogue.properties, (key) => t(`vehicle.property.${key}`))}
    ${weaponFields(context, draft, catalogue)}
    ${disclosure(
      context,
      { key: "overrides", summary: t("vehicle.form.overrides") },
      html`
        <small>${t("vehicle.form.overrides_hint")}</small>
        <div class="cp-columns">${ROOMS.map(box)}</div>
        ${ticks("immune_to", t("vehicle.field.immune_to"), catalogue.damage_types, (type) => text({ key: `damage.${type}` }))}
        ${box("notes")}`,
    )}`;
}

/**
 * @param {Context} context
 * @param {Draft} draft
 * @param {VehicleCatalogue} catalogue
 */
function weaponFields(context, { field, mistakeAt }, catalogue) {
  /** @type {{value: Fields[], set: (weapons: Fields[]) => void}} */
  const { value: weapons, set } = /** @type {any} */ (field("weapons", ""));
  const { recall, remember, t, text } = context;
  const listed = catalogue.weapons.toSorted(byName);
  const chosen = listed.find(({ name }) => name === recall("new_weapon", ""));

  /** @type {(weapon: Fields, mount: number) => unknown} */
  function fields(weapon, mount) {
    const { box, flag, choice } = controlsFor((key) => {
      const [label, value] = [t(`vehicle.field.${key}`), weapon[key]];
      const numeric = WEAPON_NUMBERS.includes(key);
      return {
        name: key,
        label,
        value,
        numeric,
        mistake: mistakeAt(`weapons.${mount}.${key}`, label, numeric && value),
        set: (/** @type {unknown} */ typed) =>
          set(weapons.with(mount, { ...weapon, [key]: typed })),
      };
    });
    return html`
      <div class="cp-box cp-stack" role="group" aria-label=${weapon.name}>
        <div class="cp-columns">
          ${box("name")}${box("damage")}
          ${choice("damage_type", catalogue.damage_types, (type) => text({ key: `damage.${type}` }))}
          ${WEAPON_NUMBERS.map(box)}
        </div>
        <div class="cp-actions cp-boxes">
          ${flag("breaker")}${flag("armor_piercing")}
          ${actionButton(context, {
            key: `unmount:${mount}`,
            label: t("vehicle.form.unmount"),
            look: "quiet",
            local: true,
            run: () => set(weapons.toSpliced(mount, 1)),
          })}
        </div>
      </div>`;
  }

  return html`
    <fieldset class="cp-fieldset">
      <legend class="cp-heading">${t("vehicle.weapons")}</legend>
      ${weapons.map(fields)}
      <div class="cp-actions cp-inline">
        ${selectField({
          label: t("vehicle.form.new_weapon"),
          value: chosen?.name ?? "",
          set: (name) => remember("new_weapon", name),
          options: [
            { value: "", label: t("vehicle.form.by_hand") },
            ...listed.map(({ name }) => ({ value: name, label: name })),
          ],
        })}
        ${actionButton(context, {
          key: "mount",
          label: t("vehicle.form.mount"),
          icon: "plus",
          local: true,
          run: () => set([...weapons, weaponFieldsOf({ ...chosen })]),
        })}
      </div>
    </fieldset>`;
}
