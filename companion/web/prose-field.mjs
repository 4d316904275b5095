import { html } from "lit-html";

/** @param {{label: string, hint: string, value: string, set: (value: string) => void}} field */
export const proseField = ({ label, hint, value, set }) => html`
  <div class="cp-field">
    <label>
      <span>${label}</span>
      <textarea
        class="page-prose"
        rows="4"
        aria-description=${hint}
        .value=${value}
        @input=${(/** @type {{target: HTMLTextAreaElement}} */ { target }) => set(target.value)}
      ></textarea>
    </label>
    <small>${hint}</small>
  </div>`;
