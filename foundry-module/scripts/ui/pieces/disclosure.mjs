/** @import {Reader} from "../context.mjs" */
import { html } from "lit-html";

/**
 * Something that opens into its working. Whether it is open follows `key`, not its place in a list.
 * Once open it stays so until the user closes it, whatever becomes of `open`.
 * @param {Reader} reader
 * @param {{key: string, summary: unknown, look?: string, open?: boolean}} options
 * @param {unknown} working
 */
export function disclosure(
  { recall, remember },
  { key, summary, look = "", open = false },
  working,
) {
  const isOpen = recall(`open:${key}`, open);
  /** @param {{target: HTMLDetailsElement}} event */
  const toggled = ({ target }) => remember(`open:${key}`, target.open);
  return html`
    <details class="cp-disclosure ${look}" ?open=${isOpen} @toggle=${toggled}>
      <summary>${summary}</summary>
      <div class="cp-working">${working}</div>
    </details>`;
}

/**
 * The lines of a sum, or any other list of named figures.
 * @param {[name: string, figure: unknown][]} lines
 */
export const ledger = (lines) => html`
  <dl class="cp-ledger">
    ${lines.map(([name, figure]) => html`<div><dt>${name}</dt><dd>${figure}</dd></div>`)}
  </dl>`;
