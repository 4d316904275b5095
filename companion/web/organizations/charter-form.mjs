/** @import {Dossier} from "#wire" */
/** @import {Context} from "../../../foundry-module/scripts/ui/context.mjs" */

import { html } from "lit-html";
import { actionButton } from "../../../foundry-module/scripts/ui/pieces/button.mjs";
import { checkbox, textField } from "../../../foundry-module/scripts/ui/pieces/fields.mjs";
import { draft, form } from "../../../foundry-module/scripts/ui/pieces/form.mjs";
import { proseField } from "../prose-field.mjs";

const LINES = /** @type {const} */ ([
  "name",
  "structure",
  "leader",
  "symbol",
  "territory",
  "beliefs",
  "goals",
]);

/** @param {Dossier | undefined} organization */
function fieldsOf(organization) {
  const { base, dues, ...written } = organization?.charter ?? {};
  return {
    ...{ name: "", structure: "", leader: "", symbol: "", territory: "", beliefs: "", goals: "" },
    ...{ notes: "", gm_notes: "", values_honor: false },
    ...written,
    base_kind: base?.kind ?? "",
    base_name: base?.name ?? "",
    grade: String(base?.grade ?? 1),
    percent: String(dues?.percent ?? ""),
    exempt_under: String(dues?.exempt_under || ""),
  };
}

/** @param {ReturnType<typeof fieldsOf>} fields */
function charterOf({ base_kind, base_name, grade, percent, exempt_under, ...written }) {
  const dues = { percent: Number(percent), exempt_under: Number(exempt_under) };
  return {
    ...written,
    base: base_kind ? { kind: base_kind, name: base_name, grade: Number(grade) } : null,
    dues: dues.percent ? dues : null,
  };
}

/**
 * @param {Context} context
 * @param {Dossier | undefined} organization  None for a new one.
 * @param {() => void} close
 */
export function charterForm(context, organization, close) {
  const { remember, send, t } = context;
  const key = `charter:${organization?.id}`;
  const { values, field, clear } = draft(context, key, fieldsOf(organization), "org.field");
  const title = t(organization ? "org.edit" : "org.add");
  const lacks = !values.name.trim() ? "name" : values.base_name && !values.base_kind && "base_kind";

  function leave() {
    clear();
    close();
  }

  async function save() {
    const charter = charterOf(values);
    if (organization) await send("organization.edit", { organization: organization.id, charter });
    else remember("organization", (await send("organization.create", { charter })).organization);
    leave();
  }

  return form(
    title,
    html`
      <h2 class="cp-title">${title}</h2>
      ${LINES.map((name) => textField(field(name)))}
      <div class="cp-columns page-aligned">
        ${textField({ ...field("base_kind"), hint: t("org.hint.base_kind") })}
        ${textField(field("base_name"))}
        ${textField({ ...field("grade"), numeric: true })}
      </div>
      <div class="cp-columns page-aligned">
        ${textField({ ...field("percent"), numeric: true, hint: t("org.hint.percent") })}
        ${textField({ ...field("exempt_under"), numeric: true, hint: t("org.hint.exempt_under") })}
      </div>
      ${checkbox(field("values_honor"))}
      ${proseField({ ...field("notes"), hint: t("org.hint.notes") })}
      ${proseField({ ...field("gm_notes"), hint: t("org.hint.gm_notes") })}
      <div class="cp-actions cp-footer">
        ${actionButton(context, { key: "cancel", label: t("org.cancel"), local: true, run: leave })}
        ${actionButton(context, {
          key: "save",
          label: t("org.save"),
          look: "primary",
          submits: true,
          blocked: lacks ? { key: `ui.org.needs_${lacks}` } : null,
          run: save,
        })}
      </div>`,
  );
}
