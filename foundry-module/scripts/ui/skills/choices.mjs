/** @import {Context} from "../context.mjs" */
/** @import {Option} from "../pieces/fields.mjs" */
import { html } from "../../../vendor/lit-html.js";

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha", "hon"];

/**
 * A form whose fields are kept under one key of the panel's memory.
 * @template {Record<string, unknown>} Fields
 * @param {Context} context
 * @param {string} key
 * @param {Fields} initial
 */
export function draft({ recall, remember, t }, key, initial) {
  const values = () => ({ ...initial, ...recall(key, {}) });
  return {
    values: values(),
    clear: () => remember(key, {}),
    /**
     * @template {keyof Fields & string} Name
     * @param {Name} name  Its label is the string `ui.skills.field.<name>`, unless one is given.
     * @param {string} [label]
     */
    field: (name, label = t(`skills.field.${name}`)) => ({
      name: `companion-${name}`,
      label,
      value: values()[name],
      set: (/** @type {Fields[Name]} */ value) =>
        remember(key, { ...recall(key, {}), [name]: value }),
    }),
  };
}

/**
 * A form of its own keeps these fields out of the character sheet's.
 * @param {string} label
 * @param {unknown} fields
 */
export const form = (label, fields) => html`
  <form class="cp-stack" aria-label=${label} @submit=${(/** @type {Event} */ event) => event.preventDefault()}>
    ${fields}
  </form>`;

/**
 * A command's arguments, without those left blank.
 * @param {Record<string, unknown>} fields
 */
export const filled = (fields) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== ""));

/** @param {string} typed */
export const numberIn = (typed) => (typed === "" ? "" : Number(typed));

/**
 * @param {Context} context
 * @param {string} skill
 */
export const skillName = ({ view, text }, skill) =>
  text(view.campaign.rules?.skills[skill]?.name ?? skill);

/**
 * @param {Context} context
 * @param {number} level
 */
export const levelName = ({ view, text }, level) =>
  view.campaign.skills?.levels[level - 1]?.name ?? text({ key: "skill.untrained" });

/** @param {Context} context */
export const skillOptions = (context) =>
  Object.keys(context.view.campaign.rules?.skills ?? {}).map((value) => ({
    value,
    label: skillName(context, value),
  }));

/** @param {Context} context */
export const abilityOptions = ({ text }) =>
  ABILITIES.map((value) => ({ value, label: text({ key: `ability.${value}` }) }));

/**
 * @param {Context} context
 * @param {string[]} characters
 */
export const characterOptions = ({ view }, characters) =>
  characters.map((value) => ({ value, label: view.characters[value]?.name ?? value }));

/**
 * Options named by the strings `ui.skills.<kind>.<value>`.
 * @param {Context} context
 * @param {string} kind
 * @param {string[]} values
 */
export const namedOptions = ({ t }, kind, values) =>
  values.map((value) => ({ value, label: t(`skills.${kind}.${value || "none"}`) }));

/**
 * @param {string} label  What choosing nothing is called.
 * @param {Option[]} options
 */
export const orNone = (label, options) => [{ value: "", label }, ...options];

/** @param {Context} context */
export const modeOptions = (context) =>
  namedOptions(context, "mode", ["", "advantage", "disadvantage"]);

/** @param {Context} context */
export const visibilityOptions = (context) =>
  namedOptions(context, "visibility", ["public", "gm", "blind"]);
