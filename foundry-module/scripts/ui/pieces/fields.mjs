import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { icon } from "./icon.mjs";

/**
 * @template {string} [Key=string]
 * @typedef {{value: Key, label: string, note?: string, icon?: string}} Option
 */

/** @type {(mistake?: string, hint?: string) => unknown} What is said under a field. */
const notes = (mistake, hint) => html`
  ${mistake ? html`<small class="cp-refusal">${mistake}</small>` : nothing}
  ${hint ? html`<small>${hint}</small>` : nothing}`;

/** @typedef {(value: string, isTypedOn?: boolean) => void} SetWords */

/** @type {(set: SetWords) => (event: {target: {value: string}, data?: string}) => void} */
const typingInto =
  (set) =>
  ({ target: { value }, data }) =>
    set(value, data !== value);

/**
 * The caller keeps what was typed and hands it back as `value`, so a push cannot wipe it.
 * @param {{name: string, label: string, value: string, set: SetWords,
 *   hint?: string, mistake?: string, numeric?: boolean, literal?: boolean, guard?: () => void,
 *   key?: string}} field
 *   With `key`, the focus does not pass to another form's field that a push puts in its place.
 *   `guard` keeps typed words from being lost unasked, unless they are a code or a search.
 *   `literal` turns off a phone's corrections. A number is typed as text, since a browser reports
 *   a half-typed one as blank.
 */
export function textField({
  name,
  label,
  value,
  set,
  hint,
  mistake,
  numeric,
  literal,
  guard,
  key,
}) {
  if (!literal) guard?.();
  const field = html`
  <div class="cp-field">
    <label>
      <span>${label}</span>
      <input
        name=${name}
        type="text"
        inputmode=${numeric ? "decimal" : nothing}
        autocomplete="off"
        autocapitalize=${literal ? "off" : nothing}
        spellcheck=${!literal}
        aria-description=${mistake ?? hint ?? nothing}
        aria-invalid=${Boolean(mistake)}
        .value=${value}
        @input=${typingInto(set)}
      />
    </label>
    ${notes(mistake, hint)}
  </div>`;
  return html`${keyed(key, field)}`;
}

/**
 * @template {string} [Key=string]
 * @typedef {{label: string, value: string, set: (value: NoInfer<Key>) => void,
 *   options: Option<Key>[], unlisted?: string}} Choice
 */

/**
 * Like a checkbox, it goes back to `value` when a choice is not taken. It reads `unlisted` if that
 * has left its options, where a browser would show the first of them as chosen.
 * @template {string} Key
 * @param {Choice<Key>} choice
 */
export const dropdown = ({ label, value, set, options, unlisted }) => html`
  <select
    aria-label=${label}
    @change=${(/** @type {{target: {value: Key}}} */ { target }) => set(target.value)}
  >
    ${value && !options.some((each) => each.value === value) ? html`<option hidden .selected=${live(true)}>${unlisted}</option>` : nothing}
    ${options.map(
      (option) =>
        html`<option value=${option.value} .selected=${live(option.value === value)}>${option.label}</option>`,
    )}
  </select>`;

/**
 * A choice, or none once it has left its options.
 * @template {string} Key
 * @param {string} choice
 * @param {Option<Key>[]} options
 */
export const offered = (choice, options) =>
  options.find(({ value }) => value === choice)?.value ?? "";

/**
 * Radio buttons that look like tiles. They need a form around them to keep two panels apart.
 * @template {string} Key
 * @param {Choice<Key>} choice
 */
export const tiles = ({ label, value, set, options }) => html`
  <fieldset class="cp-fieldset">
    <legend class="cp-heading">${label}</legend>
    <div class="cp-tiles">
      ${options.map(
        (option) => html`
          <label class="cp-tile">
            <input
              type="radio"
              name=${label}
              value=${option.value}
              .checked=${option.value === value}
              @change=${() => set(option.value)}
            />
            ${option.icon ? icon(option.icon) : nothing}
            <b>${option.label}</b>
            ${option.note ? html`<small>${option.note}</small>` : nothing}
          </label>`,
      )}
    </div>
  </fieldset>`;

/**
 * A dropdown under its label.
 * @template {string} Key
 * @param {Choice<Key>} choice
 */
export const selectField = (choice) => html`
  <div class="cp-field">
    <label><span>${choice.label}</span>${dropdown(choice)}</label>
  </div>`;

/**
 * @param {{label: string, value?: boolean, set: (value: boolean) => void, mixed?: boolean}} box
 *   It is `mixed` when it stands for several things that differ.
 */
export const checkbox = ({ label, value, set, mixed }) => html`
  <label class="cp-row">
    <input type="checkbox" .checked=${live(value)} .indeterminate=${mixed} @change=${() => set(!value)} />
    <span>${label}</span>
  </label>`;

/**
 * @param {{label: string, hint: string, value: string, set: SetWords,
 *   mistake?: string}} field
 */
export const proseField = ({ label, hint, value, set, mistake }) => html`
  <div class="cp-field">
    <label>
      <span>${label}</span>
      <textarea
        class="cp-prose"
        rows="4"
        aria-description=${mistake ?? hint}
        aria-invalid=${Boolean(mistake)}
        .value=${value}
        @input=${typingInto(set)}
      ></textarea>
    </label>
    ${notes(mistake, hint)}
  </div>`;
