/** @import {Die, Outcome, Report, Roll} from "../../link/protocol.mjs" */
/** @import {Reader} from "../context.mjs" */
import { html, nothing } from "../../../vendor/lit-html.js";
import { signed } from "../wording.mjs";
import { disclosure, ledger } from "./disclosure.mjs";
import { tag } from "./tag.mjs";

/** A week played out in one click tells of dozens of rolls. */
const REPORTS_SHOWN = 4;

/**
 * Everything that an outcome tells.
 * @param {Reader} reader
 * @param {Pick<Outcome, "reports" | "entered">} outcome
 * @param {string} key
 */
export function reportsOf(reader, { reports, entered }, key) {
  const all = reports.map((report, index) => reportOf(reader, report, `${key}:${index}`));
  const folded = all.length > REPORTS_SHOWN + 1 ? all.splice(REPORTS_SHOWN) : [];
  const summary = reader.t("log.more", { count: folded.length });
  return html`
    ${all}
    ${folded.length ? disclosure(reader, { key, summary, look: "cp-more" }, folded) : nothing}
    ${entered ? html`<small>${reader.t("roll.entered")}</small>` : nothing}`;
}

/**
 * @param {Reader} reader
 * @param {Report} report
 * @param {string} key
 */
function reportOf(reader, { text: headline, details, rolls }, key) {
  const { text } = reader;
  const lines = details.map((detail) => html`<li>${text(detail)}</li>`);
  return html`
    <div class="cp-report">
      <p>${text(headline)}</p>
      ${rolls.map((roll, index) => rollOf(reader, roll, `${key}:${index}`))}
      ${lines.length ? html`<ul class="cp-details">${lines}</ul>` : nothing}
    </div>`;
}

/**
 * @param {Reader} reader
 * @param {Roll} roll
 * @param {string} key
 */
function rollOf(reader, { label, dice, modifiers, total, dc, success }, key) {
  const { text, t } = reader;
  const verdict = success ? "success" : "failure";
  const summary = html`
    <b class="cp-total">${text(total)}</b>
    <span class="cp-grow">
      ${text(label)} ${dc === null ? nothing : html`<small>${t("dc", { dc })}</small>`}
    </span>
    ${success === null ? nothing : tag(t(`roll.${verdict}`), verdict)}`;
  /** @type {[string, string][]} */
  const added = modifiers.map(({ cause, value }) => [text(cause), signed(value)]);
  return disclosure(
    reader,
    { key, summary, look: "cp-roll" },
    ledger([...dice.map((die) => dieLine(reader, die)), ...added, [t("roll.total"), text(total)]]),
  );
}

/**
 * @param {Reader} reader
 * @param {Die} die
 * @returns {[string, unknown]}
 */
function dieLine({ t, text }, { faces, natural, value, kept }) {
  if (!kept) return [t("roll.dropped", { faces }), html`<s>${text(natural)}</s>`];
  return [t(value === natural ? "roll.die" : "roll.replaced", { faces, natural }), text(value)];
}
