/** @import {Dossier, KnownEvent} from "#wire" */
/** @import {Context} from "../context.mjs" */

import { html } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { checkbox, selectField, textField } from "../pieces/fields.mjs";
import { draft, NO_NUMBER } from "../pieces/form.mjs";
import { foldedForm } from "./folded-form.mjs";
import { revealButton } from "./reveal.mjs";

/**
 * @param {Context} context
 * @param {KnownEvent} event
 */
export function eventControls(context, { id: event, title, revealed }) {
  const { send, t } = context;
  return html`
    ${revealButton(context, {
      key: event,
      what: title,
      isShown: revealed,
      show: (revealed) => send("organization.reveal_event", { event, revealed }),
    })}
    ${actionButton(context, {
      key: `cancel:${event}`,
      label: t("org.remove"),
      name: t("org.remove_this", { name: title }),
      look: "quiet",
      warning: t("remove_warning", { name: title }),
      run: () => send("organization.cancel_event", { event }),
    })}`;
}

/**
 * @param {Context} context
 * @param {Dossier} organization
 */
export function eventForm(context, { id: organization }) {
  const { view, t } = context;
  const blank = { title: "", day: 1, month: 1, year: NO_NUMBER, yearly: false, revealed: false };
  const { values, field, submit } = draft(context, `event:${organization}`, blank, "org.field");
  const months = view.campaign.organizations?.months ?? [];
  const options = months.map((label, index) => ({ label, value: String(index + 1) }));
  const fields = html`
    ${textField(field("title"))}
    <div class="cp-columns cp-aligned">
      ${textField(field("day"))}
      ${selectField({ ...field("month"), options })}
      ${textField({ ...field("year"), hint: t("org.hint.year") })}
    </div>
    <div class="cp-actions cp-chosen">${checkbox(field("yearly"))}${checkbox(field("revealed"))}</div>
    <div class="cp-actions">
      ${actionButton(context, {
        key: "schedule",
        label: t("org.schedule"),
        submits: true,
        blocked: values.title ? null : { key: "ui.org.needs_title" },
        run: () => submit("organization.schedule", { ...values, organization }),
      })}
    </div>`;
  return foldedForm(context, "event", t("org.add_event"), fields);
}
