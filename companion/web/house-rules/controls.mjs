/** @import {Form, Rule} from "./rule.mjs" */

import { html, nothing } from "lit-html";
import { keyFor } from "../../../foundry-module/scripts/ui/keys.mjs";
import { checkbox, dropdown } from "../../../foundry-module/scripts/ui/pieces/fields.mjs";
import { numberIn, orNone } from "../../../foundry-module/scripts/ui/pieces/form.mjs";
import { own } from "./edits.mjs";
import { entryName, fitsAKey, spaced } from "./rule.mjs";

/** Text longer than this by default gets a box of several lines. */
const LONGEST_LINE = 80;

/** @typedef {{target: HTMLInputElement}} Typing */

/**
 * The control for a rule that has one value.
 * @param {Form} form
 * @param {Rule} rule
 */
export function control(form, rule) {
  const { shape, label, value, set } = rule;
  if (shape.kind === "switch") {
    return html`<input type="checkbox" aria-label=${label} .checked=${value} @change=${() => set(!value)} />`;
  }
  if (shape.kind === "number") return convertingBox(form, rule);
  if (shape.kind === "set") return ticks(form, rule);
  const options = optionsFor(form, rule);
  if (!options) return shape.kind === "key" ? convertingBox(form, rule) : textBox(rule);
  return dropdown({ label, options, value: value ?? "", set: (key) => set(orEmpty(rule, key)) });
}

/**
 * A value as the form shows it.
 * @param {Form} form
 * @param {Rule} rule
 * @param {any} value
 * @returns {string}
 */
export function inWords(form, rule, value) {
  const { text } = form;
  if (typeof value === "boolean") return text({ key: value ? "rules.on" : "rules.off" });
  if (value === null || value.length === 0) return text({ key: "rules.nothing" });
  if (Array.isArray(value)) return text(value.map((each) => inWords(form, rule, each)));
  const plain = rule.shape.kind === "key" ? keyInWords(form, value) : text(value);
  const words = optionsFor(form, rule)?.find((each) => each.value === value)?.label ?? plain;
  return words.length > LONGEST_LINE ? `${words.slice(0, LONGEST_LINE)}…` : words;
}

/** @type {(form: Form, key: string) => string} */
const keyInWords = ({ tools }, key) => own(tools, key) ?? spaced(key);

/** @type {(rule: Rule, typed: string) => string | null} */
const orEmpty = ({ shape }, typed) => (shape.optional ? typed || null : typed);

/**
 * @param {Form} form
 * @param {Rule} rule
 */
function optionsFor({ rules, text, t }, { shape, value }) {
  if (shape.options) {
    return Object.entries(shape.options).map(([value, label]) => ({ value, label: text(label) }));
  }
  if (!shape.refers_to) return null;
  const table = shape.refers_to.split(".").reduce((within, key) => within[key], rules);
  const options = Object.entries(table)
    .filter(([, entry]) => entry !== null)
    .map(([key, entry]) => ({ value: key, label: entryName(key, entry) }));
  if (value && !table[value]) options.unshift({ value, label: t("no_longer_listed") });
  return shape.optional || shape.initial === "" ? orNone(t("rules.none"), options) : options;
}

/** @param {string} typed  What is no number stays text, for the service to find fault with. */
function readNumber(typed) {
  const number = numberIn(typed, null);
  return number === null || Number.isFinite(number) ? number : typed;
}

/**
 * A box for a number, or for a key, which is typed and shown as words.
 * @param {Form} form
 * @param {Rule} rule
 */
function convertingBox(form, rule) {
  const { recall, remember } = form;
  const { id, label, shape, value, set } = rule;
  const isNumber = shape.kind === "number";
  /** @param {string} typed */
  const read = (typed) =>
    isNumber ? readNumber(typed) : orEmpty(rule, fitsAKey(typed) ? keyFor(typed) : typed.trim());
  // "0.0" is on the way to "0.05", so it must not be tidied into "0".
  const typed = recall(`typed:${id}`, "");
  /** @param {Typing} event */
  function type({ target }) {
    remember(`typed:${id}`, target.value);
    set(read(target.value));
  }
  return html`
    <input
      type="text"
      inputmode=${isNumber ? "decimal" : nothing}
      autocomplete="off"
      aria-label=${label}
      .value=${read(typed) === (value ?? null) ? typed : keyInWords(form, String(value ?? ""))}
      @input=${type}
    />`;
}

/** @param {Rule} rule */
function textBox(rule) {
  const { label, value, usual, set } = rule;
  /** @param {Typing} event */
  const type = ({ target }) => set(orEmpty(rule, target.value));
  if (usual?.length > LONGEST_LINE) {
    return html`<textarea class="cp-prose" rows="5" aria-label=${label} .value=${value} @input=${type}></textarea>`;
  }
  return html`<input type="text" autocomplete="off" aria-label=${label} .value=${value ?? ""} @input=${type} />`;
}

/**
 * @param {Form} form
 * @param {Rule} rule
 */
function ticks(form, rule) {
  const options = optionsFor(form, rule) ?? [];
  const boxes = options.map(({ value, label }) =>
    checkbox({
      label,
      value: rule.value.includes(value),
      set(ticked) {
        const all = options.map((option) => option.value);
        rule.set(all.filter((key) => (key === value ? ticked : rule.value.includes(key))));
      },
    }),
  );
  return html`<div class="rule-ticks" role="group" aria-label=${rule.label}>${boxes}</div>`;
}
