/** @import {RestView} from "#wire" */
/** @import {Context} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { canUndo, undoButton } from "../log.mjs";
import { actionButton } from "../pieces/button.mjs";
import { icon } from "../pieces/icon.mjs";
import { interruptButton, interruptQuestion } from "./interrupt.mjs";
import { latecomerButton, latecomerQuestion } from "./latecomers.mjs";
import { timeline } from "./timeline.mjs";

const ADVANCES = /** @type {const} */ (["day", "end"]);

/**
 * One rest under way.
 * @param {Context} context
 * @param {RestView} rest
 * @param {unknown} tasks
 * @param {() => void} changeSite
 */
export function restCard(context, rest, tasks, changeSite) {
  const { isGm, t, text } = context;
  const title = t(`rest.${rest.kind}`);
  const remaining = Math.max(0, ...rest.members.map((member) => member.remaining));
  return html`
    <section class="cp-rest" data-site=${rest.site} aria-label=${title}>
      <header>
        ${icon(rest.site)}
        <div class="cp-grow">
          <h3 class="cp-title">${title}</h3>
          <span>${text(rest.site_name)}</span>
        </div>
        <b>${remaining ? t("rest.to_go", { length: { seconds: remaining } }) : t("rest.time_up")}</b>
      </header>
      <div class="cp-stack">
        ${rest.camp ? html`<p class="cp-aside">${text(rest.camp)}</p>` : nothing}
        ${rest.benefits.length ? html`<p class="cp-aside">${t("rest.benefit", { text: rest.benefits.map((line) => text(line)).join(" · ") })}</p>` : nothing}
        ${timeline(context, rest)}
        ${isGm && remaining ? html`<div class="cp-actions cp-advance">${advanceButtons(context, rest)}</div>` : nothing}
        <div class="cp-actions cp-amend">
          ${interruptButton(context, rest)}
          ${isGm && remaining ? latecomerButton(context, rest) : nothing}
          ${isGm ? amendButtons(context, rest, remaining ? changeSite : null) : nothing}
        </div>
        ${interruptQuestion(context, rest)}
        ${isGm && remaining ? latecomerQuestion(context, rest) : nothing}
        ${remaining ? tasks : nothing}
      </div>
    </section>`;
}

/**
 * @param {Context} context
 * @param {RestView} rest
 */
function advanceButtons(context, { id, days, advance_blocked }) {
  return (days.length > 1 ? ADVANCES : ADVANCES.slice(1)).map((until) =>
    actionButton(context, {
      key: `advance:${until}:${id}`,
      label: context.t(`rest.advance_${until}`),
      icon: until === "day" ? "step" : "skip",
      look: until === "end" ? "primary" : undefined,
      blocked: advance_blocked,
      run: () => context.send("rest.advance", { rest: id, until }),
    }),
  );
}

/**
 * @param {Context} context
 * @param {RestView} rest
 * @param {(() => void) | null} changeSite  Null once it is too late to move.
 */
function amendButtons(context, { id }, changeSite) {
  const latest = context.log.find(
    (outcome) => outcome.group === id && outcome.reports.length && canUndo(outcome),
  );
  const move =
    changeSite &&
    actionButton(context, {
      key: `move:${id}`,
      label: context.t("rest.move"),
      icon: "place",
      look: "quiet",
      run: changeSite,
    });
  return html`${move} ${latest ? undoButton(context, latest, id, true) : nothing}`;
}
