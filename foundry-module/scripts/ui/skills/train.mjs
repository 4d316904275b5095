/** @import {Prospect, SkillTrainInput, TrainingOutlook} from "#wire" */
/** @import {Context} from "../context.mjs" */
/** @import {Preview} from "../preview.mjs" */
import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { ledger } from "../pieces/disclosure.mjs";
import { checkbox, selectField } from "../pieces/fields.mjs";
import { filled, form, orNone } from "../pieces/form.mjs";
import { sendFrom } from "../pieces/result.mjs";
import { percent } from "../wording.mjs";
import { characterOptions, draft, levelName, namedOptions, skillName } from "./choices.mjs";

/**
 * @param {Context} context
 * @param {Prospect} prospect
 */
export const daysToGo = ({ t }, { days }) =>
  days === null ? t("skills.never") : t("skills.days", { days: Math.round(days * 10) / 10 });

/**
 * Training one skill, now or by plan, with whoever can help or teach.
 * @param {Context} context
 * @param {{character: string, skill: string, outlook: TrainingOutlook | null}} pupil
 * @param {Preview<"skill.preview">} preview
 */
export function trainForm(context, { character, skill, outlook }, preview) {
  const { view, t } = context;
  const most = view.campaign.skills?.most_periods ?? 1;
  const { plan, allies } = view.training[character];
  const planned = plan?.course.skill === skill ? plan : undefined;
  const { values, field, sending, heed, unchanged } = draft(context, `train:${skill}`, {
    helper: planned?.course.helper ?? "",
    help: planned?.course.help ?? "advantage",
    trainer: planned?.course.trainer ?? "",
    periods: Math.min(planned?.periods ?? most, most),
    keep_on: planned?.rest === null,
  });
  const { helper, help, trainer, periods, keep_on } = values;
  const course = filled({ character, skill, helper, help: helper && help, trainer });
  preview.follow(context, { ...course, periods });
  const refusal = heed(preview);

  /** @type {(role: "helper" | "trainer", able?: string[]) => unknown} */
  const teachers = (role, able = []) => {
    // One who no longer qualifies stays on the list, or they could not be unchosen.
    const offered = [...new Set([...able, planned?.course[role] ?? "", values[role]])].filter(
      Boolean,
    );
    const none = t(offered.length || !preview.answer ? "skills.nobody" : "skills.nobody_able");
    return selectField({
      ...field(role),
      options: orNone(none, characterOptions(context, offered, allies)),
    });
  };
  const counts = Array.from({ length: most }, (_, index) => most - index);
  const perDay = counts.map((count) => ({
    value: String(count),
    label: timesADay(context, count),
  }));
  const helps = namedOptions(context, "help", ["advantage", "two_checks"]);
  return form(
    t("skills.training"),
    html`
      <h4 class="cp-heading">${t("skills.training")}</h4>
      <div class="cp-columns">
        ${teachers("helper", preview.answer?.helpers)}
        ${helper ? selectField({ ...field("help"), options: helps }) : nothing}
        ${teachers("trainer", preview.answer?.trainers)}
        ${outlook?.long_rest ? selectField({ ...field("periods"), options: perDay }) : nothing}
      </div>
      ${outlook?.long_rest ? checkbox(field("keep_on")) : nothing}
      ${working(context, character, skill, preview.answer)}
      ${refusal()}
      <div class="cp-actions">
        ${actionButton(context, {
          key: `train:${skill}`,
          label: t("skills.train"),
          blocked: outlook?.blocked,
          run: () => sendFrom(context, `train:${skill}`, "skill.train", course),
        })}
        ${actionButton(context, {
          key: `plan:${skill}`,
          label: t(planned && unchanged ? "skills.renew_plan" : "skills.plan"),
          icon: "repeat",
          warning:
            plan && !planned
              ? t("skills.replaces_plan", { skill: skillName(context, plan.course.skill) })
              : undefined,
          run: () =>
            sending(() =>
              sendFrom(context, `train:${skill}`, "training.plan", { ...course, periods, keep_on }),
            ),
        })}
      </div>`,
  );
}

/**
 * @param {Context} context
 * @param {number} count
 */
export const timesADay = ({ t }, count) =>
  t(`skills.a_day.${["once", "twice"][count - 1] ?? "more"}`, { count });

/**
 * @param {Context} context
 * @param {string} character
 * @param {string} skill
 * @param {Prospect | null} prospect
 */
function working(context, character, skill, prospect) {
  const { view, t, text } = context;
  const { head_start, earned, to_next, level } = view.skills[character].skills[skill];
  const next = levelName(context, level + 1);
  /** @type {[string, string][]} */
  const lines = [
    [t("skills.head_start"), t("skills.xp", { xp: head_start })],
    [t("skills.earned"), t("skills.xp", { xp: earned })],
  ];
  if (to_next) lines.push([t("skills.needed", { next }), t("skills.xp", { xp: to_next })]);
  if (prospect) {
    const { dc, chance, why, xp } = prospect;
    if (dc !== null) lines.push([t("skills.chance_at", { dc }), text(percent(chance))]);
    lines.push([t("skills.per_success", { why }), t("skills.xp", { xp })]);
    if (to_next) lines.push([t("skills.expected", { next }), daysToGo(context, prospect)]);
  }
  return ledger(lines);
}
