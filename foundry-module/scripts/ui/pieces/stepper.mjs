/** @import {Reader} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { icon } from "./icon.mjs";

/**
 * A count from 0 up, changed one at a time. It sends nothing, so every click counts.
 * @param {Reader} reader
 * @param {{name: string, value: number, set: (value: number) => void, noMore: string | false}} count
 *   `noMore` says why it cannot rise.
 */
export function stepper({ t, recall, remember }, { name, value, set, noMore }) {
  /** @type {(to: number, blocked: string | false) => void} A phone has no tooltips. */
  function press(to, blocked) {
    remember("overstepped", blocked && to > 0 && name);
    if (!blocked) set(to);
  }
  /** @type {(sign: string, to: number, blocked: string | false) => unknown} */
  const step = (sign, to, blocked) => html`
    <button
      type="button"
      class="cp-button"
      title=${blocked || nothing}
      aria-label=${t(`stepper.${sign}`, { name })}
      aria-disabled=${Boolean(blocked)}
      @click=${() => press(to, blocked)}
    >${icon(sign)}</button>`;
  return html`
    <span class="cp-stepper">
      ${step("minus", value - 1, value === 0 && t("stepper.at_zero"))}
      <output>${value}</output>
      ${step("plus", value + 1, noMore)}
    </span>
    ${noMore && recall("overstepped", "") === name ? html`<p class="cp-refusal" role="alert">${noMore}</p>` : nothing}`;
}
