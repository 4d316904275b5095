/** @import {Context} from "../context.mjs" */
/** @import {Draft, Typed} from "./draft.mjs" */
/** @import {VehicleCatalogue} from "#wire" */
import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { disclosure } from "../pieces/disclosure.mjs";
import { checkbox, selectField, textField } from "../pieces/fields.mjs";
import { NUMBERS, ROOMS, WEAPON_NUMBERS, weaponDraft } from "./draft.mjs";
import { byName } from "./people.mjs";

/**
 * Makes the controls that edit one record of a draft, in place.
 * @param {Context} context
 * @param {Typed} record
 */
function controlsFor({ refresh, t }, record) {
  /** @param {string} key */
  const bound = (key) => ({
    name: key,
    label: t(`vehicle.field.${key}`),
    value: record[key],
    /** @param {unknown} value */
    set(value) {
      record[key] = value;
      refresh();
    },
  });
  return {
    bound,
    words: (/** @type {string} */ key) => textField(bound(key)),
    number: (/** @type {string} */ key) => textField({ ...bound(key), numeric: true }),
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
  const { bound, words, number, flag, choice } = controlsFor(context, draft);
  const { sizes, terrains, armor } = catalogue;
  const { value: had, set } = bound("properties");
  const properties = catalogue.properties.map((key) =>
    checkbox({
      label: t(`vehicle.property.${key}`),
      value: had.includes(key),
      set: (has) => set(catalogue.properties.filter((k) => (k === key ? has : had.includes(k)))),
    }),
  );
  return html`
    ${named ? words("name") : nothing}
    <div class="cp-columns">
      ${choice("size", sizes, (size) => text({ key: `size.${size}` }))}
      ${choice("terrain", terrains, (terrain) => t(`vehicle.terrain.${terrain}`))}
      ${choice("armor", ["", ...Object.keys(armor)], (key) => armor[key] ?? t("none"))}
      ${NUMBERS.map(number)}
    </div>
    <div class="cp-actions cp-boxes">${flag("military")}${flag("technological")}</div>
    <fieldset class="cp-fieldset">
      <legend class="cp-heading">${t("vehicle.properties")}</legend>
      <div class="cp-columns">${properties}</div>
    </fieldset>
    ${weaponFields(context, draft, catalogue)}
    ${disclosure(
      context,
      { key: "overrides", summary: t("vehicle.form.overrides") },
      html`
        <small>${t("vehicle.form.overrides_hint")}</small>
        <div class="cp-columns">${ROOMS.map(controlsFor(context, draft.capacity).number)}</div>
        ${words("notes")}`,
    )}`;
}

/**
 * @param {Context} context
 * @param {Draft} draft
 * @param {VehicleCatalogue} catalogue
 */
function weaponFields(context, { weapons }, catalogue) {
  const { recall, remember, t, text } = context;
  const listed = catalogue.weapons.toSorted(byName);
  const chosen = listed.find(({ name }) => name === recall("new_weapon", ""));

  /** @type {(weapon: Typed, mount: number) => unknown} */
  function fields(weapon, mount) {
    const { words, number, flag, choice } = controlsFor(context, weapon);
    return html`
      <div class="cp-box cp-stack" role="group" aria-label=${weapon.name}>
        <div class="cp-columns">
          ${words("name")}${words("damage")}
          ${choice("damage_type", catalogue.damage_types, (type) => text({ key: `damage.${type}` }))}
          ${WEAPON_NUMBERS.map(number)}
        </div>
        <div class="cp-actions cp-boxes">
          ${flag("breaker")}${flag("armor_piercing")}
          ${actionButton(context, {
            key: `unmount:${mount}`,
            label: t("vehicle.form.unmount"),
            look: "quiet",
            local: true,
            run: () => weapons.splice(mount, 1),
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
          run: () => weapons.push(weaponDraft(chosen ?? {})),
        })}
      </div>
    </fieldset>`;
}
