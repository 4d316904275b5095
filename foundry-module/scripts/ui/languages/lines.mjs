/** @import {Outcome} from "#wire" */
/** @import {Context} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { reportsOf } from "../pieces/report.mjs";

const LINES_SHOWN = 3;

/**
 * A line as this user heard it, less the wordless report that everyone gets. Undone, it is nothing.
 * @param {Outcome} outcome
 */
export const ownVersion = (outcome) => ({
  ...outcome,
  reports: outcome.undone ? [] : outcome.reports.filter(({ audience }) => audience),
});

/**
 * The last few lines, oldest first, for a page that has no chat.
 * @param {Context} context
 */
export function latestLines(context) {
  const lines = context.log
    .filter(({ command }) => command === "language.speak")
    .map(ownVersion)
    .filter(({ reports }) => reports.length)
    .slice(0, LINES_SHOWN)
    .toReversed();
  if (!lines.length) return nothing;
  return html`
    <div class="cp-box cp-stack" role="log">
      ${lines.map((line) => reportsOf(context, line, `line:${line.seq}`))}
    </div>`;
}
