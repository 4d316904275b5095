/** @import {Context, Panel} from "../../foundry-module/scripts/ui/context.mjs" */
/** @import {Session} from "./session.mjs" */

import { html, nothing } from "lit-html";
import { statusTag } from "../../foundry-module/scripts/ui/connection.mjs";
import { partyIn } from "../../foundry-module/scripts/ui/party.mjs";
import { actionButton } from "../../foundry-module/scripts/ui/pieces/button.mjs";
import { notice } from "../../foundry-module/scripts/ui/pieces/notice.mjs";
import { tabbed } from "../../foundry-module/scripts/ui/tabbed.mjs";
import { chooseTab, chosenTab } from "./navigation.mjs";
import { setupPage } from "./setup.mjs";
import { signIn, turnedAway } from "./sign-in.mjs";
import { createTabs } from "./tabs.mjs";

/**
 * The whole page: the way in for a stranger, and the campaign's tabs for everyone else.
 * @param {Session} session
 * @returns {Panel}
 */
export function page(session) {
  const tabs = createTabs(session);

  return (context) => {
    const { status, view, campaign, t } = context;
    if (session.isSettingUp) return setupPage(context, session);
    if (status.state === "unpaired" || status.state === "refused") return signIn(context, session);
    /** @param {string} tab */
    function choose(tab) {
      session.refusal = null; // it was of the link that opened the page
      chooseTab(tab);
      context.refresh();
    }
    const waiting = !session.isSample && view.campaign.foundry?.waiting;
    // The tab is drawn first, since that is when its forms say that they have edits.
    const tab = tabbed(
      context,
      tabs,
      // People come here mostly to start a rest or to answer one.
      { chosen: chosenTab(), choose },
      (panel) => html`
        ${turnedAway(context, session.refusal)}
        ${session.isSample && context.isGm ? sampleNotice(context, session) : nothing}
        ${panel}
        ${waiting ? html`<small>${t("web.waiting", { waiting })}</small>` : nothing}`,
    );
    const warnings = [
      context.unsaved.size && t("unsaved"),
      !(session.isVisiting || session.isSample) && t("web.sign_out_warning"),
    ];
    return html`
      <header class="cp-actions page-bar">
        <h1 class="cp-title cp-grow">${campaign ?? t("name")}</h1>
        ${statusTag(context)}
        ${actionButton(context, {
          key: "sign_out",
          label: t(session.isVisiting ? "web.end_visit" : "web.sign_out"),
          look: "quiet",
          local: true,
          warning: warnings.filter(Boolean).join(" "),
          run: () => session.signOut(),
        })}
        ${view.campaign.clock ? html`<small>${signedInAs(context)}</small>` : nothing}
      </header>
      ${tab}`;
  };
}

/**
 * The service knows a player only by their characters.
 * @param {Context} context
 */
function signedInAs({ view, isGm, t }) {
  if (isGm) return t("web.as_gm");
  const characters = partyIn(view).flatMap(({ mine, name }) => (mine ? [name] : []));
  return t(characters.length ? "web.as_player_of" : "web.as_player", { characters });
}

/**
 * @param {Context} context
 * @param {Session} session
 */
function sampleNotice(context, session) {
  const { t } = context;
  const leave = actionButton(context, {
    key: "own_campaign",
    label: t("sample.leave"),
    local: true,
    warning: context.unsaved.size ? t("unsaved") : undefined,
    run: () => session.setUp(),
  });
  const reset = actionButton(context, {
    key: "reset_sample",
    label: t("sample.reset"),
    warning: t("sample.reset_warning"),
    run: () => session.resetSample(),
  });
  return notice({
    title: t("sample.title"),
    body: t("sample.advice"),
    buttons: [leave, reset],
    icon: "sea",
    look: "question",
  });
}
