/** @import {Context} from "../context.mjs" */
import { html } from "lit-html";

/**
 * @param {Context} context
 * @param {{character: string, name: string}} who
 */
export function portraitOf({ portrait }, { character, name }) {
  const source = portrait(character);
  return source
    ? html`<img class="cp-portrait" src=${source} alt="" />`
    : html`<span class="cp-portrait" aria-hidden="true">${[...name][0]}</span>`;
}
