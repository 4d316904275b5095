/** @import {HistoryExportInput, HistoryPart} from "#wire" */
/** @import {Context, Panel} from "./context.mjs" */

import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { dateOf } from "./dates.mjs";
import { outcomeEntries } from "./log.mjs";
import { actionButton } from "./pieces/button.mjs";
import { selectField, textField } from "./pieces/fields.mjs";
import { draft, NO_NUMBER, orNone } from "./pieces/form.mjs";
import { icon } from "./pieces/icon.mjs";
import { readOnlyNotice } from "./pieces/notice.mjs";
import { Preview } from "./preview.mjs";
import { saveFile } from "./save-file.mjs";

/** @typedef {Omit<HistoryExportInput, "format" | "before">} Search */

const PAGE_LENGTH = 25;
/** @type {[HistoryExportInput["format"], string][]} */
const FILES = [
  ["csv", "history.csv"],
  ["markdown", "history.md"],
];

/**
 * The whole log, with its search, its pages and its export.
 * @returns {Panel}
 */
export function historyPage() {
  /** @type {Search} */
  let search = {};
  /** @type {number[]} Where each page after the first begins, up to the one shown. */
  let turned = [];
  const page = new Preview("history.list");

  /** @type {Element | undefined} */
  let top;
  const keepTop = (/** @type {Element | undefined} */ heading) => {
    top = heading;
  };

  /** @param {Search} filters */
  function apply(filters) {
    [search, turned] = [filters, []];
  }

  return (context) => {
    const { t } = context;
    page.follow(context, { ...search, before: turned.at(-1), limit: PAGE_LENGTH });
    const { outcomes = [], older = null } = page.answer ?? {};
    const isSearching = Object.values(search).some((value) => value !== undefined);
    /** @type {(key: string, to: number[] | null) => unknown} */
    const turn = (key, to) =>
      actionButton(context, {
        key,
        label: t(`history.${key}`),
        blocked: to ? null : { key: `ui.history.no_${key}` },
        run() {
          turned = to ?? turned;
          top?.scrollIntoView({ block: "center" });
        },
      });
    const pages = html`
      <div class="cp-actions cp-footer">
        <small class="cp-grow">${t("history.page", { page: turned.length + 1 })}</small>
        ${turn("newer", turned.length ? turned.slice(0, -1) : null)}
        ${turn("older", older === null || older === turned.at(-1) ? null : [...turned, older])}
      </div>`;
    return html`
      ${readOnlyNotice(context)}
      <h2 class="cp-title" ${ref(keepTop)}>${t("tab.history")}</h2>
      ${searchForm(context, search, apply, page)}
      ${outcomes.length ? exportButtons(context, search) : nothing}
      ${outcomes.length ? html`<ol class="cp-log">${outcomeEntries(context, outcomes)}</ol>` : nothing}
      ${page.answer && !outcomes.length ? nothingFound(context, isSearching) : nothing}
      ${turned.length || older !== null ? pages : nothing}`;
  };
}

/**
 * @param {Context} context
 * @param {Search} applied  Its month and year stay, however the clock moves.
 */
function filtersOf(context, applied) {
  const { view } = context;
  const { month = 1, year = 0 } = applied.date ?? dateOf(view, view.campaign.clock?.now ?? 0) ?? {};
  const blank = { character: "", subject: "", words: "", day: NO_NUMBER, month, year };
  return draft(context, "history", blank, "history");
}

/**
 * What the form holds, whether or not it has been entered.
 * @param {Context} context
 * @param {Search} applied
 * @returns {Search}
 */
function typedSearch(context, applied) {
  const { character, subject, words, day, month, year } = filtersOf(context, applied).values;
  return {
    character: character || undefined,
    subject: /** @type {Search["subject"]} */ (subject || undefined),
    words: words || undefined,
    date: day === null ? undefined : { day, month, year },
  };
}

/**
 * A choice, or a field that is emptied, counts at once. What is typed waits for Enter.
 * @param {Context} context
 * @param {Search} applied
 * @param {(filters: Search) => void} apply
 * @param {Preview<"history.list">} page
 */
function searchForm(context, applied, apply, page) {
  const { view, t } = context;
  const { field, values, heed } = filtersOf(context, applied);
  const refusal = heed(page);
  const search = () => apply(typedSearch(context, applied));

  /**
   * @param {"character" | "subject" | "words" | "day" | "month"} name
   * @param {(typed: string) => boolean} [isDone]
   */
  function filter(name, isDone = (typed) => !typed) {
    const own = field(name);
    return {
      ...own,
      value: String(own.value),
      literal: true,
      /** @param {string} typed */
      set(typed) {
        own.set(typed);
        if (isDone(typed)) search();
      },
    };
  }

  /** @type {(name: Parameters<typeof filter>[0], options: {value: string, label: string}[]) => unknown} */
  const choice = (name, options) => selectField({ ...filter(name, () => true), options });
  const characters = Object.values(view.characters).map(({ id, name }) => ({
    value: id,
    label: name,
  }));
  if (values.character && !(values.character in view.characters)) {
    characters.push({ value: values.character, label: t("gone") });
  }
  const subjects = Object.keys(view.campaign.topics ?? {}).map((value) => ({
    value,
    label: t(`history.subjects.${value}`),
  }));
  const months = (view.campaign.years?.months ?? []).map(({ name }, index) => ({
    value: String(index + 1),
    label: name,
  }));
  return html`
    <form class="cp-stack cp-box" role="search">
      <div class="cp-columns">
        ${choice("character", orNone(t("history.any"), characters))}
        ${choice("subject", orNone(t("history.any"), subjects))}
        ${textField(filter("words"))}
        ${textField(filter("day"))}
        ${values.day === null ? nothing : [choice("month", months), textField(field("year"))]}
      </div>
      ${refusal()}
      <div class="cp-actions">
        ${actionButton(context, { key: "search", label: t("history.search"), submits: true, run: search })}
      </div>
    </form>`;
}

/**
 * @param {Context} context
 * @param {boolean} isSearching
 */
function nothingFound({ t }, isSearching) {
  const key = isSearching ? "history.no_match" : "history.empty";
  return html`
    <div class="cp-empty" role="status">
      ${icon("history")}<b>${t(key)}</b>
      <p>${t(`${key}_advice`)}</p>
    </div>`;
}

/**
 * @param {Context} context
 * @param {Search} applied
 */
const exportButtons = (context, applied) => html`
  <div class="cp-actions">
    ${FILES.map(([format, file]) =>
      actionButton(context, {
        key: format,
        label: context.t(`history.${format}`),
        run: () => download(context, file, { ...typedSearch(context, applied), format }),
      }),
    )}
  </div>`;

/**
 * The service writes the file a part at a time, so that the table can play on meanwhile.
 * @param {Context} context
 * @param {string} file
 * @param {HistoryExportInput} search
 */
async function download({ send }, file, search) {
  const parts = [];
  /** @type {number | null} */
  let before = null;
  do {
    /** @type {HistoryPart} */
    const part = await send("history.export", { ...search, before });
    parts.push(part.text);
    before = part.older;
  } while (before !== null);
  saveFile(file, ...parts);
}
