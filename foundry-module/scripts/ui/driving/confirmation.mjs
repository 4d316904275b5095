/** @import {Arguments, ManeuverCheck, MoveObstacle, MovePreview, Text} from "#wire" */
/** @import {Context} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { notice } from "../pieces/notice.mjs";
import { tag } from "../pieces/tag.mjs";
import { percent } from "../wording.mjs";

/**
 * @typedef {Arguments["drive.preview"]} Order
 * @typedef {{order: Order, preview?: MovePreview, refusal?: Text, reposition?: () => unknown}} Question
 */

/**
 * What a move would risk, or why it cannot be made.
 * @param {Context} context
 * @param {Question} question
 * @param {() => unknown} close
 */
export function confirmation(context, { order, preview, refusal, reposition }, close) {
  const { t, text, send } = context;
  /**
   * @param {string} key
   * @param {() => unknown} work
   * @param {{look?: "primary" | "quiet", local?: boolean}} manner
   */
  const button = (key, work, manner) =>
    actionButton(context, {
      key,
      label: t(`drive.${key}`),
      run: async () => {
        await work();
        close();
      },
      ...manner,
    });
  const accept = preview?.obstacles.map(({ id }) => id);
  const drive = () => send("drive.move", { ...order, accept, checks: preview?.checks.length });

  return html`
    ${refusal ? notice({ title: t("drive.refused"), body: text(refusal) }) : nothing}
    ${preview ? risks(context, preview) : nothing}
    <div class="cp-actions">
      ${preview ? button("confirm", drive, { look: "primary" }) : nothing}
      ${reposition ? button("reposition", reposition, { local: true }) : nothing}
      ${button("cancel", () => {}, { look: "quiet", local: true })}
    </div>`;
}

/**
 * @param {Context} context
 * @param {MovePreview} preview
 */
function risks({ t, text }, { summary, checks, obstacles }) {
  /** @param {ManeuverCheck} check */
  const check = ({ purpose, dc, chance, at_stake }) => html`
    <li>
      <b>${t("drive.check", { purpose })}</b>
      ${tag(t("drive.odds", { dc, chance: percent(chance) }), "open")}
      <small>${text(at_stake)}</small>
    </li>`;
  /** @param {MoveObstacle} obstacle */
  const obstacle = ({ name, stops, takes, deals, rammed }) => html`
    <li>
      <b>${text(name)}</b>
      ${stops ? tag(t("drive.stops"), "failure") : tag(t("drive.shunted"))}
      <small>
        ${deals ? t("drive.deals", { dice: deals }) : nothing}
        ${takes ? t("drive.takes", { dice: takes }) : t("drive.unharmed")}
        ${rammed ? t("drive.rammed") : nothing}
      </small>
    </li>`;
  /**
   * @param {string} heading
   * @param {unknown[]} rows
   */
  const list = (heading, rows) =>
    rows.length
      ? html`
        <section class="cp-stack" aria-label=${heading}>
          <h3 class="cp-heading">${heading}</h3>
          <ol class="cp-risks">${rows}</ol>
        </section>`
      : nothing;
  return html`
    <h2 class="cp-title">${text(summary)}</h2>
    ${list(t("drive.checks"), checks.map(check))}
    ${list(t("drive.in_the_way"), obstacles.map(obstacle))}`;
}
