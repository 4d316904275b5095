/** @import {Context} from "../context.mjs" */
import { html } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { selectField, textField } from "../pieces/fields.mjs";
import { BLANK, form } from "../pieces/form.mjs";
import { draft } from "./choices.mjs";

const MULTIPLIERS = { none: 0, half: 0.5, proficient: 1, expert: 2 };

/**
 * What a GM can change in one skill: earned XP, and what the sheet grants.
 * @param {Context} context
 * @param {string} character
 * @param {string} skill
 */
export function awardForm(context, character, skill) {
  const { view, t } = context;
  const { granted } = view.skills[character].skills[skill];
  const earning = draft(context, `award:${skill}`, { xp: BLANK });
  const granting = draft(context, `grant:${skill}`, { granted });
  const options = Object.entries(MULTIPLIERS).map(([name, multiplier]) => ({
    value: String(multiplier),
    label: t(`skills.granted.${name}`),
  }));
  /** @type {(action: string, run: () => unknown, blocked?: import("#wire").Text | null) => unknown} */
  const button = (action, run, blocked) =>
    actionButton(context, {
      key: `${action}:${skill}`,
      label: t(`skills.${action}`),
      submits: action === "award",
      blocked,
      run,
    });
  /** @param {number} sign */
  const award = (sign) =>
    earning.submit("skill.award", { character, skill, xp: sign * earning.values.xp });
  const grant = () =>
    granting.submit("skill.grant", { character, skill, multiplier: granting.values.granted });
  const noAmount = earning.values.xp > 0 ? null : { key: "ui.no_xp" };
  return form(
    t("skills.for_gm"),
    html`
      <h4 class="cp-heading">${t("skills.for_gm")}</h4>
      <div class="cp-actions cp-inline">
        ${textField(earning.field("xp"))}
        ${button("award", () => award(1), noAmount)}
        ${button("take_away", () => award(-1), noAmount)}
      </div>
      <div class="cp-actions cp-inline">
        ${selectField({ ...granting.field("granted"), options })}
        ${button("grant", grant, granting.unchanged)}
      </div>`,
  );
}
