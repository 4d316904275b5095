/** @import {CharacterLanguages} from "#wire" */
/** @import {Context, Panel} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { notice, readOnlyNotice } from "../pieces/notice.mjs";
import { resultAt, sendFrom } from "../pieces/result.mjs";
import { aidsOf, giftsForm } from "./aids.mjs";
import { fold, say, visibilityFor } from "./choices.mjs";
import { familyList } from "./families.mjs";
import { planner } from "./planner.mjs";
import { questionsAbout } from "./questions.mjs";
import { studyCard } from "./study.mjs";
import { choiceNotice } from "./trade.mjs";

/**
 * One character's languages.
 * @param {string} character
 * @param {{enlist?: () => unknown}} [host]  `enlist` brings in a creature that no player owns.
 * @returns {Panel}
 */
export function languagesTab(character, { enlist } = {}) {
  const families = familyList();
  const plan = planner();

  return (context) => {
    const linguist = context.view.languages[character];
    if (!linguist) return context.readOnly ? readOnlyNotice(context) : notInPlay(context, enlist);
    const { begun, others } = families(context, linguist);
    return html`
      ${readOnlyNotice(context)}
      <header class="cp-row cp-points">
        <b class="cp-total">${context.text(linguist.points)}</b>
        <span class="cp-grow">
          <b class="cp-line">${say(context, "points")}</b>
          <small>${say(context, linguist.points ? "points_hint" : "no_points_hint")}</small>
        </span>
      </header>
      ${resultAt(context, "trade")}
      ${questionsAbout(context, linguist)}
      ${choiceNotice(context, linguist)}
      ${aidsOf(context, linguist)}
      ${begun}
      <div class="cp-stack">
        ${plan(context, linguist)}
        ${studyCard(context, linguist)}
        ${withoutLanguage(context, linguist)}
        ${context.isGm ? giftsForm(context, linguist) : nothing}
        ${others}
      </div>`;
  };
}

/**
 * @param {Context} context
 * @param {CharacterLanguages} linguist
 */
function withoutLanguage(context, { character }) {
  const { campaign } = context.view;
  const visibility = visibilityFor(context, character);
  const buttons = Object.entries(campaign.languages?.without ?? {}).map(([way, skill]) => {
    const label = say(context, `without.${way}`, {
      skill: campaign.rules?.skills[skill].name ?? skill,
    });
    const run = () => sendFrom(context, "without", "check.roll", { character, skill, visibility });
    return actionButton(context, { key: `without:${way}`, label, icon: "die", run });
  });
  return fold(
    context,
    "without",
    html`
      <p>${say(context, "without.hint")}</p>
      <div class="cp-actions">${buttons}</div>
      ${resultAt(context, "without")}`,
  );
}

/**
 * @param {Context} context
 * @param {(() => unknown) | undefined} enlist
 */
function notInPlay(context, enlist) {
  const label = say(context, "enlist");
  return notice({
    title: say(context, "not_in_play"),
    body: say(context, context.isGm ? "not_in_play_gm" : "not_in_play_player"),
    look: "question",
    buttons:
      context.isGm && enlist
        ? [actionButton(context, { key: "enlist", label, look: "primary", run: enlist })]
        : undefined,
  });
}
