/** @import {Subjects, View} from "#wire" */
/** @import {Panel} from "./context.mjs" */
import { html } from "lit-html";

/**
 * Whether the house rules leave a subject on. Until the service has said, they all are.
 * @param {View} view
 * @param {keyof Subjects} subject
 */
export const inPlay = (view, subject) => view.campaign.rules?.subjects[subject] ?? true;

/**
 * For a panel that may still be open when its subject is switched off.
 * @param {keyof Subjects} subject
 * @param {Panel} panel
 * @returns {Panel}
 */
export const whileInPlay = (subject, panel) => (context) => {
  if (inPlay(context.view, subject)) return panel(context);
  return html`<p>${context.text(switchedOff(subject))}</p>`;
};

/** @param {keyof Subjects} subject */
export const switchedOff = (subject) => ({
  key: "refusal.subject.off",
  values: { subject: { key: `rule.subjects.${subject}.label` } },
});
