/** @import {TrainingOutlook} from "#wire" */
/** @import {Context, Panel} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { disclosure } from "../pieces/disclosure.mjs";
import { checkbox } from "../pieces/fields.mjs";
import { icon } from "../pieces/icon.mjs";
import { notice, readOnlyNotice } from "../pieces/notice.mjs";
import { resultAt } from "../pieces/result.mjs";
import { tag } from "../pieces/tag.mjs";
import { Preview } from "../preview.mjs";
import { signed } from "../wording.mjs";
import { skillName } from "./choices.mjs";
import { creationCard } from "./creation.mjs";
import { honorCard } from "./honor.mjs";
import { skillList } from "./list.mjs";
import { provisionTags } from "./provisions.mjs";
import { checkRequests } from "./requests.mjs";
import { rollForm } from "./roll.mjs";
import { timesADay } from "./train.mjs";

/**
 * One character's Honor, skills and training.
 * @param {string} character
 * @param {{enlist?: () => unknown, asksAll?: boolean}} [host]  `enlist` brings in a character that
 *   no player owns. With `asksAll`, a player also sees the checks asked of their other characters.
 * @returns {Panel}
 */
export function skillsTab(character, { enlist, asksAll } = {}) {
  const outlook = new Preview("skill.outlook");
  const plainCheck = new Preview("check.preview");
  const list = skillList(character);

  return (context) => {
    const { view } = context;
    if (!view.skills[character]) {
      return context.readOnly ? readOnlyNotice(context) : notInPlay(context, enlist);
    }
    const forecasts = context.recall("forecasts", false);
    outlook.follow(context, { character, forecasts });
    return html`
      ${readOnlyNotice(context)}
      ${checkRequests(context, asksAll && !context.isGm ? Object.keys(view.characters) : [character])}
      ${resultAt(context, "asked")}
      ${view.honor[character] ? honorCard(context, view.honor[character]) : nothing}
      ${creationCard(context, character)}
      ${today(context, character, outlook.answer)}
      ${plan(context, character)}
      <div class="cp-actions">
        ${context.dice.choice(context)}
        ${checkbox({ label: context.t("skills.forecasts"), value: forecasts, set: (to) => context.remember("forecasts", to) })}
      </div>
      ${list(context, outlook.answer)}
      ${withoutSkill(context, character, plainCheck)}`;
  };
}

/**
 * @param {Context} context
 * @param {string} character
 * @param {TrainingOutlook | null} outlook
 */
function today(context, character, outlook) {
  const { view, t, text } = context;
  const modifiers = (view.characters[character]?.roll_modifiers ?? []).map(
    ({ cause, value, skill }) =>
      tag(
        t("skills.modifier", {
          cause: text(cause),
          value: signed(value),
          on: skill ? skillName(context, skill) : t("skills.every_check"),
        }),
        value < 0 ? "failure" : "success",
      ),
  );
  const used = outlook && t("skills.today", { used: outlook.periods_used, of: outlook.periods });
  return html`
    <div class="cp-actions cp-today">
      <span class="cp-grow">${used}</span>
      ${provisionTags(context, character)} ${modifiers}
    </div>`;
}

/**
 * @param {Context} context
 * @param {string} character
 */
function plan(context, character) {
  const { view, send, t } = context;
  const planned = view.training[character].plan;
  if (!planned) return nothing;
  const { course, periods, rest, ends_at } = planned;
  const skill = skillName(context, course.skill);
  return notice({
    title: t(rest ? "skills.plan_in_rest" : "skills.plan_daily", {
      skill,
      often: timesADay(context, periods),
    }),
    body: t(rest ? "skills.until_rest_ends" : "skills.until", { end: { moment: ends_at } }),
    icon: "repeat",
    look: "question",
    buttons: [
      actionButton(context, {
        key: "drop_plan",
        label: t("skills.drop_plan"),
        warning: t("skills.ends_plan", { skill }),
        run: () => send("training.drop_plan", { character }),
      }),
    ],
  });
}

/**
 * @param {Context} context
 * @param {string} character
 * @param {Preview<"check.preview">} preview
 */
function withoutSkill(context, character, preview) {
  const title = context.t("skills.no_skill");
  // Folded, it asks the service nothing.
  const check =
    context.recall("open:no_skill", false) &&
    html`${rollForm(context, { character, skill: "", ability: "str" }, preview)}${resultAt(context, "check:")}`;
  const summary = html`<b class="cp-grow">${title}</b>`;
  return html`
    <section class="cp-box" aria-label=${title}>
      ${disclosure(context, { key: "no_skill", summary }, check || nothing)}
    </section>`;
}

/**
 * @param {Context} context
 * @param {() => unknown} [enlist]
 */
function notInPlay(context, enlist) {
  const { isGm, t } = context;
  const button =
    isGm && enlist
      ? actionButton(context, { key: "enlist", label: t("skills.enlist"), run: enlist })
      : nothing;
  return html`
    <div class="cp-empty">
      ${icon("die")}
      <b>${t("skills.not_in_play")}</b>
      <p>${t("skills.not_in_play_hint")}</p>
      ${button}
    </div>`;
}
