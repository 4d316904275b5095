/** @import {Context, Panel} from "../context.mjs" */
/** @import {Resume} from "../gm-notices.mjs" */
/** @import {Prefill} from "./dialog.mjs" */
import { html, nothing } from "lit-html";
import { gmNotices } from "../gm-notices.mjs";
import { recentOutcomes } from "../log.mjs";
import { actionButton } from "../pieces/button.mjs";
import { icon } from "../pieces/icon.mjs";
import { notice, readOnlyNotice } from "../pieces/notice.mjs";
import { Preview } from "../preview.mjs";
import { restDialog } from "./dialog.mjs";
import { moveDialog } from "./move.mjs";
import { prompts } from "./prompts.mjs";
import { askForRest, requestNotices } from "./requests.mjs";
import { restCard } from "./rest.mjs";
import { aidedTasks } from "./task-aids.mjs";
import { tasksOf } from "./tasks.mjs";

/**
 * Every rest under way, and all that a GM or a player does about one.
 * @param {{startRest?: (prefill: Prefill) => unknown, resume?: Resume,
 *   enlistNpc?: () => Promise<string>}} [host]
 *   Without `startRest`, the dialog opens in the tracker's place.
 *   `enlistNpc` brings the NPC whose token is selected into play, to roll a task.
 * @returns {Panel}
 */
export function restTracker({ startRest, resume, enlistNpc } = {}) {
  /** @type {Panel | null} */
  let dialog = null;
  const odds = new Preview("rest.odds");

  return (context) => {
    // A request is not set up from here, which would replace the open form.
    if (dialog)
      return html`${gmNotices(context, resume)}${requestNotices(context)}${prompts(context)}${dialog(context)}`;
    const { view, isGm } = context;
    if (!view.campaign.clock) return readOnlyNotice(context);

    function onClose() {
      dialog = null;
      context.refresh();
    }

    /** @param {Prefill} prefill */
    function openDialog(prefill) {
      dialog = restDialog({ ...prefill, onClose });
    }

    const start = startRest ?? openDialog;
    const rests = Object.values(view.rests);
    const tasksLeft = rests.some(({ tasks }) => tasks.some(({ settled }) => !settled));
    // The last odds stay up while the service is away, as the rest of the tracker does.
    if (context.readOnly) odds.askAgain();
    else odds.follow(context, tasksLeft ? { aided: aidedTasks(context, rests) } : null);
    const cards = rests.map((rest) =>
      restCard(context, rest, tasksOf(context, rest, odds.answer, enlistNpc), () => {
        dialog = moveDialog(rest, onClose);
      }),
    );
    return html`
      ${readOnlyNotice(context)}
      ${heading(context, view.campaign.clock.now, start)}
      ${gmNotices(context, resume)}
      ${requestNotices(context, start)}
      ${prompts(context)}
      ${oddsMissing(context, odds)}
      ${cards.length ? cards : nobodyRests(context)}
      ${isGm ? nothing : askForRest(context)}
      ${context.dice.choice(context)}
      ${recentOutcomes(context, "rests")}`;
  };
}

/**
 * @param {Context} context
 * @param {number} now
 * @param {(prefill: Prefill) => unknown} start
 */
function heading(context, now, start) {
  const { isGm, view, t, text } = context;
  const button = actionButton(context, {
    key: "start",
    label: t("tracker.start"),
    icon: "moon",
    look: Object.keys(view.rests).length ? undefined : "primary",
    run: () => start({}),
  });
  return html`
    <header class="cp-actions">
      <div class="cp-grow">
        <small>${t("tracker.now")}</small>
        <h2 class="cp-title">${text({ moment: now })}</h2>
      </div>
      ${isGm ? button : nothing}
    </header>`;
}

/** @param {Context} context */
const nobodyRests = ({ isGm, t }) => html`
  <div class="cp-empty">
    ${icon("camp")}
    <b>${t("tracker.empty")}</b>
    <p>${t(isGm ? "tracker.empty_gm" : "tracker.empty_player")}</p>
  </div>`;

/**
 * No task has its buttons until its odds have come.
 * @param {Context} context
 * @param {Preview<"rest.odds">} odds
 */
function oddsMissing(context, odds) {
  const { readOnly, t, text } = context;
  if (readOnly || !odds.refusal) return nothing;
  const retry = { key: "odds", label: t("failure.retry"), run: () => odds.askAgain() };
  const buttons = [actionButton(context, retry)];
  return notice({ title: t("tasks.no_odds"), body: text(odds.refusal), buttons });
}
