/** @import {Text} from "#wire" */
/** @import {Reader} from "../context.mjs" */
import { html, svg } from "lit-html";
import { percent } from "../wording.mjs";

/** Beyond this many, pips can no longer be counted at a glance. */
const MOST_PIPS = 12;

/** @typedef {[look: string, amount: number][]} Parts */

/**
 * A bar filled from the left by each part in turn. It is SVG because attributes can size it,
 * where a strict content security policy forbids inline styles.
 * @param {Parts} parts
 * @param {number} max
 * @param {string} label  Says in words what the bar shows.
 * @param {number[]} [ticks]
 */
export function meter(parts, max, label, ticks = []) {
  /** @param {number} amount */
  const share = (amount) => `${max > 0 ? (100 * Math.max(amount, 0)) / max : 0}%`;
  let filled = 0;
  const bars = parts.map(([look, amount]) => {
    const start = filled;
    filled += Math.max(amount, 0);
    return svg`<rect data-look=${look} x=${share(start)} width=${share(amount)} height="100%" />`;
  });
  const lines = ticks.map((tick) => svg`<line x1=${share(tick)} x2=${share(tick)} y2="100%" />`);
  return html`<svg class="cp-meter" role="img" aria-label=${label}>${bars}${lines}</svg>`;
}

/**
 * A row of pips, one for each step.
 * @param {Parts} parts
 * @param {number} max
 * @param {string} label
 */
export function track(parts, max, label) {
  if (max > MOST_PIPS) return meter(parts, max, label);
  const looks = parts.flatMap(([look, amount]) => Array.from({ length: amount }, () => look));
  return html`
    <span class="cp-track" role="img" aria-label=${label}>
      ${Array.from({ length: max }, (_, step) => html`<i data-look=${looks[step] ?? "empty"}></i>`)}
    </span>`;
}

/**
 * @param {Reader} reader
 * @param {{text: Text, chance: number}[]} results
 */
export const odds = ({ text }, results) => html`
  <ul class="cp-odds">
    ${results.map(
      (result) => html`
        <li>
          <b>${text(percent(result.chance))}</b>
          ${meter([["held", result.chance]], 1, text(percent(result.chance)))}
          <span>${text(result.text)}</span>
        </li>`,
    )}
  </ul>`;
