/** @import {CharacterLanguages, LanguagePreview, LanguageRow} from "#wire" */
/** @import {Context} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { filled } from "../pieces/form.mjs";
import { Preview } from "../preview.mjs";
import { signed } from "../wording.mjs";
import { cautions, nameOf, RANKS, refusalOf, say, sendButton } from "./choices.mjs";
import { pushChoices, pushForm } from "./push.mjs";
import { rulingForm } from "./ruling.mjs";
import { tradeOffer } from "./trade.mjs";

/** @typedef {{character: string, language: string}} Subject */

/** All that can be done with the language that is open. */
export function languageDetail() {
  // One each, so that none shows another's prices.
  /** @type {Map<string, Preview<"language.preview">>} */
  const previews = new Map();

  /** @type {(context: Context, linguist: CharacterLanguages, language: string, row: LanguageRow) => unknown} */
  return (context, linguist, language, row) => {
    const subject = { character: linguist.character, language };
    const preview = previews.get(language) ?? new Preview("language.preview");
    previews.set(language, preview);
    const choices = pushChoices(context, linguist, language);
    preview.follow(context, { ...subject, ...filled(choices.terms) });
    const offers = preview.answer;
    return html`
      <div class="cp-stack cp-language-detail">
        <p class="cp-guide">${say(context, `guide.${row.rank}`)}</p>
        ${refusalOf(context, preview)}
        ${offers ? purchases(context, subject, row, offers, linguist.choices > 0) : nothing}
        ${offers ? pushForm(context, subject, row, offers.push, choices) : nothing}
        ${offers?.trade ? tradeOffer(context, subject, row, offers.trade) : nothing}
        ${context.isGm ? rulingForm(context, subject, row) : nothing}
      </div>`;
  };
}

/**
 * Each price stands beside what it would unlock and waste, as nothing is refunded.
 * @param {Context} context
 * @param {Subject} subject
 * @param {LanguageRow} row
 * @param {LanguagePreview} offers
 * @param {boolean} hasChoice
 */
function purchases(context, subject, row, offers, hasChoice) {
  const { purchases, dialects, lift, choose_blocked, choose_wasted } = offers;
  /** @type {(what: unknown, button: unknown) => unknown} */
  const line = (what, button) =>
    html`<li class="cp-actions"><span class="cp-grow">${what}</span>${button}</li>`;
  /** @type {(points: number, more: object, blocked: LanguagePreview["choose_blocked"]) => unknown} */
  const invest = (points, more, blocked) =>
    sendButton(
      context,
      say(context, "invest", { points }),
      "language.invest",
      { ...subject, points, ...more },
      { blocked },
    );

  const lines = purchases.map(({ points, rank, bonus, unlocked, wasted, blocked }) => {
    const reached = rank
      ? say(context, "reach", { rank: nameOf(context, "rank", rank), bonus: signed(bonus) })
      : say(context, "part_way");
    const gains = unlocked.map(
      (gain) => html`<small class="cp-line">${context.text(gain)}</small>`,
    );
    return line(html`${reached}${gains}${cautions(context, wasted)}`, invest(points, {}, blocked));
  });
  for (const { dialect, name, missing, ranks_lost, blocked } of dialects) {
    const state = say(context, missing ? "dialect_unlearned" : "dialect_learned", {
      name,
      missing,
      ranks_lost,
    });
    const idle = missing && row.rank === RANKS[0] ? [{ key: "ui.languages.dialect_idle" }] : [];
    lines.push(
      line(
        html`${state}${cautions(context, idle)}`,
        missing ? invest(1, { dialect }, blocked) : nothing,
      ),
    );
  }
  if (lift) {
    const label = say(context, "pay", { points: lift.points });
    const button = sendButton(context, label, "language.lift", subject, { blocked: lift.blocked });
    lines.push(line(html`${say(context, "lift")}${cautions(context, lift.wasted)}`, button));
  }
  const highest = purchases.at(-1);
  if (hasChoice && highest?.rank) {
    const label = say(context, "choice.take");
    const button = sendButton(context, label, "language.choose", subject, {
      blocked: choose_blocked,
    });
    const offer = say(context, "choice.offer", { rank: nameOf(context, "rank", highest.rank) });
    lines.push(line(html`${offer}${cautions(context, choose_wasted)}`, button));
  }
  if (!lines.length) return nothing;
  return html`<h4 class="cp-heading">${say(context, "learn")}</h4><ul class="cp-offers">${lines}</ul>`;
}
