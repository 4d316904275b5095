/** @import {CharacterHonor} from "#wire" */
/** @import {Context} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { disclosure, ledger } from "../pieces/disclosure.mjs";
import { selectField, textField } from "../pieces/fields.mjs";
import { filled, form } from "../pieces/form.mjs";
import { notice } from "../pieces/notice.mjs";
import { resultAt, sendFrom } from "../pieces/result.mjs";
import { signed } from "../wording.mjs";
import { draft, modeOptions, USUAL_ROLL, visibilityOptions } from "./choices.mjs";

/**
 * The score, which opens into its rolls and its history.
 * @param {Context} context
 * @param {CharacterHonor} honor
 */
export function honorCard(context, honor) {
  const { isGm, t, text } = context;
  const name = text({ key: "ability.hon" });
  const summary = html`
    <b class="cp-honor">${honor.score}</b>
    <span class="cp-grow">
      <b>${name} ${signed(honor.modifier)}</b>
      <small class="cp-line">${t("honor.private")}</small>
    </span>`;
  return html`
    ${sheetDiffers(context, honor)}
    <section class="cp-box" aria-label=${name}>
      ${disclosure(
        context,
        { key: "honor", summary },
        html`
          ${rolls(context, honor.character)}
          ${resultAt(context, "honor")}
          <h4 class="cp-heading">${t("honor.history")}</h4>
          ${history(context, honor)}
          ${isGm ? correction(context, honor) : nothing}`,
      )}
    </section>`;
}

/**
 * @param {Context} context
 * @param {string} character
 */
function rolls(context, character) {
  const { view, t } = context;
  const { values, field } = draft(context, "honor", USUAL_ROLL);
  const uses = [
    ...Object.values(view.campaign.skills?.honor_uses ?? {}).map((use) => ({
      ...use,
      justification: use.name,
    })),
    { name: t("honor.other_check"), skill: null, save: false, justification: "" },
    { name: t("honor.other_save"), skill: null, save: true, justification: "" },
  ];
  /** @param {boolean} saves */
  const buttons = (saves) => html`
    <h4 class="cp-heading">${t(saves ? "honor.saves" : "honor.checks")}</h4>
    <div class="cp-actions">
      ${uses
        .filter(({ save }) => save === saves)
        .map(({ name, ...use }) => {
          const args = filled({
            character,
            ability: /** @type {const} */ ("hon"),
            ...use,
            ...values,
          });
          const run = () => sendFrom(context, "honor", "check.roll", args);
          return actionButton(context, { key: `honor:${name}`, label: name, icon: "die", run });
        })}
    </div>`;
  return form(
    t("honor.rolls"),
    html`
      <div class="cp-columns">
        ${selectField({ ...field("mode"), options: modeOptions(context) })}
        ${selectField({ ...field("visibility"), options: visibilityOptions(context) })}
      </div>
      ${buttons(false)} ${buttons(true)}`,
  );
}

/**
 * @param {Context} context
 * @param {CharacterHonor} honor
 */
function history({ t }, honor) {
  if (!honor.history.length) return html`<small>${t("honor.no_history")}</small>`;
  return ledger(
    honor.history.map(({ adventure, reason, change, score }) => [
      t("honor.entry", { adventure: adventure ?? t("honor.correction"), reason }),
      t("honor.moved", { change: signed(change), score }),
    ]),
  );
}

/**
 * @param {Context} context
 * @param {CharacterHonor} honor
 */
function correction(context, { character, score }) {
  const { t } = context;
  const { values, field, submit, unchanged } = draft(context, "correct", { score, reason: "" });
  return form(
    t("honor.correct"),
    html`
      <h4 class="cp-heading">${t("skills.for_gm")}</h4>
      <div class="cp-actions cp-inline">
        ${textField(field("score"))} ${textField(field("reason"))}
        ${actionButton(context, {
          key: "honor:correct",
          label: t("honor.correct"),
          submits: true,
          blocked: unchanged,
          run: () => submit("honor.set", { character, ...values }),
        })}
      </div>`,
  );
}

/**
 * Someone has edited the sheet's own Honor score, which counts only if the GM agrees.
 * @param {Context} context
 * @param {CharacterHonor} honor
 */
export function sheetDiffers(context, { character, name, score, sheet_says: shown }) {
  const { isGm, send, t } = context;
  if (shown === null) return nothing;
  const buttons = [
    actionButton(context, {
      key: `honor:accept:${character}`,
      label: t("honor.accept", { shown }),
      basis: shown,
      run: () => send("honor.set", { character, score: shown, reason: t("honor.accepted") }),
    }),
    actionButton(context, {
      key: `honor:restore:${character}`,
      label: t("honor.restore", { score }),
      run: () => send("honor.restore_sheet", { character }),
    }),
  ];
  return notice({
    title: t("honor.differs", { name, shown, score }),
    body: isGm ? null : t("honor.waits"),
    buttons: isGm ? buttons : undefined,
  });
}
