/** @import {Context} from "../context.mjs" */
/** @import {Option} from "./fields.mjs" */
import { html } from "lit-html";

/**
 * A form whose fields are kept under one key of the panel's memory.
 * @template {object} Fields
 * @param {Context} context
 * @param {string} key
 * @param {Fields} initial
 * @param {string} labels
 */
export function draft({ recall, remember, t }, key, initial, labels) {
  const values = () => ({ ...initial, ...recall(key, {}) });
  return {
    values: values(),
    clear: () => remember(key, {}),
    /**
     * @template {keyof Fields & string} Name
     * @param {Name} name  Its label is the string `ui.<labels>.<name>`, unless one is given.
     * @param {string} [label]
     */
    field: (name, label = t(`${labels}.${name}`)) => ({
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
 * @template {object} Fields
 * @param {Fields} fields
 */
export const filled = (fields) =>
  /** @type {{[Name in keyof Fields]: Exclude<Fields[Name], "">}} */ (
    Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== ""))
  );

/** @type {(typed: string) => number | ""} */
export const numberIn = (typed) => (typed === "" ? "" : Number(typed));

/**
 * @template {string} Key
 * @param {string} label  What choosing nothing is called.
 * @param {Option<Key>[]} options
 * @returns {Option<Key | "">[]}
 */
export const orNone = (label, options) => [{ value: "", label }, ...options];
