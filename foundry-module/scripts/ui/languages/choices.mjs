/** @import {Arguments, CharacterLanguages, LanguageRow, Text, WishInput} from "#wire" */
/** @import {Values} from "../../link/protocol.mjs" */
/** @import {Context} from "../context.mjs" */
/** @import {Button} from "../pieces/button.mjs" */
/** @import {Option} from "../pieces/fields.mjs" */
import { html, nothing } from "lit-html";
import { compare } from "../../link/names.mjs";
import { actionButton } from "../pieces/button.mjs";
import { disclosure } from "../pieces/disclosure.mjs";
import { draft as blankForm, orNone } from "../pieces/form.mjs";
import { track } from "../pieces/meter.mjs";
import { refusalNote } from "../pieces/notice.mjs";
import { rowsOf } from "./rows.mjs";

/** @type {WishInput["rank"][]} */
export const LEARNED_RANKS = ["beginner", "intermediate", "advanced", "fluent"];
/** @type {LanguageRow["rank"][]} */
export const RANKS = ["non_proficient", ...LEARNED_RANKS];
/** @type {NonNullable<LanguageRow["only"]>[]} */
export const MEDIA = ["spoken", "written", "signed"];

/** @type {(context: Context, key: string, values?: Values) => string} */
export const say = ({ t }, key, values) => t(`languages.${key}`, values);

/** @type {(context: Context, kind: "rank" | "class" | "aid", key: string) => string} */
export const nameOf = ({ text }, kind, key) => text({ key: `language.${kind}.${key}` });

/**
 * @template {object} Fields
 * @param {Context} context
 * @param {string} key
 * @param {Fields} initial
 */
export const draft = (context, key, initial) =>
  blankForm(context, `languages:${key}`, initial, "languages.field");

/** @param {LanguageRow} row */
export const isKnown = ({ rank, acts_as }) => rank !== RANKS[0] || acts_as !== RANKS[0];

/**
 * @param {Record<string, LanguageRow>} rows
 * @param {(row: LanguageRow) => boolean} [wanted]
 */
export const languageOptions = (rows, wanted = () => true) =>
  Object.entries(rows)
    .filter(([, row]) => wanted(row))
    .map(([value, { name }]) => ({ value, label: name }))
    .sort((a, b) => compare(a.label, b.label));

/**
 * The languages that a check can be made in: a character's own, or any.
 * @param {Context} context
 * @param {string} [character]
 */
export function checkLanguages(context, character) {
  const linguist = character ? context.view.languages[character] : undefined;
  const options = languageOptions(rowsOf(context, linguist), (row) => !linguist || isKnown(row));
  return orNone(say(context, "no_language"), options);
}

/**
 * None unless the campaign uses dialects.
 * @param {Context} context
 * @param {string} language
 */
export function dialectOptions(context, language) {
  const catalogue = context.view.campaign.languages;
  const dialects = Object.entries(catalogue?.known[language]?.terms.dialects ?? {});
  if (!catalogue?.options.dialects || !dialects.length) return [];
  const named = dialects.map(([value, { name }]) => ({ value, label: name }));
  return [{ value: "", label: say(context, "no_dialect") }, ...named];
}

/** @type {<Key extends string>(context: Context, kind: "rank" | "class" | "aid", keys: Key[]) => Option<Key>[]} */
export const ruleOptions = (context, kind, keys) =>
  keys.map((value) => ({ value, label: nameOf(context, kind, value) }));

/** @type {<Key extends string>(context: Context, kind: string, keys: Key[]) => Option<Key>[]} */
export const wordOptions = (context, kind, keys) =>
  keys.map((value) => ({ value, label: say(context, `${kind}.${value}`) }));

/** @param {CharacterLanguages[]} linguists */
export const linguistOptions = (linguists) =>
  linguists.map(({ character, name }) => ({ value: character, label: name }));

/**
 * What was picked, if it is still on offer, or else the first option.
 * @param {string} picked
 * @param {{value: string}[]} options
 */
export const among = (picked, options) =>
  (options.find(({ value }) => value === picked) ?? options[0])?.value ?? "";

/**
 * A button that sends one command.
 * @template {keyof Arguments} Name
 * @param {Context} context
 * @param {string} label
 * @param {Name} command
 * @param {Arguments[Name]} args
 * @param {Partial<Button> & {after?: () => void, via?: Context["send"]}} [more]
 */
export const sendButton = (
  context,
  label,
  command,
  args,
  { after, via = context.send, ...more } = {},
) =>
  actionButton(context, {
    // A character's form has one such button, whatever is typed in it.
    key: `${command}:${JSON.stringify(more.submits ? Reflect.get(args, "character") : args)}`,
    label,
    run: () => via(command, args).then(after),
    ...more,
  });

/**
 * A part of a panel that stays folded until it is wanted.
 * @param {Context} context
 * @param {string} key  Also names it: `ui.languages.<key>.title`.
 * @param {unknown} body
 * @param {{note?: string, open?: boolean}} [more]
 */
export function fold(context, key, body, { note, open } = {}) {
  const summary = html`
    <b>${say(context, `${key}.title`)}</b><small class="cp-grow">${note ?? nothing}</small>`;
  return disclosure(
    context,
    { key: `languages:${key}`, summary, open, look: "cp-box cp-fold" },
    body,
  );
}

/**
 * The four ranks as pips, with the next one marked.
 * @param {Context} context
 * @param {LanguageRow} row
 */
export const rankTrack = (context, { rank, next }) =>
  track(
    [
      ["held", RANKS.indexOf(rank)],
      ["next", next ? 1 : 0],
    ],
    RANKS.length - 1,
    nameOf(context, "rank", rank),
  );

/** @type {(context: Context, losses: Text[]) => unknown} */
export const cautions = ({ text }, losses) =>
  losses.map((loss) => html`<small class="cp-line cp-caution">${text(loss)}</small>`);

/** @type {(context: Context, preview: {refusal: Text | null}) => unknown} */
export const refusalOf = (context, { refusal }) => refusalNote(context, refusal);

/**
 * Who sees a roll on this tab. Players are not told what the GM's creatures speak.
 * @param {Context} context
 * @param {string} character
 */
export const visibilityFor = ({ view }, character) =>
  view.characters[character]?.unowned ? "gm" : "public";
