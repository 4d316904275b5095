/** @import {LanguageRow} from "#wire" */
/** @import {Context} from "../context.mjs" */
/** @import {Subject} from "./language.mjs" */
import { html, nothing } from "lit-html";
import { checkbox, selectField } from "../pieces/fields.mjs";
import { form } from "../pieces/form.mjs";
import {
  dialectOptions,
  draft,
  fold,
  MEDIA,
  RANKS,
  ruleOptions,
  say,
  sendButton,
  wordOptions,
} from "./choices.mjs";

const CLASSES = ["familiar", "standard", "unfamiliar"];

/**
 * The GM's say over one character's language. Only what was touched is sent.
 * @param {Context} context
 * @param {Subject} subject
 * @param {LanguageRow} row
 */
export function rulingForm(context, subject, row) {
  const catalogue = context.view.campaign.languages;
  const held = {
    rank: row.rank,
    language_class: row.set_class ?? "usual",
    origin: row.origin === "released" ? "feature" : (row.origin ?? "learned"),
    only: row.only ?? "unrestricted",
    leave: row.leave,
    native_dialect: "",
  };
  const { values, changes, field, submit, unchanged } = draft(
    context,
    `ruling:${subject.language}`,
    held,
  );
  // An origin is asked for only at fluency.
  const origin = values.rank === "fluent" ? changes.origin : undefined;
  const args = { ...subject, .../** @type {object} */ ({ ...changes, origin }) };
  const classes = [
    ...wordOptions(context, "class", ["usual"]),
    ...ruleOptions(context, "class", CLASSES),
  ];
  const origins = wordOptions(context, "origin", ["learned", "culture", "feature"]);
  const restrictions = wordOptions(context, "only", ["unrestricted", ...MEDIA]);
  const dialects = dialectOptions(context, subject.language);
  const fields = html`
    <div class="cp-columns">
      ${selectField({ ...field("rank"), options: ruleOptions(context, "rank", RANKS) })}
      ${selectField({ ...field("language_class"), options: classes })}
      ${values.rank === "fluent" ? selectField({ ...field("origin"), options: origins }) : nothing}
      ${catalogue?.options.granularity ? selectField({ ...field("only"), options: restrictions }) : nothing}
      ${dialects.length ? selectField({ ...field("native_dialect"), options: dialects }) : nothing}
    </div>
    ${catalogue?.known[subject.language]?.terms.needs_leave ? checkbox(field("leave")) : nothing}
    <div class="cp-actions">
      ${sendButton(context, say(context, "ruling.set"), "language.set", args, { via: submit, blocked: unchanged })}
    </div>`;
  return fold(context, "ruling", form(say(context, "ruling.title"), fields), {
    note: say(context, "ruling.note"),
  });
}
