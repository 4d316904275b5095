/** @import {CharacterLanguages, LanguageRow, LanguageTradeOffer} from "#wire" */
/** @import {Context} from "../context.mjs" */
/** @import {Subject} from "./language.mjs" */
import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { notice } from "../pieces/notice.mjs";
import { sendFrom } from "../pieces/result.mjs";
import { say, sendButton } from "./choices.mjs";

/**
 * @param {Context} context
 * @param {CharacterLanguages} linguist
 */
export function choiceNotice(context, { character, choices }) {
  if (!choices) return nothing;
  return notice({
    title: say(context, "choice.title", { choices }),
    body: say(context, "choice.hint"),
    look: "question",
    icon: "plus",
    buttons: takings(context, { character }),
  });
}

/**
 * A language is gone once traded, so the player is asked first.
 * @param {Context} context
 * @param {Subject} subject
 * @param {LanguageRow} row
 * @param {LanguageTradeOffer} trade
 */
export function tradeOffer(context, subject, { name }, { blocked, needs_approval, asked }) {
  if (asked && needs_approval) return html`<p>${say(context, "trade.asked")}</p>`;
  if (needs_approval) {
    const ask = sendButton(context, say(context, "trade.ask"), "language.ask_to_trade", subject, {
      blocked,
    });
    return html`<div class="cp-actions">${ask}</div>`;
  }
  const key = `languages:trading:${subject.language}`;
  const close = () => context.remember(key, false);
  if (!context.recall(key, false)) {
    const run = () => context.remember(key, true);
    const label = say(context, "trade.begin");
    return html`<div class="cp-actions">${actionButton(context, { key, label, blocked, run })}</div>`;
  }
  return notice({
    title: say(context, "trade.question", { language: name }),
    body: say(context, "trade.warning"),
    buttons: [
      ...takings(context, subject, close),
      actionButton(context, { key, label: context.t("cancel"), local: true, run: close }),
    ],
  });
}

/**
 * @param {Context} context
 * @param {{character: string, language?: string}} what
 * @param {() => void} [after]
 */
function takings(context, what, after) {
  const terms = context.view.campaign.languages?.trade;
  return /** @type {const} */ (["points", "dice"]).map((take) =>
    actionButton(context, {
      key: `trade:${what.language}:${take}`,
      label: say(context, `trade.${take}`, { ...terms }),
      run: () => sendFrom(context, "trade", "language.trade", { ...what, take }).then(after),
    }),
  );
}
