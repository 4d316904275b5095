/** @import {CharacterSummary, Dossier, KnownTie} from "#wire" */
/** @import {Context} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { disclosure, ledger } from "../pieces/disclosure.mjs";
import { selectField, textField } from "../pieces/fields.mjs";
import { draft, form, NO_NUMBER } from "../pieces/form.mjs";
import { tag } from "../pieces/tag.mjs";
import { percent, signed } from "../wording.mjs";

/** @typedef {{organization: string, character: string}} Between */

/**
 * One character's standing, membership and dues. It opens into the reasons and the ledger.
 * @param {Context} context
 * @param {Dossier} organization
 * @param {CharacterSummary} character
 */
export function tieCard(context, { id: organization, stranger }, { id: character, name }) {
  const { view, isGm, t, text } = context;
  const tie = view.ties[`${organization} ${character}`] ?? stranger;
  const between = { organization, character };
  const summary = html`
    <b class="cp-grow">${name}</b>
    ${tie.member ? tag(t("org.member"), "success") : nothing}
    ${tie.owed ? tag(t("org.owes", { owed: tie.owed }), "failure") : nothing}
    ${tie.standing === undefined ? nothing : scale(context, tie.standing)}`;
  const working = html`
    ${tie.discount ? html`<p>${t("org.discount", { percent: text(percent(tie.discount)) })}</p>` : nothing}
    ${isGm ? standingForm(context, between, tie) : nothing}
    ${tie.owed ? duesForm(context, between) : nothing}
    ${pastOf(context, tie)}`;
  const key = `${organization}:${character}`;
  return html`
    <section class="cp-box" aria-label=${name}>
      ${disclosure(context, { key, summary, look: "cp-tie", open: !isGm }, working)}
    </section>`;
}

/**
 * @param {Context} context
 * @param {number} standing
 */
function scale({ view }, standing) {
  const steps = view.campaign.organizations?.standings ?? [];
  const name = steps.find(({ value }) => value === standing)?.name;
  return html`
    <span class="cp-repute" data-side=${Math.sign(standing)}>
      <span aria-hidden="true">${steps.map(({ value }) => html`<i ?data-here=${value === standing}></i>`)}</span>
      <span>${name}${standing ? ` ${signed(standing)}` : ""}</span>
    </span>`;
}

/**
 * @param {Context} context
 * @param {Between} between
 * @param {KnownTie} tie
 */
function standingForm(context, between, tie) {
  const { view, send, t } = context;
  const key = `standing:${between.organization}:${between.character}`;
  const blank = { standing: tie.standing ?? 0, reason: "" };
  const { values, field, submit, unchanged } = draft(context, key, blank, "org.field");
  const options = (view.campaign.organizations?.standings ?? []).map(({ value, name }) => ({
    value: String(value),
    label: `${name} (${value ? signed(value) : 0})`,
  }));
  const meet = actionButton(context, {
    key: `${key}:meet`,
    label: t("org.meet"),
    run: () => send("organization.meet", between),
  });
  return form(
    t("org.field.standing"),
    html`
      <div class="cp-columns">
        ${selectField({ ...field("standing"), options })}${textField(field("reason"))}
      </div>
      <div class="cp-actions">
        ${actionButton(context, {
          key,
          label: t("org.move"),
          submits: true,
          blocked: unchanged,
          run: () => submit("organization.set_standing", { ...between, ...values }),
        })}
        ${tie.history?.length ? nothing : meet}
        ${actionButton(context, {
          key: `${key}:member`,
          label: t(tie.member ? "org.leave" : "org.join"),
          run: () => send("organization.set_member", { ...between, member: !tie.member }),
        })}
      </div>`,
  );
}

/**
 * @param {Context} context
 * @param {Between} between
 */
function duesForm(context, between) {
  const { isGm, t } = context;
  const key = `dues:${between.organization}:${between.character}`;
  const { values, field, submit } = draft(context, key, { gold: NO_NUMBER }, "org.field");
  /** @param {"pay" | "waive"} how */
  const settle = (how) =>
    actionButton(context, {
      key: `${key}:${how}`,
      label: t(`org.${how}`),
      look: how === "pay" ? "primary" : undefined,
      submits: how === "pay",
      run: () => submit(`organization.${how}`, { ...between, ...values }),
    });
  return form(
    t("org.field.dues"),
    html`
      ${textField({ ...field("gold"), hint: t("org.all_of_it") })}
      <div class="cp-actions">${settle("pay")}${isGm ? settle("waive") : nothing}</div>`,
  );
}

/**
 * @param {Context} context
 * @param {KnownTie} tie
 */
function pastOf({ t, text }, { history = [], ledger: lines }) {
  if (!history.length && !lines.length) return html`<small>${t("org.no_dealings")}</small>`;
  /** @type {(at: number, what: string, figure: string) => [string, string]} */
  const line = (at, what, figure) => [t("org.dated", { at: { moment: at }, what }), figure];
  return html`
    ${ledger(history.map(({ at, reason, standing }) => line(at, reason ?? t("org.first_impression"), standing)))}
    ${ledger(lines.map(({ at, kind, amount, note }) => line(at, note || t("org.field.dues"), t(`org.ledger.${kind}`, { amount: text(amount) }))))}`;
}
