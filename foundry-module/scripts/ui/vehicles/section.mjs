import { html } from "lit-html";

/**
 * One part of a vehicle's sheet, under its heading.
 * @param {string} title
 * @param {unknown} body
 */
export const section = (title, body) => html`
  <section class="cp-stack" aria-label=${title}>
    <h3 class="cp-heading">${title}</h3>
    ${body}
  </section>`;
