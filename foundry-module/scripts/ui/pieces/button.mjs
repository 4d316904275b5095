/** @import {Text} from "#wire" */
/** @import {Context} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { Refusal } from "../../link/refusal.mjs";
import { icon } from "./icon.mjs";
import { refusalNote } from "./notice.mjs";

/**
 * @typedef {object} Button
 * @property {string} key  Unique in the panel.
 * @property {string} label
 * @property {() => unknown} run  May throw a Refusal, which is shown beside the button.
 * @property {string} [name]  A fuller label for screen readers, where several read alike.
 * @property {string} [icon]
 * @property {Text | null} [blocked]  Why it cannot be used now.
 * @property {string | number} [basis]  What a refusal may rest on. When it changes, the refusal goes.
 * @property {"primary" | "danger" | "quiet"} [look]
 * @property {boolean} [pressed]  Makes it a toggle.
 * @property {boolean} [submits]  Enter in its form presses it.
 * @property {string} [warning]  What would be lost. With one, the button asks before it acts.
 * @property {boolean} [local]  It sends nothing, so it works offline.
 * @property {boolean} [waitsForUser]  As for a route on the map. Edits are still unsaved meanwhile.
 */

/**
 * A blocked button stays focusable and, when pressed, says why: a phone has no tooltips.
 * @param {Context} context
 * @param {Button} button
 */
export function actionButton(context, button) {
  const { actions, readOnly } = context;
  const isAsking = button.warning && context.recall("asking", "") === button.key;
  const blocked = (button.local ? null : readOnly) ?? button.blocked;
  const refusal = actions.refusal(button.key, button.basis);
  const outOfDate = refusal?.code === "ui.blocked" && !blocked;

  /** @param {MouseEvent} event */
  function press(event) {
    event.preventDefault();
    // The answer can arrive between the two clicks of a double click.
    if (event.detail > 1) return;
    // A question that was passed over must not come back when its form is next opened.
    if (!button.key.startsWith(`${context.recall("asking", "")}:`)) context.remember("asking", "");
    actions.run(button.key, act, button.waitsForUser);
  }

  function act() {
    if (blocked) throw new Refusal("ui.blocked", blocked);
    return button.warning ? context.remember("asking", button.key) : button.run();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (event.key === "Escape" && context.recall("asking", "")) {
      event.stopPropagation(); // It answers the question, and Foundry's window stays open.
      context.remember("asking", "");
    }
  }

  const control = html`
    <button
      type=${button.submits ? "submit" : "button"}
      class="cp-button"
      data-look=${button.look ?? nothing}
      title=${blocked ? context.text(blocked) : nothing}
      aria-label=${button.name ?? nothing}
      aria-pressed=${button.pressed ?? nothing}
      aria-disabled=${Boolean(blocked)}
      aria-busy=${actions.isPending(button.key)}
      @click=${press}
      @keydown=${onKey}
    >${button.icon ? icon(button.icon) : nothing}${button.label}</button>`;
  // When a push moves the rows of a list, a click or the focus must not pass to another row's button.
  return html`
    ${keyed(button.key, control)}
    ${isAsking ? question(context, button) : nothing}
    ${refusalNote(context, outOfDate ? null : refusal?.text)}`;
}

/**
 * @param {Context} context
 * @param {Button} button
 * @returns {unknown}
 */
function question(context, { key, warning, local, run }) {
  const { remember, t } = context;
  const close = () => remember("asking", "");
  async function goAhead() {
    await run();
    close();
  }
  return html`
    <div class="cp-offer cp-actions">
      <p class="cp-grow" role="alert">${warning}</p>
      ${actionButton(context, { key: `${key}:yes`, label: t("confirm"), look: "danger", local, run: goAhead })}
      ${actionButton(context, { key: `${key}:no`, label: t("keep"), local: true, run: close })}
    </div>`;
}
