/** @import {Context} from "../context.mjs" */
import { html } from "lit-html";
import { disclosure } from "../pieces/disclosure.mjs";
import { form } from "../pieces/form.mjs";

/**
 * A form that stays out of the way until its title is opened.
 * @param {Context} context
 * @param {string} key
 * @param {string} title
 * @param {unknown} fields
 */
export function foldedForm(context, key, title, fields) {
  const summary = html`<b class="cp-grow">${title}</b>`;
  return html`
    <div class="cp-box">
      ${disclosure(context, { key, summary, look: "cp-tie" }, form(title, fields))}
    </div>`;
}
