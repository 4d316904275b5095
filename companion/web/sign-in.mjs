/** @import {Text} from "#wire" */
/** @import {Context} from "../../foundry-module/scripts/ui/context.mjs" */
/** @import {Session} from "./session.mjs" */

import { html, nothing } from "lit-html";
import { pairingForm } from "../../foundry-module/scripts/ui/connection.mjs";
import { actionButton } from "../../foundry-module/scripts/ui/pieces/button.mjs";

const ICON = document.querySelector("link[rel=icon]")?.getAttribute("href");

/**
 * All that a stranger sees.
 * @param {Context} context
 * @param {Session} session
 */
export function signIn(context, session) {
  const { status, t } = context;
  // A visit outlasts its link, and a reload too, though the browser's own sign-in still works.
  const back = {
    key: "sign_out",
    label: t("web.end_visit"),
    local: true,
    run: () => (session.isVisiting ? session.signOut() : session.open()),
  };
  return html`
    <div class="cp-form page-sign-in">
      ${masthead(context, t("web.welcome"))}
      ${turnedAway(context, (session.credentials && status.reason) || (session.refusal ?? status.reason))}
      ${session.isVisiting || session.isTrying ? html`<div class="cp-actions">${actionButton(context, back)}</div>` : nothing}
      ${pairingForm(context, (_address, code) => session.pair(code))}
    </div>`;
}

/**
 * @param {Context} context
 * @param {string} welcome
 */
export const masthead = ({ t }, welcome) => html`
  <img src=${ICON} alt="" />
  <h1 class="cp-title">${t("name")}</h1>
  <p>${welcome}</p>`;

/**
 * @param {Context} context
 * @param {Text | null} reason
 */
export const turnedAway = ({ text }, reason) =>
  reason ? html`<div><p class="cp-refusal" role="alert">${text(reason)}</p></div>` : nothing;
