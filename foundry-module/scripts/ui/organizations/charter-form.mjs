/** @import {Dossier} from "#wire" */
/** @import {Context} from "../context.mjs" */
/** @import {Choice} from "./choice.mjs" */

import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { differences } from "../pieces/edits.mjs";
import { checkbox, proseField, textField } from "../pieces/fields.mjs";
import { draft, form } from "../pieces/form.mjs";
import { notice } from "../pieces/notice.mjs";

const LINES = /** @type {const} */ ([
  "name",
  "structure",
  "leader",
  "symbol",
  "territory",
  "beliefs",
  "goals",
]);

/** @type {Record<string, string>} The part that a box belongs to, where that has another name. */
const PARTS = {
  base_kind: "base",
  base_name: "base",
  grade: "base",
  percent: "dues",
  exempt_under: "dues",
};

/** @param {Dossier | undefined} organization */
function fieldsOf(organization) {
  const { base, dues, ...written } = organization?.charter ?? {};
  return {
    ...{ name: "", structure: "", leader: "", symbol: "", territory: "", beliefs: "", goals: "" },
    ...{ notes: "", gm_notes: "", values_honor: false },
    ...written,
    base_kind: base?.kind ?? "",
    base_name: base?.name ?? "",
    grade: base?.grade ?? 1,
    percent: dues?.percent ?? null,
    exempt_under: dues?.exempt_under || null,
  };
}

/** @param {ReturnType<typeof fieldsOf>} fields */
function charterOf({ base_kind, base_name, grade, percent, exempt_under, ...written }) {
  return {
    ...written,
    base: base_kind ? { kind: base_kind, name: base_name, grade } : null,
    dues: percent === null || percent === 0 ? null : { percent, exempt_under: exempt_under ?? 0 },
  };
}

/**
 * @param {Context} context
 * @param {Choice} choice  Of none, for a new one.
 * @param {() => void} close
 */
export function charterForm(context, { chosen: organization, isRemoved }, close) {
  const { remember, t } = context;
  const key = `charter:${organization?.id}`;
  const held = fieldsOf(organization);
  const { values, changes, field, submit, cancelButton } = draft(context, key, held, "org.field", [
    "percent",
    "exempt_under",
  ]);
  const title = t(organization ? "org.edit" : "org.add");
  // What was typed is not dropped for want of the field that it goes with.
  const lacks =
    (!values.name && "name") ||
    ((values.base_name || "grade" in changes) && !values.base_kind && "base_kind") ||
    (changes.exempt_under && !values.percent && "percent");

  /**
   * @template {keyof typeof held} Name
   * @param {Name} name
   * @param {string} [hint]
   */
  function marked(name, hint) {
    const shown = /** @type {string[]} */ ((!isRemoved && organization?.revealed) || []);
    const isShown = shown.includes("name") && shown.includes(PARTS[name] ?? name);
    return {
      ...field(name),
      hint: [isShown && t("org.hint.shown"), hint].filter(Boolean).join(" "),
    };
  }

  async function save() {
    const charter = charterOf(values);
    if (organization && !isRemoved) {
      await submit("organization.edit", {
        organization: organization.id,
        charter: differences(charterOf(held), charter),
      });
    } else
      remember("organization", (await submit("organization.create", { charter })).organization);
    close();
  }

  return form(
    title,
    html`
      <h2 class="cp-title">${title}</h2>
      ${isRemoved ? notice({ title: t("org.removed", { name: held.name }), body: t("org.adds_again") }) : nothing}
      ${LINES.map((name) => textField(marked(name)))}
      <div class="cp-columns cp-aligned">
        ${textField(marked("base_kind", t("org.hint.base_kind")))}
        ${textField(marked("base_name"))}
        ${textField(marked("grade"))}
      </div>
      <div class="cp-columns cp-aligned">
        ${textField(marked("percent", t("org.hint.percent")))}
        ${textField(marked("exempt_under", t("org.hint.exempt_under")))}
      </div>
      ${checkbox(field("values_honor"))}
      ${proseField(marked("notes"))}
      ${proseField({ ...field("gm_notes"), hint: t("org.hint.gm_notes") })}
      <div class="cp-actions cp-footer">
        ${cancelButton(close)}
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
