/** @import {CharacterLanguages, Text} from "#wire" */
/** @import {Context} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { selectField, textField } from "../pieces/fields.mjs";
import { form, orNone } from "../pieces/form.mjs";
import { meter } from "../pieces/meter.mjs";
import {
  among,
  cautions,
  draft,
  fold,
  languageOptions,
  linguistOptions,
  say,
  sendButton,
} from "./choices.mjs";

/** @type {(key: string, fee: Text) => string} A free study has strings of its own. */
const priced = (key, fee) => (fee.key === "coin.none" ? `${key}_free` : key);

/**
 * @param {Context} context
 * @param {CharacterLanguages} linguist
 */
export function studyCard(context, linguist) {
  const { begun, days, fee, cost, purse } = linguist.study;
  const { changes } = termsOf(context, linguist.study);
  const terms =
    "tutor" in changes || "fee" in changes ? "study.length" : priced("study.terms", fee);
  const body = html`
    <p>${say(context, terms, { days, fee, cost, purse })}</p>
    ${progress(context, linguist)}
    ${!begun || begun.stopped || context.isGm ? beginning(context, linguist) : nothing}`;
  const note = say(context, `study.${begun ? (begun.stopped ?? "running") : "note"}`);
  return fold(context, "study", body, { note, open: Boolean(begun) });
}

/**
 * @param {Context} context
 * @param {CharacterLanguages} linguist
 */
function progress(context, { character, study: { begun, blocked } }) {
  if (!begun) return nothing;
  const days = begun.days_needed;
  const values = { done: begun.days, days, points: begun.points, tutor: begun.tutor ?? "" };
  const label = say(context, begun.tutor ? "study.progress_with" : "study.progress", values);
  const button = begun.stopped
    ? sendButton(
        context,
        say(context, "study.resume"),
        "language.resume_study",
        { character },
        { blocked, look: "primary" },
      )
    : sendButton(context, say(context, "study.pause"), "language.pause_study", { character });
  return html`
    ${meter([["held", begun.days]], days, label)}
    <div class="cp-actions"><span class="cp-grow">${label}</span>${button}</div>
    ${cautions(context, blocked ? [blocked] : [])}`;
}

/**
 * @param {Context} context
 * @param {CharacterLanguages["study"]} study
 */
const termsOf = (context, { begun }) =>
  draft(context, "study", {
    points: begun?.points ?? 1,
    // A player may not know who the ally is, and the ally may have left play.
    tutor: begun?.tutor ? (begun.ally?.character ?? "?") : "",
    language: begun?.ally?.language ?? "",
    fee: begun?.ally?.fee ?? 0,
  });

/** @param {CharacterLanguages} tutor */
const taughtBy = ({ rows }) => languageOptions(rows, ({ rank }) => rank === "fluent");

/**
 * @param {Context} context
 * @param {CharacterLanguages} linguist
 */
function beginning(context, { character, study }) {
  const { begun } = study;
  const { current, values, changes, field, submit, unchanged } = termsOf(context, study);
  const kept = begun?.tutor ? [{ value: current.tutor, label: begun.tutor }] : [];
  const others = Object.values(context.isGm ? context.view.languages : {}).filter(
    (each) => ![character, kept[0]?.value].includes(each.character) && taughtBy(each).length,
  );
  const hired = say(context, priced("study.hired", study.hired_fee), { fee: study.hired_fee });
  const tutors = orNone(hired, [...kept, ...linguistOptions(others)]);
  const tutor = context.isGm ? context.view.languages[values.tutor] : undefined;
  const taught = tutor ? taughtBy(tutor) : [];
  // One that the tutor has lost shows as blank, so that another can be chosen.
  const language = changes.tutor ? among(values.language, taught) : values.language;
  const ally = tutor ? { character: tutor.character, language, fee: values.fee } : null;
  const { points, ...ofAlly } = changes;
  // An ally who was chosen must not turn into a tutor who charges.
  const isGone = Object.keys(ofAlly).length && values.tutor && !taught.length;
  const blocked = isGone ? { key: "ui.languages.study.choose_tutor" } : begun && unchanged;
  const args = { character, points, ...(Object.keys(ofAlly).length && { ally }) };
  const label = say(context, study.begun ? "study.change" : "study.begin");
  return form(
    say(context, "study.title"),
    html`
      <div class="cp-columns">
        ${textField(field("points", say(context, "study.points")))}
        ${tutors.length > 1 || isGone ? selectField({ ...field("tutor"), options: tutors }) : nothing}
        ${tutor ? selectField({ ...field("language"), value: language, options: taught }) : nothing}
        ${tutor ? textField(field("fee")) : nothing}
      </div>
      <div class="cp-actions">
        ${sendButton(context, label, "language.study", args, { submits: true, via: submit, blocked })}
      </div>`,
  );
}
