/** @import {Context} from "../../foundry-module/scripts/ui/context.mjs" */

import { html, nothing } from "lit-html";
import { actionButton } from "../../foundry-module/scripts/ui/pieces/button.mjs";

/**
 * A button for what cannot be undone. It says what will happen, and asks again.
 * @param {Context} context
 * @param {{key: string, label: string, name: string, warning: string, run: () => Promise<unknown>}} button
 */
export function confirmedButton(context, { key, label, name, warning, run }) {
  const { t, recall, remember } = context;
  const isAsking = recall("confirming", "") === key;
  const close = () => remember("confirming", "");
  const question = () => html`
    <div class="cp-offer cp-actions">
      <p class="cp-grow" role="alert">${warning}</p>
      ${actionButton(context, {
        key: `${key}:yes`,
        label: t("web.confirm"),
        look: "danger",
        run: () => run().then(close),
      })}
      ${actionButton(context, { key: `${key}:no`, label: t("web.keep"), local: true, run: close })}
    </div>`;
  return html`
    ${actionButton(context, { key, label, name, look: "quiet", run: () => remember("confirming", key) })}
    ${isAsking ? question() : nothing}`;
}
