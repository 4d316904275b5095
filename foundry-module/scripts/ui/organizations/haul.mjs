/** @import {CharacterSummary, Dossier} from "#wire" */
/** @import {Context} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { checkbox, textField } from "../pieces/fields.mjs";
import { BLANK, draft } from "../pieces/form.mjs";
import { foldedForm } from "./folded-form.mjs";

/**
 * @param {Context} context
 * @param {Dossier} organization
 * @param {CharacterSummary[]} party
 */
export function haulForm(context, { id, charter }, party) {
  const { t } = context;
  const age = charter.dues?.exempt_under;
  const haul = draft(
    context,
    `haul:${id}`,
    { gold: BLANK, note: "", in_territory: true },
    "org.haul",
  );
  /** @param {string} key */
  function ticks(key) {
    const none = Object.fromEntries(party.map((each) => [each.id, false]));
    const { values, field } = draft(context, `${key}:${id}`, none, "");
    const boxes = party.map((each) => checkbox(field(each.id, each.name)));
    const fields = html`
      <fieldset class="cp-fieldset">
        <legend>${t(`org.haul.${key}`, { age: age ?? 0 })}</legend>
        <div class="cp-actions cp-chosen">${boxes}</div>
      </fieldset>`;
    return { fields, ticked: party.map((each) => each.id).filter((each) => values[each]) };
  }
  const [crew, children] = [ticks("crew"), ticks("children")];
  const args = { ...haul.values, characters: crew.ticked, children: children.ticked };
  const fields = html`
    <div class="cp-columns">
      ${textField(haul.field("gold"))}${textField(haul.field("note"))}
    </div>
    ${crew.fields}${age ? children.fields : nothing}${checkbox(haul.field("in_territory"))}
    <div class="cp-actions">
      ${actionButton(context, {
        key: "haul",
        label: t("org.haul.charge"),
        look: "primary",
        submits: true,
        blocked: crew.ticked.length ? null : { key: "ui.org.haul.incomplete" },
        run: () => haul.submit("organization.haul", { ...args, organization: id }),
      })}
    </div>`;
  return foldedForm(context, "haul", t("org.haul.title"), fields);
}
