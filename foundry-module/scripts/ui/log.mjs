/** @import {Outcome} from "#wire" */
/** @import {Context} from "./context.mjs" */
import { html, nothing } from "lit-html";
import { actionButton } from "./pieces/button.mjs";
import { reportsOf } from "./pieces/report.mjs";
import { tag } from "./pieces/tag.mjs";

const OUTCOMES_SHOWN = 5;

/** @param {Outcome} outcome */
export const canUndo = ({ undoable, undone }) => undoable && !undone;

/**
 * The few latest outcomes of one subject, newest first. The History tab has all the rest.
 * @param {Context} context
 * @param {string} [subject]  Left out by a panel that has narrowed the log itself.
 */
export function recentOutcomes(context, subject) {
  const { log, view, t } = context;
  const topics = subject ? (view.campaign.topics?.[subject] ?? []) : undefined;
  /** @param {string} name */
  const isOnTopic = (name) => topics?.includes(name.split(".")[0]) ?? true;
  const own = log.filter(
    ({ command, reports }) => isOnTopic(command) || reports.some(({ text }) => isOnTopic(text.key)),
  );
  const entries = outcomeEntries(context, own).slice(0, OUTCOMES_SHOWN);
  if (!entries.length) return nothing;
  return html`
    <section class="cp-stack" aria-label=${t("log.title")}>
      <h3 class="cp-heading">${t("log.title")}</h3>
      <ol class="cp-log">${entries}</ol>
    </section>`;
}

/**
 * The items of a `cp-log` list. The latest outcome of a finished rest offers to undo all of it.
 * @param {Context} context
 * @param {Outcome[]} outcomes  Newest first.
 */
export function outcomeEntries(context, outcomes) {
  const told = outcomes.filter(({ reports }) => reports.length);
  const standing = told.filter(canUndo);
  /** @param {Outcome} outcome */
  const closesRest = (outcome) =>
    outcome.group !== null &&
    !(outcome.group in context.view.rests) &&
    outcome.reports.some(({ text }) => text.key.startsWith("rest.")) &&
    standing.find(({ group }) => group === outcome.group) === outcome;
  return told.map((outcome) => entry(context, outcome, closesRest(outcome)));
}

/**
 * @param {Context} context
 * @param {Outcome} outcome
 * @param {boolean} closesRest
 */
function entry(context, outcome, closesRest) {
  const { isGm, t, text } = context;
  const key = `log:${outcome.seq}`;
  // Whoever heard a line needs no second report that something was said.
  const heard = outcome.command === "language.speak" ? outcome.reports.slice(1) : [];
  const shown = heard.length ? { ...outcome, reports: heard } : outcome;
  return html`
    <li ?data-undone=${outcome.undone}>
      <div class="cp-actions">
        <small class="cp-grow">${text({ moment: outcome.at })}</small>
        ${outcome.undone ? tag(t("log.undone")) : nothing}
        ${isGm && closesRest ? undoRestButton(context, outcome) : nothing}
        ${isGm && canUndo(outcome) ? undoButton(context, shown, key) : nothing}
      </div>
      ${reportsOf(context, shown, key)}
    </li>`;
}

/**
 * @param {Context} context
 * @param {Outcome} outcome
 * @param {string} place  Tells apart two buttons for one outcome.
 * @param {boolean} [standsAlone]  The outcome is not shown beside it, so its label has to name that.
 */
export function undoButton(context, { seq, reports }, place, standsAlone) {
  const { t } = context;
  const name = t("log.undo_this", { what: reports[0]?.text ?? "" });
  const label = standsAlone ? name : t("log.undo");
  return undoing(context, { seq }, { key: `undo:${place}:${seq}`, label, name });
}

/**
 * @param {Context} context
 * @param {Outcome} outcome
 */
const undoRestButton = (context, { group }) =>
  undoing(context, { group }, { key: `undo:${group}`, label: context.t("log.undo_rest") });

/**
 * If later outcomes stand on what is undone, the refusal comes with the offer to undo them too.
 * @param {Context} context
 * @param {{seq: number} | {group: string | null}} what
 * @param {{key: string, label: string, name?: string}} button
 */
function undoing(context, what, button) {
  const { actions, send, t } = context;
  const togetherKey = `${button.key}:together`;
  const refusal = actions.refusal(button.key) ?? actions.refusal(togetherKey);
  const named = /** @type {number[] | undefined} */ (refusal?.text.values?.seqs);
  const together = named || actions.isPending(togetherKey) || actions.refusal(togetherKey);
  return html`
    ${actionButton(context, {
      ...button,
      icon: "undo",
      look: "quiet",
      run: () => send("history.undo", what),
    })}
    ${
      together
        ? html`<div class="cp-offer">
            ${actionButton(context, {
              key: togetherKey,
              label: t("log.undo_together"),
              look: "danger",
              run: () =>
                send("history.undo", {
                  ...what,
                  with_later: Boolean(named),
                  through: named?.at(-1),
                }),
            })}
          </div>`
        : nothing
    }`;
}
