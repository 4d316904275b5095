/** @import {Context, Panel} from "../../../foundry-module/scripts/ui/context.mjs" */
/** @import {IssuedToken, ScriptToken} from "#wire" */
/** @import {Session} from "../session.mjs" */

import { html, nothing } from "lit-html";
import { actionButton } from "../../../foundry-module/scripts/ui/pieces/button.mjs";
import { disclosure } from "../../../foundry-module/scripts/ui/pieces/disclosure.mjs";
import { textField } from "../../../foundry-module/scripts/ui/pieces/fields.mjs";
import { draft, form } from "../../../foundry-module/scripts/ui/pieces/form.mjs";
import { readOnlyNotice } from "../../../foundry-module/scripts/ui/pieces/notice.mjs";
import { Preview } from "../../../foundry-module/scripts/ui/preview.mjs";
import { copyField } from "../handing-over.mjs";
import { keepAsking } from "../keep-asking.mjs";
import { PairingCodes } from "./codes.mjs";
import { HomeNetwork } from "./home-network.mjs";
import { personalLinks } from "./links.mjs";
import { MANIFEST_ADDRESS, PUBLIC_ADDRESS } from "./manifest.mjs";
import { tokenList } from "./tokens.mjs";

const ASK_AGAIN_MS = 3_000;

/**
 * Who can get in, and the ways to let in Foundry, a player or a script.
 * @param {Session} session
 * @returns {Panel}
 */
export function accessPage(session) {
  const access = new Preview("access.list");
  const askAgainSoon = keepAsking(access, ASK_AGAIN_MS);
  const codes = new PairingCodes(session);
  const checkCodesSoon = keepAsking(codes, ASK_AGAIN_MS);
  const home = new HomeNetwork(session);

  return (outer) => {
    // Tokens are in no view, so no push says that the list has changed.
    /** @type {Context} */
    const context = {
      ...outer,
      send: (name, args) => outer.send(name, args).finally(() => access.askAgain()),
    };
    askAgainSoon(outer);
    access.follow(outer, {});
    checkCodesSoon(outer);
    codes.follow(outer);
    home.follow(outer);
    const { tokens = [], players = [] } = access.answer ?? {};
    return html`
      ${readOnlyNotice(context)}
      <h2 class="cp-title">${context.t("tab.access")}</h2>
      ${session.isSample ? nothing : connectFoundry(context, codes)}
      ${personalLinks(context, players, tokens, home)}
      ${tokenList(context, tokens, players, session.credentials?.token_id)}
      ${scriptToken(context, session, tokens)}
      ${session.isSample ? nothing : anotherCampaign(context, session, codes)}`;
  };
}

/**
 * @param {Context} context
 * @param {PairingCodes} codes
 */
function connectFoundry(context, { shown }) {
  const { t, send } = context;
  const code = shown.get("");
  return html`
    <section class="cp-stack">
      <h3 class="cp-heading">${t("access.foundry")}</h3>
      <ol class="cp-box page-steps">
        <li class="cp-stack">
          <p>${t("access.install")}</p>
          ${copyField(context, t("access.module_address"), MANIFEST_ADDRESS)}
        </li>
        <li class="cp-stack">
          <p>${t("access.pair")}</p>
          ${copyField(context, t("pairing.address"), PUBLIC_ADDRESS)}
          ${code ? copyField(context, t("pairing.code"), code) : nothing}
          <div class="cp-actions">
            ${actionButton(context, {
              key: "code",
              label: t("access.get_code"),
              icon: "link",
              look: code ? undefined : "primary",
              run: async () => shown.set("", (await send("access.pairing_code", {})).code ?? ""),
            })}
            <small class="cp-grow">${t("access.code_hint")}</small>
          </div>
        </li>
      </ol>
    </section>`;
}

/**
 * @param {Context} context
 * @param {Session} session
 * @param {IssuedToken[]} tokens
 */
function scriptToken(context, session, tokens) {
  const { t, recall, remember } = context;
  const { values, field, submit } = draft(context, "script", { name: "" }, "");
  const { name } = values;
  const made = recall("script.token", /** @type {ScriptToken} */ ({}));
  const token = tokens.some(({ id }) => id === made.id) && made.token;
  const fields = html`
      ${textField({ ...field("name", t("access.script_name")), hint: t("access.script_hint") })}
      <div class="cp-actions">
        ${actionButton(context, {
          key: "script",
          label: t("access.make_token"),
          submits: true,
          blocked: name.trim() ? null : { key: "ui.access.no_script_name" },
          run: async () => remember("script.token", await submit("access.script_token", { name })),
        })}
      </div>
      ${token ? copyField(context, t("access.campaign_id"), session.credentials?.campaign ?? "") : nothing}
      ${token ? copyField(context, t("access.token"), token) : nothing}`;
  return disclosure(
    context,
    { key: "script", summary: t("access.script"), look: "cp-more" },
    form(undefined, fields),
  );
}

/**
 * @param {Context} context
 * @param {Session} session
 * @param {PairingCodes} codes
 */
function anotherCampaign(context, session, { shown }) {
  const { t } = context;
  const { values, field, sending } = draft(context, "another", { name: "" }, "setup");
  const made = [...shown].filter(([name]) => name);
  const fields = html`
      ${textField({ ...field("name"), hint: t("access.another_hint") })}
      <div class="cp-actions">
        ${actionButton(context, {
          key: "another",
          label: t("setup.create"),
          submits: true,
          blocked: values.name.trim() ? null : { key: "ui.setup.no_name" },
          run: async () =>
            shown.set(values.name, await sending(() => session.makeCampaign(values.name))),
        })}
      </div>
      ${made.map(([name, code]) => copyField(context, t("access.another_code", { name }), code))}`;
  return disclosure(
    context,
    { key: "another", summary: t("access.another"), look: "cp-more" },
    form(undefined, fields),
  );
}
