/** @import {Text} from "#wire" */
/** @import {Context} from "./context.mjs" */
import { html, nothing } from "lit-html";
import { DEFAULT_ADDRESS } from "../link/address.mjs";
import { actionButton } from "./pieces/button.mjs";
import { textField } from "./pieces/fields.mjs";
import { draft, form } from "./pieces/form.mjs";

/** @type {(context: Context, state?: string) => unknown} */
export const statusTag = ({ status, t }, state = status.state) =>
  html`<span class="cp-tag cp-status" data-look=${state}>${t(`state.${state}`)}</span>`;

/**
 * Where the connection stands and, for a GM, the way to pair.
 * @param {Context} context
 * @param {{state: string, why: Text}} light  It knows more than the link's own status.
 * @param {{address?: string, pair?: (address: string, code: string) => Promise<unknown>,
 *   unpair?: () => unknown}} options
 */
export function connectionPanel(context, { state, why }, { address, pair, unpair }) {
  const { campaign, t, text } = context;
  const needsCode = ["unpaired", "offline", "refused"].includes(state);
  return html`
    <header class="cp-row">
      <h2 class="cp-title cp-grow">${campaign ?? t("name")}</h2>
      ${statusTag(context, state === "connected" ? "online" : state)}
    </header>
    <p role="status">${text(why)}</p>
    ${pair && needsCode ? pairingForm(context, pair, address || DEFAULT_ADDRESS) : nothing}
    ${
      unpair && state !== "unpaired"
        ? html`<div class="cp-actions">
            ${actionButton(context, { key: "unpair", label: t("pairing.unpair"), local: true, warning: t("pairing.unpair_warning"), run: unpair })}
          </div>`
        : nothing
    }`;
}

/**
 * @param {Context} context
 * @param {(address: string, code: string) => Promise<unknown>} pair
 * @param {string} [knownAddress]  Without it the form asks only for the code.
 */
export function pairingForm(context, pair, knownAddress) {
  const { t } = context;
  const { values, field, checked } = draft(
    context,
    "pairing",
    { address: knownAddress ?? "", code: "" },
    "pairing",
  );
  const { address, code } = values;
  /** @param {"address" | "code"} name */
  const box = (name) =>
    textField({ ...field(name), name, hint: t(`pairing.${name}_hint`), literal: true });
  return form(
    undefined,
    html`
      ${knownAddress ? box("address") : nothing}
      ${box("code")}
      <div class="cp-actions">
        ${actionButton(context, {
          key: "pair",
          label: t("pairing.pair"),
          icon: "link",
          look: "primary",
          submits: true,
          local: true,
          blocked: code.trim() ? null : { key: "ui.pairing.no_code" },
          run: () => checked(pair(address, code)).then(() => field("code").set("")),
        })}
      </div>`,
    "cp-stack cp-box",
  );
}
