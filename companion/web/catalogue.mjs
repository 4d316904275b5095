/** @import {Text} from "../../foundry-module/scripts/link/protocol.mjs" */
/** @import {Context, Panel} from "../../foundry-module/scripts/ui/context.mjs" */
/** @import {Catalogue, Model, Weapon} from "../../foundry-module/scripts/ui/vehicles/shapes.mjs" */
import { actionButton } from "../../foundry-module/scripts/ui/pieces/button.mjs";
import { disclosure } from "../../foundry-module/scripts/ui/pieces/disclosure.mjs";
import { checkbox, selectField } from "../../foundry-module/scripts/ui/pieces/fields.mjs";
import { notice } from "../../foundry-module/scripts/ui/pieces/notice.mjs";
import { tag } from "../../foundry-module/scripts/ui/pieces/tag.mjs";
import { Preview } from "../../foundry-module/scripts/ui/preview.mjs";
import { kindOf } from "../../foundry-module/scripts/ui/vehicles/figures.mjs";
import { section } from "../../foundry-module/scripts/ui/vehicles/section.mjs";
import { weaponLine } from "../../foundry-module/scripts/ui/vehicles/weapons.mjs";
import { html, nothing } from "../../foundry-module/vendor/lit-html.js";

/**
 * @typedef {{vehicles: Model[], weapons: Weapon[], replaces: string[], mistakes: Text[],
 *   remarks: Text[]}} Reading
 */

/** More would not fit in a frame. */
const MOST_BYTES = 300_000;

/**
 * The GM's catalogue of vehicles, with its import and export.
 * @returns {Panel}
 */
export function cataloguePanel() {
  const importForm = tableImport();
  return (context) => {
    const { view, send, t } = context;
    const { catalogue } = view.campaign;
    if (!catalogue) return nothing;
    const counts = { vehicles: catalogue.vehicles.length, weapons: catalogue.weapons.length };
    const reset = actionButton(context, {
      key: "reset",
      label: t("catalogue.reset", { count: catalogue.imported }),
      look: "danger",
      run: () => send("catalogue.reset"),
    });
    return section(
      t("catalogue.title"),
      html`
        ${disclosure(context, { key: "catalogue", summary: t("catalogue.contents", counts) }, listing(context, catalogue, catalogue))}
        ${disclosure(context, { key: "import", summary: t("catalogue.import_title") }, importForm(context, catalogue))}
        <div class="cp-actions">
          ${["vehicles", "weapons"].map((table) =>
            actionButton(context, {
              key: `export:${table}`,
              label: t(`catalogue.export_${table}`),
              run: async () =>
                save(`${table}.csv`, (await send("catalogue.export", { table })).csv),
            }),
          )}
          ${catalogue.imported ? reset : nothing}
        </div>`,
    );
  };
}

function tableImport() {
  const empty = { text: "", file: "", fileName: "", tooLarge: false };
  const draft = { ...empty, terrain: "", military: false, imported: 0 };
  /** @type {Preview<Reading>} */
  const preview = new Preview("catalogue.preview");

  /** @type {(context: Context, catalogue: Catalogue) => unknown} */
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
      const tooLarge = file.size > MOST_BYTES;
      change({ ...empty, tooLarge, fileName: file.name, file: tooLarge ? "" : await base64(file) });
      target.value = ""; // so that the same file, once corrected, can be chosen again
    }

    /** @param {{target: HTMLTextAreaElement}} event */
    function paste({ target: { value } }) {
      change({ ...empty, text: value, tooLarge: new Blob([value]).size > MOST_BYTES });
    }

    const source = draft.file ? { file: draft.file } : { text: draft.text };
    const table = { ...source, terrain: draft.terrain || undefined, military: draft.military };
    preview.follow(context, (draft.file || draft.text.trim()) && !draft.tooLarge ? table : null);
    const { answer } = preview;
    const refusal = draft.tooLarge ? { key: "ui.catalogue.too_large" } : preview.refusal;
    const unready = answer?.mistakes.length
      ? "ui.catalogue.mistakes"
      : !answer && "ui.catalogue.nothing";
    return html`
      <p>${t("catalogue.how")}</p>
      <div class="cp-field">
        <label><span>${t("catalogue.file")}</span><input type="file" accept=".csv,.tsv,.txt" @change=${choose} /></label>
        ${draft.fileName ? html`<small>${t("catalogue.chosen", { name: draft.fileName })}</small>` : nothing}
      </div>
      <div class="cp-field">
        <label>
          <span>${t("catalogue.paste")}</span>
          <textarea class="cp-cells" rows="5" wrap="off" spellcheck="false" .value=${draft.text} @input=${paste}></textarea>
        </label>
      </div>
      <div class="cp-actions cp-inline">
        ${selectField({
          label: t("catalogue.presumed"),
          value: draft.terrain,
          set: (terrain) => change({ terrain }),
          options: ["", ...catalogue.terrains].map((value) => ({
            value,
            label: value ? t(`vehicle.terrain.${value}`) : t("none"),
          })),
        })}
        ${checkbox({ label: t("vehicle.field.military"), value: draft.military, set: (military) => change({ military }) })}
      </div>
      ${refusal ? html`<div><p class="cp-refusal" role="alert">${text(refusal)}</p></div>` : nothing}
      ${answer ? findings(context, answer, catalogue) : nothing}
      <div class="cp-actions">
        ${actionButton(context, {
          key: "import",
          label: t("catalogue.import"),
          look: "primary",
          blocked: unready ? { key: unready } : null,
          run: async () => change({ ...empty, ...(await send("catalogue.import", table)) }),
        })}
        <span role="status">${draft.imported ? text({ key: "catalogue.imported", values: { count: draft.imported } }) : nothing}</span>
      </div>`;
  };
}

/**
 * @param {Context} context
 * @param {Reading} reading
 * @param {Catalogue} catalogue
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
    ${listing(context, reading, catalogue)}`;
}

/**
 * @param {Context} context
 * @param {{vehicles: Model[], weapons: Weapon[]}} entries
 * @param {Catalogue} catalogue
 */
function listing(context, { vehicles, weapons }, { armor }) {
  const { t } = context;
  /** @param {Model} model */
  function vehicleRow({ source, design }) {
    const { name, ac, hp, speed, crew, cost, journey_speed: mph } = design;
    const figures = [
      t("catalogue.figures", { ac, hp, speed, crew }),
      mph !== null && t("vehicle.mph", { mph }),
      cost !== null && t("catalogue.cost", { cost }),
      design.armor && t("catalogue.armor", { name: armor[design.armor] ?? design.armor }),
      ...design.properties.map((key) => t(`vehicle.property.${key}`)),
      ...design.weapons.map((weapon) => weapon.name),
    ];
    return html`
      <li class="cp-row">
        <span class="cp-grow">
          <b>${name}</b> <small>${kindOf(context, design)}</small>
          <small class="cp-line">${figures.filter(Boolean).join(" · ")}</small>
        </span>
        ${tag(t(`catalogue.source.${source}`))}
      </li>`;
  }
  /** @param {Weapon} weapon */
  const weaponRow = (weapon) =>
    html`<li><b>${weapon.name}</b><small class="cp-line">${weaponLine(context, weapon)}</small></li>`;
  const rows = [...vehicles.map(vehicleRow), ...weapons.map(weaponRow)];
  return rows.length ? html`<ul class="cp-roster cp-listing">${rows}</ul>` : nothing;
}

/** @param {Blob} file */
async function base64(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * The byte order mark tells Excel that it is UTF-8.
 * @param {string} name
 * @param {string} csv
 */
function save(name, csv) {
  const href = URL.createObjectURL(new Blob(["\uFEFF", csv], { type: "text/csv" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
