/** @import {VoyageEntry} from "#wire" */
/** @import {Context} from "../context.mjs" */
/** @import {Preview} from "../preview.mjs" */
/** @import {Host} from "./host.mjs" */
import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { disclosure } from "../pieces/disclosure.mjs";
import { textField } from "../pieces/fields.mjs";
import { draft, form } from "../pieces/form.mjs";
import { rollOf } from "../pieces/report.mjs";
import { tag } from "../pieces/tag.mjs";
import { saveFile } from "../save-file.mjs";

/**
 * Puts a day's event into words for the table.
 * @param {Context} context
 * @param {Host} host
 * @param {{voyage: string, day: number}} event
 */
export function revealForm(context, { draw }, event) {
  const { t, view, recall, remember } = context;
  const key = `event:${event.voyage}:${event.day}`;
  const blank = { note: "" };
  const words = draft(context, key, blank, "voyage.form");
  const note = words.field("note");
  const table = view.voyages[event.voyage]?.gm?.event_table;
  /** @param {string} drawn  It follows the GM's own words, in place of the last one drawn. */
  function add(drawn) {
    const last = String(recall(`${key}:drawn`, ""));
    const typed =
      last && note.value.endsWith(last) ? note.value.slice(0, -last.length) : note.value;
    note.set(`${typed.trim()} ${drawn}`.trim());
    remember(`${key}:drawn`, drawn);
  }
  return form(
    undefined,
    html`${textField(note)}
      <div class="cp-actions">
        ${draw && table ? actionButton(context, { key: `${key}:draw`, label: t("voyage.draw"), icon: "die", run: () => draw(table).then(add) }) : nothing}
        ${actionButton(context, {
          key,
          label: t("voyage.reveal"),
          submits: true,
          run: () => words.submit("voyage.reveal", { ...event, ...words.values }),
        })}
      </div>`,
  );
}

/**
 * A line for each day, which opens into its working.
 * @param {Context} context
 * @param {Host} host
 * @param {Preview<"voyage.log">} log
 * @param {string} voyage
 * @param {VoyageEntry} entry
 */
export function shipLog(context, host, log, voyage, { days, destination }) {
  const { t, text, send, recall, remember } = context;
  const page = `before:${voyage}`;
  const before = recall(page, 0) || null;
  log.follow(context, days ? { voyage, before } : null);
  if (!log.answer) return nothing;
  const { lines, older } = log.answer;
  /** @type {(key: string, label: string, run: () => unknown) => unknown} */
  const button = (key, label, run) => actionButton(context, { key, label, look: "quiet", run });
  const save = async () =>
    saveFile(`${destination}.md`, (await send("voyage.export", { voyage })).text);
  const entries = lines.map(({ day, text: line, details, rolls, secret }) =>
    disclosure(
      context,
      {
        key: `${voyage}:${day}`,
        summary: html`${text(line)} ${secret ? tag(t("voyage.not_revealed")) : nothing}`,
      },
      html`${details.map((each) => html`<p>${text(each)}</p>`)}
        ${rolls.map((roll, index) => rollOf(context, roll, `${voyage}:${day}:${index}`))}
        ${secret && recall(`open:${voyage}:${day}`, false) ? revealForm(context, host, { voyage, day }) : nothing}`,
    ),
  );
  return html`
    <section class="cp-stack" aria-label=${t("voyage.log")}>
      <h3 class="cp-heading">${t("voyage.log")}</h3>
      ${entries}
      <div class="cp-actions">
        ${before ? button("latest", t("voyage.latest"), () => remember(page, 0)) : nothing}
        ${older ? button("older", t("voyage.older"), () => remember(page, older)) : nothing}
        ${button("export", t("voyage.export"), save)}
      </div>
    </section>`;
}
