/** @import {RuleMistake, Text} from "#wire" */
/** @import {Context} from "../../../foundry-module/scripts/ui/context.mjs" */
/** @import {Preview} from "../../../foundry-module/scripts/ui/preview.mjs" */

import { html, nothing } from "lit-html";
import { actionButton } from "../../../foundry-module/scripts/ui/pieces/button.mjs";

/**
 * What a change would do, with the buttons that make it or drop it. It stays in sight.
 * @param {Context} context
 * @param {Pick<Preview<"rules.preview_change">, "answer" | "refusal">} preview
 * @param {{title: string, label: string, commit: () => unknown, discard: () => void, warning?: string,
 *   wordsFor: (mistake: RuleMistake) => Text}} proposal
 */
export function review(context, { answer, refusal }, proposal) {
  const { title, label, commit, discard, warning, wordsFor } = proposal;
  const { t, text } = context;
  const mistakes = refusal ? [refusal] : (answer?.mistakes.map(wordsFor) ?? []);
  /** @type {(heading: string, lines: Text[]) => unknown} */
  const list = (heading, lines) => html`
    <h3 class="cp-heading">${t(`rules.${heading}`)}</h3>
    <ul data-list=${heading}>${lines.map((line) => html`<li>${text(line)}</li>`)}</ul>`;
  /** @type {(lines: Text[], key: string) => Text[]} */
  const orElse = (lines, key) => (lines.length ? lines : [{ key: `ui.rules.${key}` }]);
  const idle = answer?.changes.length === 0 ? { key: "ui.rules.no_changes" } : null;
  const effects = answer && [
    list("changes", orElse(answer.changes, "no_changes")),
    list("consequences", orElse(answer.consequences, "no_consequences")),
  ];
  return html`
    <section class="cp-stack rule-review" aria-label=${t("rules.preview")}>
      <div class="rule-findings" tabindex="0" role="status">
        ${mistakes.length ? list("mistakes", mistakes) : (effects ?? nothing)}
      </div>
      <div class="cp-actions">
        <b class="cp-grow">${title}</b>
        ${actionButton(context, { key: "discard", label: t("rules.discard"), local: true, warning, run: discard })}
        ${actionButton(context, {
          key: "commit",
          label,
          look: "primary",
          blocked: mistakes.length ? { key: "ui.rules.mend_first" } : idle,
          run: commit,
        })}
      </div>
    </section>`;
}
