/** @import {Context} from "../../../foundry-module/scripts/ui/context.mjs" */
/** @import {Design, TablePreview, Text, VehicleCatalogue} from "#wire" */

import { html, nothing } from "lit-html";
import { actionButton } from "../../../foundry-module/scripts/ui/pieces/button.mjs";
import { checkbox, selectField } from "../../../foundry-module/scripts/ui/pieces/fields.mjs";
import { orNone } from "../../../foundry-module/scripts/ui/pieces/form.mjs";
import { notice } from "../../../foundry-module/scripts/ui/pieces/notice.mjs";
import { Preview } from "../../../foundry-module/scripts/ui/preview.mjs";
import { base64 } from "../handing-over.mjs";
import { listing } from "./listing.mjs";

/** More would not fit in a frame. */
const MOST_BYTES = 300_000;

/** A file or pasted cells, with a preview of what importing them would do. */
export function tableImport() {
  const noFile = { file: "", fileName: "", fileSize: 0 };
  const terrain = /** @type {Design["terrain"] | ""} */ ("");
  const draft = {
    ...noFile,
    text: "",
    terrain,
    military: false,
    technological: false,
    imported: 0,
  };
  const preview = new Preview("catalogue.preview");

  /** @type {(context: Context, catalogue: VehicleCatalogue) => unknown} */
  return (context, catalogue) => {
    const { refresh, send, t, text } = context;
    /** @param {Partial<typeof draft>} changes */
    function change(changes) {
      Object.assign(draft, { imported: 0 }, changes);
      refresh();
    }

    /** @param {{target: HTMLInputElement}} event */
    async function choose({ target }) {
      const [file] = target.files ?? [];
      if (!file) return;
      const { name: fileName, size: fileSize } = file;
      change({ fileName, fileSize, file: fileSize > MOST_BYTES ? "" : await base64(file) });
    }

    /** @param {{target: HTMLTextAreaElement}} event */
    function paste({ target: { value } }) {
      change({ ...noFile, text: value });
    }

    context.unsaved[draft.text.trim() ? "add" : "delete"]("table");
    // Pasted cells wait in their box while a file is chosen.
    const tooLarge = (draft.fileName ? draft.fileSize : new Blob([draft.text]).size) > MOST_BYTES;
    const source = draft.fileName ? { file: draft.file } : { text: draft.text };
    const table = {
      ...source,
      terrain: draft.terrain || undefined,
      military: draft.military,
      technological: draft.technological,
    };
    /** What was chosen or pasted while the answer was on its way is kept. */
    async function bringIn() {
      const { imported } = await send("catalogue.import", table);
      change({
        imported,
        ...(source.file === draft.file && noFile),
        ...(source.text === draft.text && { text: "" }),
      });
    }
    preview.follow(context, (draft.fileName || draft.text.trim()) && !tooLarge ? table : null);
    const { answer } = preview;
    const refusal = tooLarge ? { key: "ui.catalogue.too_large" } : preview.refusal;
    const unready = answer?.mistakes.length
      ? "ui.catalogue.mistakes"
      : !answer && "ui.catalogue.nothing";
    const latest = context.log.find(({ command }) => command.startsWith("catalogue."));
    const stands = draft.imported && latest?.command === "catalogue.import" && !latest.undone;
    const terrains = catalogue.terrains.map((value) => ({
      value,
      label: t(`vehicle.terrain.${value}`),
    }));
    return html`
      <p>${t("catalogue.how")}</p>
      <div class="cp-field">
        <label><span>${t("catalogue.file")}</span><input type="file" accept=".csv,.tsv,.txt" @click=${forget} @change=${choose} /></label>
        ${draft.fileName ? html`<small>${t("catalogue.chosen", { name: draft.fileName })}</small>` : nothing}
      </div>
      <div class="cp-field">
        <label>
          <span>${t("catalogue.paste")}</span>
          <textarea class="page-cells" rows="5" wrap="off" spellcheck="false" .value=${draft.text} @input=${paste}></textarea>
        </label>
      </div>
      <div class="cp-actions cp-inline">
        ${selectField({
          label: t("catalogue.presumed"),
          value: draft.terrain,
          set: (terrain) => change({ terrain }),
          options: orNone(t("none"), terrains),
        })}
        ${checkbox({ label: t("vehicle.field.military"), value: draft.military, set: (military) => change({ military }) })}
        ${checkbox({ label: t("vehicle.field.technological"), value: draft.technological, set: (technological) => change({ technological }) })}
      </div>
      ${refusal ? html`<div><p class="cp-refusal" role="alert">${text(refusal)}</p></div>` : nothing}
      ${answer ? findings(context, answer, catalogue) : nothing}
      <div class="cp-actions">
        ${actionButton(context, {
          key: "import",
          label: t("catalogue.import"),
          look: "primary",
          blocked: unready ? { key: unready } : null,
          run: bringIn,
        })}
        <span role="status">${stands ? text({ key: "catalogue.imported", values: { count: draft.imported } }) : nothing}</span>
      </div>`;
  };
}

/**
 * @param {Context} context
 * @param {TablePreview} reading
 * @param {VehicleCatalogue} catalogue
 */
function findings(context, reading, catalogue) {
  const { t, text } = context;
  const { mistakes, remarks, replaces } = reading;
  /** @param {Text[]} lines */
  const list = (lines) => html`<ul>${lines.map((line) => html`<li>${text(line)}</li>`)}</ul>`;
  const replacing = { key: "ui.catalogue.replaces", values: { names: replaces } };
  const notes = replaces.length ? [replacing, ...remarks] : remarks;
  return html`
    ${mistakes.length ? notice({ title: t("catalogue.mistakes"), body: list(mistakes) }) : nothing}
    ${notes.length ? notice({ title: t("catalogue.remarks"), body: list(notes), look: "question" }) : nothing}
    ${listing(context, reading, catalogue, true)}`;
}

/**
 * So that the same file, once corrected, can be chosen again.
 * @param {{target: HTMLInputElement}} event
 */
function forget({ target }) {
  target.value = "";
}
