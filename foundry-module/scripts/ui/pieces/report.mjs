/** @import {Die, Outcome, Report, Roll} from "#wire" */
/** @import {Reader} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { signed } from "../wording.mjs";
import { disclosure, ledger } from "./disclosure.mjs";
import { tag } from "./tag.mjs";

const SHORTEST_FOLD = 3;
const MOST_ROLLS_UNFOLDED = 7;

/**
 * Everything that an outcome tells. A week played out in one click has dozens of rolls, so runs of
 * them are folded away and what came of them stays in sight.
 * @param {Reader} reader
 * @param {Pick<Outcome, "reports" | "entered">} outcome
 * @param {string} key
 */
export function reportsOf(reader, { reports, entered }, key) {
  const runs = runsOfRolls(reports).map((run, at) => {
    const rolls = run.flatMap((report) => report.rolls);
    const isLong = run.length >= SHORTEST_FOLD;
    const folded = !isLong && rolls.length > MOST_ROLLS_UNFOLDED;
    const shown = run.map((each, index) => reportOf(reader, each, `${key}:${at}:${index}`, folded));
    return isLong ? fold(reader, rolls, `${key}:${at}`, shown) : shown;
  });
  return html`${runs} ${entered ? html`<small>${reader.t("roll.entered")}</small>` : nothing}`;
}

/** @type {(reader: Reader, rolls: Roll[], key: string, shown: unknown) => unknown} */
function fold(reader, rolls, key, shown) {
  const [won, lost] = [true, false].map((is) => rolls.filter((roll) => roll.success === is).length);
  const counts = { count: rolls.length, won, lost };
  const summary = reader.t(won || lost ? "log.tests" : "log.rolls", counts);
  return disclosure(reader, { key, summary, look: "cp-more" }, shown);
}

/**
 * The reports in order, with neighbours that both have rolls kept together. A vehicle's stand
 * alone, and so do a character's gains, since no later report says what came of them.
 * @param {Report[]} reports
 */
function runsOfRolls(reports) {
  /** @type {Report[][]} */
  const runs = [];
  /** @param {Report} report */
  const joins = ({ rolls, vehicle, details }) =>
    rolls.length && !vehicle && !details.some(({ key }) => key.startsWith("gain."));
  for (const report of reports) {
    const last = runs.at(-1);
    if (last && joins(last[0]) && joins(report)) last.push(report);
    else runs.push([report]);
  }
  return runs;
}

/**
 * @param {Reader & {isGm?: boolean}} reader  A GM is shown which lines not every player sees.
 * @param {Report} report
 * @param {string} key
 * @param {boolean} folded  Whether its rolls are.
 */
function reportOf(reader, { text: headline, details, rolls, audience }, key, folded) {
  const { isGm, t, text } = reader;
  const readers = audience?.users.length ? "some" : "gm";
  const isSpeech = headline.key.startsWith("language.speech.");
  const seenBy = isGm && audience && t(`log.seen_by.${isSpeech ? "listeners" : readers}`);
  const lines = details.map((detail) => html`<li>${text(detail)}</li>`);
  const rolled = rolls.map((roll, index) => rollOf(reader, roll, `${key}:${index}`));
  return html`
    <div class="cp-report">
      <p>${text(headline)} ${seenBy ? tag(seenBy) : nothing}</p>
      ${folded ? fold(reader, rolls, key, rolled) : rolled}
      ${lines.length ? html`<ul class="cp-details">${lines}</ul>` : nothing}
    </div>`;
}

/**
 * @param {Reader} reader
 * @param {Roll} roll
 * @param {string} key
 */
export function rollOf(reader, { label, dice, modifiers, total, dc, success }, key) {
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
