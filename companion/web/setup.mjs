/** @import {DatedCampaign} from "#wire" */
/** @import {Context} from "../../foundry-module/scripts/ui/context.mjs" */
/** @import {Credentials, Session} from "./session.mjs" */

import { html, nothing } from "lit-html";
import { actionButton } from "../../foundry-module/scripts/ui/pieces/button.mjs";
import { textField } from "../../foundry-module/scripts/ui/pieces/fields.mjs";
import { draft } from "../../foundry-module/scripts/ui/pieces/form.mjs";
import { since } from "./handing-over.mjs";
import { chooseTab } from "./navigation.mjs";
import { masthead } from "./sign-in.mjs";

/**
 * Where a set-up link leads: a new campaign, the sample, or a campaign whose GM is locked out.
 * @param {Context} context
 * @param {Session} session
 */
export function setupPage(context, session) {
  const { t } = context;
  const { setup } = session;
  const { values, field, checked, clear } = draft(context, "campaign", { name: "" }, "setup");

  /** @type {(tab: string, pairing: Promise<Credentials>) => Promise<void>} */
  async function enter(tab, pairing) {
    const credentials = await pairing;
    clear();
    chooseTab(tab);
    session.signIn(credentials);
  }

  /** @param {DatedCampaign} campaign */
  const existing = ({ id, name, created_at }) => html`
    <li class="cp-actions">
      <span class="cp-grow"><b>${name}</b>${since(context, created_at)}</span>
      ${actionButton(context, {
        key: `open:${id}`,
        label: t("setup.open"),
        name: t("setup.open_this", { name }),
        local: true,
        run: () => enter("access", setup.spend("setup/open", { campaign: id })),
      })}
    </li>`;

  return html`
    <div class="cp-form page-sign-in">
      ${masthead(context, t("setup.welcome"))}
      ${
        setup.campaigns.length
          ? html`<section class="cp-stack">
              <h2 class="cp-heading">${t("setup.existing")}</h2>
              <ul class="cp-roster page-list">${setup.campaigns.map(existing)}</ul>
            </section>`
          : nothing
      }
      <form class="cp-stack cp-box">
        <h2 class="cp-heading">${t("setup.own")}</h2>
        ${textField({ ...field("name", t("setup.name")), name: "name", hint: t("setup.name_hint") })}
        <div class="cp-actions">
          ${actionButton(context, {
            key: "create",
            label: t("setup.create"),
            look: "primary",
            submits: true,
            local: true,
            blocked: values.name ? null : { key: "ui.setup.no_name" },
            run: () => enter("access", checked(setup.spend("setup/create", values))),
          })}
        </div>
      </form>
      <section class="cp-stack cp-box">
        <h2 class="cp-heading">${t("setup.try")}</h2>
        <p>${t("setup.sample_hint")}</p>
        <div class="cp-actions">
          ${actionButton(context, {
            key: "sample",
            label: t("setup.sample"),
            icon: "sea",
            local: true,
            run: () => enter("voyages", setup.sample()),
          })}
        </div>
      </section>
    </div>`;
}
