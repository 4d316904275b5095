/** @import {Context} from "../context.mjs" */
import { html } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { selectField, textField } from "../pieces/fields.mjs";
import { form } from "../pieces/form.mjs";
import { draft } from "./choices.mjs";

const MULTIPLIERS = { none: 0, half: 0.5, proficient: 1, expert: 2 };

/**
 * What a GM can change in one skill: earned XP, and what the sheet grants.
 * @param {Context} context
 * @param {string} character
 * @param {string} skill
 */
export function awardForm(context, character, skill) {
  const { view, send, t } = context;
  const granted = String(view.skills[character].skills[skill].granted);
  const { values, field, clear } = draft(context, `award:${skill}`, { xp: "1", granted });
  const options = Object.entries(MULTIPLIERS).map(([name, multiplier]) => ({
    value: String(multiplier),
    label: t(`skills.granted.${name}`),
  }));
  /** @type {(action: string, run: () => Promise<unknown>) => unknown} */
  const button = (action, run) =>
    actionButton(context, {
      key: `${action}:${skill}`,
      label: t(`skills.${action}`),
      run: () => run().then(clear),
    });
  /** @param {number} xp */
  const award = (xp) => send("skill.award", { character, skill, xp });
  const grant = () => send("skill.grant", { character, skill, multiplier: Number(values.granted) });
  return form(
    t("skills.for_gm"),
    html`
      <h4 class="cp-heading">${t("skills.for_gm")}</h4>
      <div class="cp-actions cp-inline">
        ${textField({ ...field("xp"), numeric: true })}
        ${button("award", () => award(Number(values.xp)))}
        ${button("take_away", () => award(-Number(values.xp)))}
      </div>
      <div class="cp-actions cp-inline">
        ${selectField({ ...field("granted"), options })}
        ${button("grant", grant)}
      </div>`,
  );
}
