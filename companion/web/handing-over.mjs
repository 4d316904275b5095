/** @import {Context} from "../../foundry-module/scripts/ui/context.mjs" */

import { html, nothing } from "lit-html";
import { actionButton } from "../../foundry-module/scripts/ui/pieces/button.mjs";

/**
 * Something to paste elsewhere. Over plain HTTP there is no clipboard, so a click selects it too.
 * @param {Context} context
 * @param {string} label
 * @param {string} value
 */
export function copyField(context, label, value) {
  const { t, recall, remember } = context;
  const copied = recall("copied", "") === value;
  const copy = actionButton(context, {
    key: `copy:${label}`,
    label: t(copied ? "web.copied" : "web.copy"),
    name: t(copied ? "web.copied_this" : "web.copy_this", { what: label }),
    icon: copied ? "check" : undefined,
    local: true,
    run: () => navigator.clipboard.writeText(value).then(() => remember("copied", value)),
  });
  /** @param {{target: HTMLInputElement}} event */
  const select = ({ target }) => target.select();
  return html`
    <div class="cp-actions page-fields">
      <div class="cp-field cp-grow">
        <label>
          <span>${label}</span>
          <input type="text" readonly .value=${value} @focus=${select} @click=${select} />
        </label>
      </div>
      ${isSecureContext ? copy : nothing}
    </div>`;
}

/** @type {(context: Context, seconds: number) => unknown} Tells apart two that have one name. */
export function since({ t }, seconds) {
  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  return html`<small class="cp-line">${t("access.since", { date: dates.format(seconds * 1000) })}</small>`;
}

/** @param {Blob} file */
export async function base64(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
