/** @import {Outcome} from "../link/protocol.mjs" */
/** @import {Context} from "./context.mjs" */
import { html, nothing } from "../../vendor/lit-html.js";
import { actionButton } from "./pieces/button.mjs";
import { disclosure } from "./pieces/disclosure.mjs";
import { reportsOf } from "./pieces/report.mjs";
import { tag } from "./pieces/tag.mjs";

const OUTCOMES_SHOWN = 5;

/** @param {Outcome} outcome */
export const canUndo = ({ undoable, undone }) => undoable && !undone;

/**
 * What happened lately, newest first, with its working.
 * @param {Context} context
 */
export function recentOutcomes(context) {
  const { log, t } = context;
  const entries = log.filter(({ reports }) => reports.length).map((each) => entry(context, each));
  if (!entries.length) return nothing;
  const earlier = entries.splice(OUTCOMES_SHOWN);
  const fold = { key: "log", summary: t("log.earlier"), look: "cp-more" };
  return html`
    <section class="cp-stack" aria-label=${t("log.title")}>
      <h3 class="cp-heading">${t("log.title")}</h3>
      <ol class="cp-log">${entries}</ol>
      ${earlier.length ? disclosure(context, fold, html`<ol class="cp-log">${earlier}</ol>`) : nothing}
    </section>`;
}

/**
 * @param {Context} context
 * @param {Outcome} outcome
 */
function entry(context, outcome) {
  const { isGm, t, text } = context;
  const key = `log:${outcome.seq}`;
  return html`
    <li ?data-undone=${outcome.undone}>
      <div class="cp-actions">
        <small class="cp-grow">${text({ moment: outcome.at })}</small>
        ${outcome.undone ? tag(t("log.undone")) : nothing}
        ${isGm && canUndo(outcome) ? undoButton(context, outcome, key) : nothing}
      </div>
      ${reportsOf(context, outcome, key)}
    </li>`;
}

/**
 * If later outcomes stand on this one, the refusal comes with the offer to undo them too.
 * @param {Context} context
 * @param {Outcome} outcome
 * @param {string} place  Tells apart two buttons for one outcome.
 */
export function undoButton(context, { seq, reports }, place) {
  const { actions, send, t } = context;
  const key = `undo:${place}:${seq}`;
  const togetherKey = `${key}:together`;
  const together =
    actions.refusal(key)?.code === "history.has_dependents" ||
    actions.isPending(togetherKey) ||
    actions.refusal(togetherKey);
  return html`
    ${actionButton(context, {
      key,
      label: t("log.undo"),
      name: t("log.undo_this", { what: reports[0]?.text ?? "" }),
      icon: "undo",
      look: "quiet",
      run: () => send("history.undo", { seq }),
    })}
    ${
      together
        ? html`<div class="cp-offer">
            ${actionButton(context, {
              key: togetherKey,
              label: t("log.undo_together"),
              look: "danger",
              run: () => send("history.undo", { seq, with_later: true }),
            })}
          </div>`
        : nothing
    }`;
}
