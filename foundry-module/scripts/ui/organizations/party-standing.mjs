/** @import {CharacterSummary, Dossier} from "#wire" */
/** @import {Context} from "../context.mjs" */
import { html } from "lit-html";
import { startsTicked } from "../party.mjs";
import { actionButton } from "../pieces/button.mjs";
import { checkbox, selectField, textField } from "../pieces/fields.mjs";
import { draft } from "../pieces/form.mjs";
import { foldedForm } from "./folded-form.mjs";

const STEPS = [2, 1, -1, -2];

/**
 * Moves everyone's standing for one reason.
 * @param {Context} context
 * @param {Dossier} organization
 * @param {CharacterSummary[]} party
 */
export function partyStandingForm(context, { id: organization }, party) {
  const { view, t } = context;
  const blank = { change: "by 1", reason: "" };
  const { values, field, submit } = draft(context, `party:${organization}`, blank, "org.field");
  const ticks = party.map(({ id }) => [id, startsTicked(view, id)]);
  const who = draft(context, `moved:${organization}`, Object.fromEntries(ticks), "");
  const characters = party.map(({ id }) => id).filter((id) => who.values[id]);
  const options = [
    ...STEPS.map((by) => ({
      value: `by ${by}`,
      label: t(by > 0 ? "org.party.better" : "org.party.worse", { steps: Math.abs(by) }),
    })),
    ...(view.campaign.organizations?.standings ?? []).map(({ value, name }) => ({
      value: `to ${value}`,
      label: t("org.party.to", { name }),
    })),
  ];
  const [move, amount] = /** @type {["by" | "to", string]} */ (values.change.split(" "));
  const args = { organization, characters, move, amount: Number(amount), reason: values.reason };
  const fields = html`
    <div class="cp-columns">
      ${selectField({ ...field("change"), options })}${textField(field("reason"))}
    </div>
    <div class="cp-actions cp-chosen">${party.map(({ id, name }) => checkbox(who.field(id, name)))}</div>
    <div class="cp-actions">
      ${actionButton(context, {
        key: "move_party",
        label: t("org.party.move"),
        look: "primary",
        submits: true,
        blocked: characters.length ? null : { key: "ui.dialog.nobody" },
        run: () => who.sending(() => submit("organization.move_party", args)),
      })}
    </div>`;
  return foldedForm(context, "party_standing", t("org.party.title"), fields);
}
