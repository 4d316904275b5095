/** @import {HistoryExportInput, HistoryPart} from "#wire" */
/** @import {Context, Panel} from "./context.mjs" */

import { html, nothing } from "lit-html";
import { outcomeEntries } from "./log.mjs";
import { actionButton } from "./pieces/button.mjs";
import { selectField, textField } from "./pieces/fields.mjs";
import { numberIn } from "./pieces/form.mjs";
import { icon } from "./pieces/icon.mjs";
import { readOnlyNotice, refusalNote } from "./pieces/notice.mjs";
import { Preview } from "./preview.mjs";
import { saveFile } from "./save-file.mjs";

/** @typedef {Omit<HistoryExportInput, "format" | "before">} Search */

const PAGE_LENGTH = 25;
/** @type {NonNullable<Search["subject"]>[]} */
const SUBJECTS = ["rests", "skills", "languages", "vehicles", "organizations", "table"];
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
  const draft = { character: "", subject: "", day: "", words: "" };
  /** @type {Search} */
  let search = {};
  /** @type {number[]} Where each page after the first begins, up to the one shown. */
  let turned = [];
  const page = new Preview("history.list");

  function apply() {
    const { character, subject, day, words } = draft;
    turned = [];
    search = {
      character: character || undefined,
      subject: SUBJECTS.find((each) => each === subject),
      day: numberIn(day, null) ?? undefined,
      words: words.trim() || undefined,
    };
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
          scrollTo(0, 0);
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
      <h2 class="cp-title">${t("tab.history")}</h2>
      ${searchForm(context, draft, apply)}
      ${outcomes.length ? exportButtons(context, search) : nothing}
      ${refusalNote(context, page.refusal)}
      ${outcomes.length ? html`<ol class="cp-log">${outcomeEntries(context, outcomes)}</ol>` : nothing}
      ${page.answer && !outcomes.length ? nothingFound(context, isSearching) : nothing}
      ${turned.length || older !== null ? pages : nothing}`;
  };
}

/**
 * @param {Context} context
 * @param {Record<keyof Search, string>} draft
 * @param {() => void} apply
 */
function searchForm(context, draft, apply) {
  const { view, t, refresh } = context;
  /** @type {(name: keyof Search, options: {value: string, label: string}[]) => unknown} */
  const choice = (name, options) =>
    selectField({
      label: t(`history.${name}`),
      value: draft[name],
      options: [{ value: "", label: t("history.any") }, ...options],
      set(value) {
        draft[name] = value;
        apply();
        refresh();
      },
    });
  /** @param {keyof Search} name */
  const typed = (name) =>
    textField({
      name,
      label: t(`history.${name}`),
      value: draft[name],
      numeric: name === "day",
      mistake:
        name === "day" && !Number.isInteger(numberIn(draft.day, 1))
          ? t("mistake", { label: t("history.day"), problem: { key: "mistake.must.whole_number" } })
          : undefined,
      set(value) {
        draft[name] = value;
        if (!value) apply();
        refresh();
      },
    });
  const characters = Object.values(view.characters)
    .map(({ id, name }) => ({ value: id, label: name }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const subjects = SUBJECTS.map((value) => ({ value, label: t(`history.subjects.${value}`) }));
  return html`
    <form class="cp-stack cp-box" role="search">
      <div class="cp-columns">
        ${choice("character", characters)} ${choice("subject", subjects)} ${typed("day")}
        ${typed("words")}
      </div>
      <div class="cp-actions">
        ${actionButton(context, { key: "search", label: t("history.search"), submits: true, run: apply })}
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
 * @param {Search} search
 */
const exportButtons = (context, search) => html`
  <div class="cp-actions">
    ${FILES.map(([format, file]) =>
      actionButton(context, {
        key: format,
        label: context.t(`history.${format}`),
        run: () => download(context, file, { ...search, format }),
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
