/** @import {TrainingOutlook} from "#wire" */
/** @import {Context} from "../context.mjs" */
/** @import {Ability} from "./choices.mjs" */
import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { track } from "../pieces/meter.mjs";
import { resultAt, sendFrom } from "../pieces/result.mjs";
import { Preview } from "../preview.mjs";
import { percent, signed } from "../wording.mjs";
import { awardForm } from "./award.mjs";
import { abilityOptions, levelName, skillName } from "./choices.mjs";
import { rollForm } from "./roll.mjs";
import { daysToGo, trainForm } from "./train.mjs";

/**
 * Every skill, by ability. One at a time opens into its check and its training.
 * @param {string} character
 * @returns {(context: Context, outlook: TrainingOutlook | null) => unknown}
 */
export function skillList(character) {
  /** @type {{skill: string, check: Preview<"check.preview">,
   *   training: Preview<"skill.preview">} | null} */
  let open = null;

  /** @type {(context: Context, skill: string) => void} */
  function toggle({ refresh }, skill) {
    const previews = {
      check: new Preview("check.preview"),
      training: new Preview("skill.preview"),
    };
    open = open?.skill === skill ? null : { skill, ...previews };
    refresh();
  }

  /** @type {(context: Context, skill: string, ability: Ability,
   *   outlook: TrainingOutlook | null) => unknown} */
  function row(context, skill, ability, outlook) {
    const name = skillName(context, skill);
    const { bonus } = context.view.skills[character].skills[skill];
    const opened = open?.skill === skill ? open : null;
    return html`
      <div class="cp-skill" role="group" aria-label=${name}>
        <div class="cp-actions">
          ${actionButton(context, {
            key: `quick:${skill}`,
            label: signed(bonus),
            name: context.t("skills.roll_this", { name, bonus: signed(bonus) }),
            icon: "die",
            run: () => sendFrom(context, `quick:${skill}`, "check.roll", { character, skill }),
          })}
          <button
            type="button"
            class="cp-standing"
            aria-expanded=${Boolean(opened)}
            @click=${() => toggle(context, skill)}
          >${standing(context, character, skill, outlook)}</button>
        </div>
        ${resultAt(context, `quick:${skill}`)}
        ${
          opened
            ? html`<div class="cp-stack cp-skill-forms">
                ${rollForm(context, { character, skill, ability }, opened.check)}
                ${resultAt(context, `check:${skill}`)}
                ${trainForm(context, { character, skill, outlook }, opened.training)}
                ${resultAt(context, `train:${skill}`)}
                ${context.isGm ? awardForm(context, character, skill) : nothing}
              </div>`
            : nothing
        }
      </div>`;
  }

  return (context, outlook) => {
    const skills = Object.entries(context.view.campaign.rules?.skills ?? {});
    return abilityOptions(context).map(({ value: ability, label }) => {
      const own = skills.filter(([, skill]) => skill.ability === ability);
      if (!own.length) return nothing;
      return html`
        <section class="cp-stack">
          <h3 class="cp-heading">${label}</h3>
          <div class="cp-roster cp-skills">
            ${own.map(([skill]) => row(context, skill, ability, outlook))}
          </div>
        </section>`;
    });
  };
}

/**
 * @param {Context} context
 * @param {string} character
 * @param {string} skill
 * @param {TrainingOutlook | null} outlook
 */
function standing(context, character, skill, outlook) {
  const { view, t, text } = context;
  const { level, to_next } = view.skills[character].skills[skill];
  const levels = view.campaign.skills?.levels.length ?? level;
  const prospect = outlook?.skills[skill];
  const steps = track(
    [
      ["held", level],
      ["next", to_next ? 1 : 0],
    ],
    levels,
    t("skills.level_of", { level, levels }),
  );
  const next = levelName(context, level + 1);
  return html`
    <b>${skillName(context, skill)}</b>
    <span class="cp-row">${steps}<span>${levelName(context, level)}</span></span>
    <small>${to_next ? t("skills.to_next", { xp: to_next, next }) : t("skills.mastered")}</small>
    <small>
      ${
        prospect && to_next
          ? t("skills.prospect", {
              chance: text(percent(prospect.chance)),
              days: daysToGo(context, prospect),
            })
          : nothing
      }
    </small>`;
}
