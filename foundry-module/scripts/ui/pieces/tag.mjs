import { html } from "lit-html";

/**
 * @param {string} label
 * @param {"plain" | "open" | "success" | "failure"} [look]
 */
export const tag = (label, look = "plain") =>
  html`<span class="cp-tag" data-look=${look}>${label}</span>`;
