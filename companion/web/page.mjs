/** @import {Context, Panel} from "../../foundry-module/scripts/ui/context.mjs" */
/** @import {Session} from "./session.mjs" */
import { pairingForm, statusTag } from "../../foundry-module/scripts/ui/connection.mjs";
import { languagesPage } from "../../foundry-module/scripts/ui/languages/page.mjs";
import { actionButton } from "../../foundry-module/scripts/ui/pieces/button.mjs";
import { restTracker } from "../../foundry-module/scripts/ui/rests/tracker.mjs";
import { skillsPage } from "../../foundry-module/scripts/ui/skills/page.mjs";
import { fleet } from "../../foundry-module/scripts/ui/vehicles/fleet.mjs";
import { html, nothing } from "../../foundry-module/vendor/lit-html.js";
import { cataloguePanel } from "./catalogue.mjs";

/**
 * The whole page: the way in for a stranger, and the campaign's tabs for everyone else.
 * @param {Session} session
 * @returns {Panel}
 */
export function page(session) {
  /** @type {Record<string, Panel>} Each is named by the string `ui.web.<key>`. */
  const tabs = {
    rests: restTracker(),
    skills: skillsPage(),
    languages: languagesPage(),
    vehicles: fleet({}, cataloguePanel()),
  };

  return (context) => {
    const { status, view, campaign, recall, t } = context;
    if (status.state === "unpaired" || status.state === "refused") return door(context, session);
    const names = Object.keys(tabs);
    const current = recall("tab", names[0]);
    const waiting = view.campaign.foundry?.waiting;
    return html`
      <header class="cp-row page-bar">
        <h1 class="cp-title cp-grow">${campaign ?? t("name")}</h1>
        ${statusTag(context)}
        ${actionButton(context, {
          key: "sign_out",
          label: t("web.sign_out"),
          look: "quiet",
          local: true,
          run: () => session.signOut(),
        })}
      </header>
      ${names.length > 1 ? tabBar(context, names, current) : nothing}
      ${tabs[current](context)}
      ${waiting ? html`<small>${t("web.waiting", { waiting })}</small>` : nothing}`;
  };
}

/**
 * @param {Context} context
 * @param {string[]} names
 * @param {string} current
 */
const tabBar = (context, names, current) => html`
  <nav class="cp-actions" aria-label=${context.t("web.sections")}>
    ${names.map((name) =>
      actionButton(context, {
        key: `tab:${name}`,
        label: context.t(`web.${name}`),
        pressed: name === current,
        local: true,
        run: () => context.remember("tab", name),
      }),
    )}
  </nav>`;

/**
 * @param {Context} context
 * @param {Session} session
 */
function door(context, session) {
  const { status, t, text } = context;
  const turnedAway = session.refusal ?? status.reason;
  return html`
    <div class="cp-form page-door">
      <img src="companion/web/icon.svg" alt="" />
      <h1 class="cp-title">${t("name")}</h1>
      <p>${t("web.welcome")}</p>
      ${turnedAway ? html`<div><p class="cp-refusal" role="alert">${text(turnedAway)}</p></div>` : nothing}
      ${pairingForm(context, (_address, code) => session.pair(code))}
    </div>`;
}
