/** @import {CheckPreview} from "#wire" */
/** @import {Context} from "../context.mjs" */
/** @import {Preview} from "../preview.mjs" */
/** @import {Ability} from "./choices.mjs" */
import { html, nothing } from "lit-html";
import { checkLanguages } from "../languages/choices.mjs";
import { actionButton } from "../pieces/button.mjs";
import { ledger } from "../pieces/disclosure.mjs";
import { offered, selectField, textField } from "../pieces/fields.mjs";
import { filled, form, NO_NUMBER, orNone } from "../pieces/form.mjs";
import { sendFrom } from "../pieces/result.mjs";
import { inPlay } from "../subjects.mjs";
import { percent, signed } from "../wording.mjs";
import {
  abilityOptions,
  characterOptions,
  draft,
  languageOf,
  living,
  modeOptions,
  USUAL_ROLL,
  visibilityOptions,
} from "./choices.mjs";

/**
 * A check with everything that can be chosen about it, and its working before it is rolled.
 * @param {Context} context
 * @param {{character: string, skill: string, ability: Ability}} usual
 * @param {Preview<"check.preview">} preview
 */
export function rollForm(context, { character, skill, ability }, preview) {
  const { view, isGm, t } = context;
  const blank = { tool: "", language: "", helper: "", dc: NO_NUMBER, justification: "" };
  const { values, field, sending, heed } = draft(context, `roll:${skill}`, {
    ...blank,
    ability,
    ...USUAL_ROLL,
  });
  const { justification, ...terms } = values;
  const tool = values.tool in view.skills[character].tools ? values.tool : "";
  const abilities = abilityOptions(context);
  const chosen = {
    tool,
    ability: offered(values.ability, abilities) || ability,
    language: languageOf(context, values),
  };
  const args = filled({ character, skill, ...terms, ...chosen });
  preview.follow(context, args);
  const refusal = heed(preview);

  const tools = Object.entries(view.skills[character].tools).map(([value, label]) => ({
    value,
    label,
  }));
  const others = living(context, Object.keys(view.characters)).filter((each) => each !== character);
  const helpers = orNone(t("skills.nobody"), characterOptions(context, others));
  return form(
    t("skills.check"),
    html`
      <h4 class="cp-heading">${t("skills.check")}</h4>
      <div class="cp-columns">
        ${selectField({ ...field("ability"), value: chosen.ability, options: abilities })}
        ${tools.length ? selectField({ ...field("tool"), value: tool, options: orNone(t("skills.none"), tools) }) : nothing}
        ${inPlay(view, "languages") ? selectField({ ...field("language"), options: checkLanguages(context, character) }) : nothing}
        ${selectField({ ...field("mode"), options: modeOptions(context) })}
        ${others.length || values.helper ? selectField({ ...field("helper"), options: helpers }) : nothing}
        ${selectField({ ...field("visibility"), options: visibilityOptions(context) })}
        ${isGm ? textField(field("dc")) : nothing}
      </div>
      ${textField(field("justification"))}
      ${preview.answer ? working(context, preview.answer) : nothing}
      ${refusal()}
      <div class="cp-actions">
        ${actionButton(context, {
          key: `roll:${skill}`,
          label: t("skills.roll"),
          icon: "die",
          look: "primary",
          submits: true,
          run: () =>
            sending(
              () => sendFrom(context, `check:${skill}`, "check.roll", { ...args, justification }),
              "justification",
            ),
        })}
      </div>`,
  );
}

/**
 * @param {Context} context
 * @param {CheckPreview} test
 */
function working({ t, text }, { modifiers, bonus_dice, bonus, substitutions, mode, dc, chance }) {
  /** @type {[string, string][]} */
  const lines = [];
  for (const { cause, value } of modifiers) lines.push([text(cause), signed(value)]);
  lines.push([t("skills.bonus"), signed(bonus)]);
  for (const { cause, formula } of bonus_dice) lines.push([text(cause), formula]);
  for (const { up_to, counts_as } of substitutions) {
    lines.push([t("skills.substitution", { up_to }), text(counts_as)]);
  }
  if (mode) lines.push([t("skills.field.mode"), t(`skills.mode.${mode}`)]);
  if (dc !== null) lines.push([t("skills.chance_at", { dc }), text(percent(chance))]);
  return ledger(lines);
}
