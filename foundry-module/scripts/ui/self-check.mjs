/** @import {Text} from "#wire" */
/** @import {Context, Panel} from "./context.mjs" */
import { html, nothing } from "lit-html";
import { actionButton } from "./pieces/button.mjs";
import { notice } from "./pieces/notice.mjs";

/** @typedef {{check: string, verdict: "passed" | "failed" | "untried", detail?: string}} Finding */

/**
 * @param {{run: () => AsyncIterable<Finding>, setting: () => Text[], onProgress: () => void}} host
 * @returns {Panel}
 */
export function selfCheckPanel({ run, setting, onProgress }) {
  /** @type {Finding[]} */
  let found = [];
  let running = false;

  async function start() {
    [found, running] = [[], true];
    for await (const finding of run()) {
      found.push(finding);
      onProgress();
    }
    running = false;
    onProgress();
  }

  return (context) => {
    const { t } = context;
    const busy = { key: "ui.self_check.running", values: { done: found.length } };
    return html`
      <p>${t("self_check.about")}</p>
      <div class="cp-actions">
        ${actionButton(context, {
          key: "run",
          label: t("self_check.run"),
          look: "primary",
          local: true,
          blocked: running ? busy : null,
          run: start,
        })}
      </div>
      ${running ? html`<p role="status">${context.text(busy)}</p>` : nothing}
      ${found.length && !running ? results(context, found, setting()) : nothing}`;
  };
}

/**
 * @param {Context} context
 * @param {Finding[]} found
 * @param {Text[]} setting
 */
function results({ t, text }, found, setting) {
  const { passed = [], failed = [], untried = [] } = Object.groupBy(found, (each) => each.verdict);
  const tally = { passed: passed.length, failed: failed.length, untried: untried.length };
  /** @param {Finding} finding */
  const claim = ({ check }) => t(`assumption.${check}.claim`);
  /** @param {Finding} finding */
  const line = (finding) =>
    t(`self_check.${finding.verdict}`, { detail: "", ...finding, claim: claim(finding) });
  const report = [...setting.map(text), "", ...[...failed, ...untried, ...passed].map(line)];

  return html`
    <h2 class="cp-title" role="status">${t("self_check.tally", tally)}</h2>
    ${failed.map((each) =>
      notice({
        title: t("self_check.wrong", { claim: claim(each) }),
        body: t(`assumption.${each.check}.otherwise`),
      }),
    )}
    ${untried.map((each) => notice({ title: claim(each), body: each.detail, look: "question" }))}
    <div class="cp-field">
      <label>
        <span>${t("self_check.report")}</span>
        <textarea
          class="companion-report"
          readonly
          rows="12"
          .value=${report.join("\n")}
          @focus=${(/** @type {{target: HTMLTextAreaElement}} */ { target }) => target.select()}
        ></textarea>
      </label>
    </div>`;
}
