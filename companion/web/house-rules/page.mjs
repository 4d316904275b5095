/** @import {RuleEditInput, RuleMistake} from "#wire" */
/** @import {Context, Panel} from "../../../foundry-module/scripts/ui/context.mjs" */
/** @import {Rule} from "./rule.mjs" */

import { html, nothing } from "lit-html";
import { Refusal } from "../../../foundry-module/scripts/link/refusal.mjs";
import { actionButton } from "../../../foundry-module/scripts/ui/pieces/button.mjs";
import { checkbox, textField } from "../../../foundry-module/scripts/ui/pieces/fields.mjs";
import { draft } from "../../../foundry-module/scripts/ui/pieces/form.mjs";
import { readOnlyNotice } from "../../../foundry-module/scripts/ui/pieces/notice.mjs";
import { Preview } from "../../../foundry-module/scripts/ui/preview.mjs";
import { saveFile } from "../../../foundry-module/scripts/ui/save-file.mjs";
import { base64 } from "../handing-over.mjs";
import { differs, editsBetween, madeAgain, withEdits } from "./edits.mjs";
import { review } from "./review.mjs";
import { labelAt } from "./rule.mjs";
import { termsOf } from "./search.mjs";
import { rulesIn } from "./tree.mjs";

/**
 * @typedef {{edits: RuleEditInput[], madeOn?: unknown, upload: {file: string, content: string} | null, wasSaved?: boolean}} Unsaved
 */

/** @type {Unsaved} */
const NOTHING = { edits: [], upload: null };

/** @param {Context} context  Any undo since may have been of it. */
function isLastSaveStanding({ log }) {
  const latest = log.find(({ command }) => /^(rules|history)\./.test(command));
  return latest?.command.startsWith("rules.");
}

/** @returns {Panel} */
export function houseRulesPage() {
  const book = new Preview("rules.get");
  const previews = {
    change: new Preview("rules.preview_change"),
    load: new Preview("rules.preview_load"),
  };
  let unsaved = NOTHING;
  const found = { by: "", seen: new Set() };

  return (context) => {
    const { refresh, send, t } = context;
    book.follow(context, {});
    if (!book.answer) return readOnlyNotice(context);

    /** @param {Partial<Unsaved>} changes */
    function keep(changes) {
      unsaved = { ...NOTHING, ...changes };
      refresh();
    }
    const { shape, defaults, rules: current, tools } = book.answer;
    const { upload } = unsaved;
    if (unsaved.wasSaved && !isLastSaveStanding(context)) unsaved = NOTHING;
    const edits = madeAgain(unsaved.edits, unsaved.madeOn, current);
    context.unsaved[edits.length ? "add" : "delete"]("house rules");
    const verb = upload ? "load" : "change";
    const change = !upload && edits.length ? { edits } : null;
    previews.change.follow(context, change);
    previews.load.follow(context, upload);
    const rules = withEdits(current, edits);
    /** @type {Rule} */
    const all = {
      shape,
      id: "",
      label: t("tab.house_rules"),
      value: rules,
      saved: current,
      usual: defaults,
      set: (changed) => keep({ edits: editsBetween(current, changed), madeOn: current }),
    };
    async function commit() {
      const sent = unsaved;
      await (upload ? send("rules.load", upload) : send("rules.change", { edits })).catch(
        (error) => {
          // The preview, which had not come yet, names each mistake as the form does.
          throw error.code === "rules.mistaken" ? new Refusal("ui.rules.mend_first") : error;
        },
      );
      if (unsaved === sent) return keep({ wasSaved: true });
      if (upload || !unsaved.madeOn) return;
      // What was typed meanwhile is an edit to what was sent, even if it goes back to the old value.
      keep({ edits: editsBetween(rules, withEdits(unsaved.madeOn, unsaved.edits)), madeOn: rules });
    }
    const choices = {
      title: upload ? t("rules.replacing", { file: upload.file }) : t("rules.unsaved"),
      label: t(`rules.${verb}`),
      commit,
      discard: () => keep({}),
      warning: upload ? undefined : t("unsaved"),
      /** @param {RuleMistake} mistake */
      wordsFor: ({ path, problem, in_full }) =>
        upload
          ? in_full
          : { key: "rules.mistake", values: { field: labelAt(context, all, path), problem } },
    };
    return html`
      ${toolbar(context, all, book.answer.most_bytes, edits.length > 0, (upload) => keep({ upload }))}
      ${upload ? nothing : searchable({ ...context, tools }, all, found, previews.change.answer?.mistakes ?? [])}
      <p class="rule-saved" role="status">${unsaved.wasSaved ? t("rules.saved") : nothing}</p>
      ${upload || change ? review(context, previews[verb], choices) : nothing}`;
  };
}

/**
 * @param {Context & {tools: Record<string, string>}} context
 * @param {Rule} all
 * @param {{by: string, seen: Set<string>}} found  The last search, and what it has shown.
 * @param {RuleMistake[]} mistakes
 */
function searchable(context, all, found, mistakes) {
  const { values, field } = draft(context, "sift", { search: "", only_changed: false }, "rules");
  const by = JSON.stringify(values);
  if (by !== found.by) Object.assign(found, { by, seen: new Set() });
  const { seen } = found;
  const form = { ...context, rules: all.value, mistakes, onlyChanged: values.only_changed, seen };
  const words = termsOf(context, values.search);
  const shown = rulesIn(form, all, words);
  const empty = context.t(words.length ? "rules.none_found" : "rules.none_changed");
  return html`
    <div class="cp-actions rule-new">${textField({ ...field("search"), literal: true })}${checkbox(field("only_changed"))}</div>
    <div class="cp-box rule-book">${shown.length ? shown : html`<p>${empty}</p>`}</div>`;
}

/**
 * @param {Context} context
 * @param {Rule} all
 * @param {number} mostBytes
 * @param {boolean} hasEdits
 * @param {(upload: Unsaved["upload"]) => void} chosen
 */
function toolbar(context, all, mostBytes, hasEdits, chosen) {
  const { send, t } = context;
  async function upload() {
    const file = await chooseFile();
    if (!file) return;
    if (file.size > mostBytes) throw new Refusal("ui.rules.too_large");
    chosen({ file: file.name, content: await base64(file) });
  }
  return html`
    <div class="cp-actions">
      <h2 class="cp-title cp-grow">${all.label}</h2>
      ${actionButton(context, { key: "import", label: t("rules.import"), warning: hasEdits ? t("unsaved") : undefined, run: upload })}
      ${actionButton(context, {
        key: "export",
        label: t("rules.export"),
        warning: hasEdits ? t("rules.export_warning") : undefined,
        run: async () => saveFile("house-rules.toml", (await send("rules.export", {})).toml),
      })}
      ${actionButton(context, {
        key: "reset",
        label: t("rules.reset_all"),
        look: "quiet",
        warning: hasEdits ? t("unsaved") : undefined,
        blocked: differs(all.usual, all.value) ? null : { key: "ui.rules.none_changed" },
        run: () => all.set(all.usual),
      })}
    </div>`;
}

/** @returns {Promise<File | undefined>} */
function chooseFile() {
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    accept: ".toml,.txt",
  });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve(input.files?.[0]);
    input.click();
  });
}
