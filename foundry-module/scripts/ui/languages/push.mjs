/** @import {Arguments, CharacterLanguages, LanguageOdds, LanguageRow, Text} from "#wire" */
/** @import {Context} from "../context.mjs" */
/** @import {Subject} from "./language.mjs" */
import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { disclosure, ledger } from "../pieces/disclosure.mjs";
import { checkbox, selectField } from "../pieces/fields.mjs";
import { filled } from "../pieces/form.mjs";
import { odds } from "../pieces/meter.mjs";
import { resultAt, sendFrom } from "../pieces/result.mjs";
import { modeOptions, skillOptions } from "../skills/choices.mjs";
import { percent, signed } from "../wording.mjs";
import { among, dialectOptions, draft, nameOf, RANKS, say, visibilityFor } from "./choices.mjs";

/**
 * What the player has picked for a check, less anything that is no longer on offer.
 * @param {Context} context
 * @param {CharacterLanguages} linguist
 * @param {string} language
 */
export function pushChoices(context, { aids }, language) {
  const mode = /** @type {NonNullable<Arguments["language.check"]["mode"]> | ""} */ ("");
  const blank = { dialect: "", mode, history: false, skill: "persuasion" };
  const { values, field } = draft(context, `push:${language}`, blank);
  const dialects = dialectOptions(context, language);
  const philologist = aids.some(
    (aid) => aid.kind === "philologist" && (aid.language ?? language) === language,
  );
  const terms = {
    dialect: among(values.dialect, dialects),
    mode: values.mode,
    history: philologist && values.history,
  };
  return { field, dialects, philologist, terms };
}

/**
 * Pushing a language, and making a check in it.
 * @param {Context} context
 * @param {Subject} subject
 * @param {LanguageRow} row
 * @param {LanguageOdds} push
 * @param {ReturnType<typeof pushChoices>} choices
 */
export function pushForm(context, subject, row, push, { field, dialects, philologist, terms }) {
  const place = `push:${subject.language}`;
  const blocked = push.rank === RANKS[0] ? push.effect : null;
  const visibility = visibilityFor(context, subject.character);
  const skills = skillOptions(context);
  const skill = among(field("skill").value, skills);
  /**
   * @template {"check.roll" | "language.check"} Name
   * @param {string} name
   * @param {Name} command
   * @param {Arguments[Name]} args
   * @param {Text | null} blocked
   */
  const roll = (name, command, args, blocked) =>
    actionButton(context, {
      key: `${place}:${name}`,
      label: say(context, name),
      icon: "die",
      run: () => sendFrom(context, place, command, { ...args }),
      blocked,
    });
  return html`
    <h4 class="cp-heading">${say(context, "use")}</h4>
    <p>
      <b>${say(context, "counts_as", { rank: nameOf(context, "rank", push.rank) })}</b>
      ${context.text(push.effect)}
    </p>
    <div class="cp-columns">
      ${selectField({ ...field("skill"), value: skill, options: skills })}
      ${selectField({ ...field("mode"), options: modeOptions(context) })}
      ${dialects.length ? selectField({ ...field("dialect"), options: dialects }) : nothing}
    </div>
    ${philologist ? checkbox(field("history")) : nothing}
    ${row.pushed ? nothing : chances(context, place, push)}
    <div class="cp-actions">
      ${roll("roll_skill", "check.roll", filled({ ...subject, skill, mode: terms.mode, dialect: terms.dialect, visibility }), blocked)}
      ${roll("push", "language.check", filled({ ...subject, ...terms }), push.blocked)}
    </div>
    ${resultAt(context, place)}`;
}

/**
 * @param {Context} context
 * @param {string} place
 * @param {LanguageOdds} push
 */
function chances(context, place, push) {
  const { text } = context;
  const values = { rank: nameOf(context, "rank", push.relied_on) };
  const results = /** @type {const} */ (["better", "same", "worse"]).map((result) => ({
    text: { key: `ui.languages.odds.${result}`, values },
    chance: push[result],
  }));
  /** @type {[string, string][]} */
  const working = [];
  for (const { cause, value } of push.modifiers) working.push([text(cause), signed(value)]);
  for (const { rank, dc, chance } of push.ranks.toReversed()) {
    const name = nameOf(context, "rank", rank);
    const line = dc === null ? name : say(context, "odds.rank", { rank: name, dc });
    working.push([line, text(percent(chance))]);
  }
  const summary = html`<span class="cp-grow">${say(context, "odds.title", { bonus: signed(push.bonus) })}</span>`;
  return html`${disclosure(context, { key: place, summary }, ledger(working))}${odds(context, results)}`;
}
