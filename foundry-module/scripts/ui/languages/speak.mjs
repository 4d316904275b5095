/** @import {Context, Panel} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { Refusal } from "../../link/refusal.mjs";
import { actionButton } from "../pieces/button.mjs";
import { checkbox, selectField, textField } from "../pieces/fields.mjs";
import { filled, form, orNone } from "../pieces/form.mjs";
import { readOnlyNotice } from "../pieces/notice.mjs";
import {
  dialectOptions,
  draft,
  languageOptions,
  linguistOptions,
  MEDIA,
  nameOf,
  RANKS,
  say,
  wordOptions,
} from "./choices.mjs";
import { rowsOf } from "./rows.mjs";

/**
 * @typedef {object} Stage  What a host with a map knows.
 * @property {(character: string) => string[] | undefined} [onMap]  Who shares their map, if on one.
 * @property {(character: string) => string | undefined} [alias]  The name on their token.
 * @property {(character: string, hasWords: boolean) => void} [follow]  Settles which token speaks.
 * @property {{character?: string, language?: string, text?: string}} [begun]  What the form opens with.
 */

/**
 * The language picker: who speaks, in what, and to whom.
 * @param {Stage} [stage]
 * @returns {Panel}
 */
export function speakForm({ onMap, alias, follow, begun } = {}) {
  const audiences = [...(onMap ? ["map"] : []), "everyone", "chosen"];
  const blank = { character: "", language: "", medium: MEDIA[0], text: "" };
  let { text: returned, ...opening } = begun ?? {};
  // A line that came back for want of a speaker is not given to the first on the list.
  if (returned) opening.character ??= "?";
  /** @type {{speaker?: string, language?: string}} Those first on their lists. */
  let firsts = {};

  return (context) => {
    const { view, send } = context;
    const initial = { ...blank, audience: audiences[0], ...opening };
    // A line that came back counts as typed, so that the window asks before it drops it.
    if (returned) draft(context, "speak", initial).fill({ text: returned });
    returned = undefined;
    const { values, field, sending } = draft(context, "speak", initial);
    const speakers = linguistOptions(Object.values(view.languages));
    if (!speakers.length)
      return html`${readOnlyNotice(context)}<p>${say(context, "speak.nobody")}</p>`;

    // Once words are typed, a change in the order of a list must not change what was chosen.
    if (!values.text) firsts = {};
    firsts.speaker ??= speakers[0].value;
    // Words meant for one speaker must never go out as another's.
    const character = values.character || firsts.speaker;
    follow?.(character, Boolean(values.text));
    const isGone = !(character in view.languages);
    const rows = rowsOf(context, view.languages[character]);
    const languages = languageOptions(rows, ({ acts_as }) => acts_as !== RANKS[0])
      .sort((a, b) => RANKS.indexOf(rows[b.value].acts_as) - RANKS.indexOf(rows[a.value].acts_as))
      .map(({ value, label }) => ({
        value,
        label: say(context, "plan.wish", {
          language: label,
          rank: nameOf(context, "rank", rows[value].acts_as),
        }),
      }));
    // Words meant for one language must never go out in another.
    firsts.language ??= languages[0]?.value;
    const wanted = values.language || firsts.language;
    const language = languages.find(({ value }) => value === wanted)?.value ?? "";
    const offered = language ? languages : orNone(say(context, "speak.unchosen"), languages);
    const dialects = dialectOptions(context, language);
    const accent = draft(context, `speak:${language}`, { dialect: "" });
    const { dialect } = accent.values;
    // Nor must those meant for a coded dialect go out in the usual form.
    const lostDialect = dialect && !dialects.some(({ value }) => value === dialect);
    if (lostDialect && !dialects.length) dialects.push(...orNone(say(context, "no_dialect"), []));
    if (lostDialect) dialects.unshift({ value: dialect, label: say(context, "speak.unchosen") });
    const others = Object.values(view.characters).filter(({ id }) => id !== character);
    const listeners = draft(context, "listeners", /** @type {Record<string, boolean>} */ ({}));
    const chosen = others.map(({ id }) => id).filter((id) => listeners.values[id]);

    async function speak() {
      follow?.(character, true);
      const audience = { map: onMap?.(character), chosen }[values.audience];
      if (values.audience === "map" && !audience) throw new Refusal("ui.languages.speak.no_token");
      const args = { ...values, character, language, dialect, audience, alias: alias?.(character) };
      await sending(() => send("language.speak", filled(args)), "text");
    }
    const problem =
      (isGone && "choose_speaker") ||
      (!languages.length && "no_language") ||
      (!language && "choose_language") ||
      (lostDialect && "choose_dialect") ||
      (!values.text && "no_words");

    return form(
      say(context, "speak.title"),
      html`
        ${readOnlyNotice(context)}
        <div class="cp-columns">
          ${speakers.length > 1 || isGone ? selectField({ ...field("character"), value: character, options: speakers, unlisted: say(context, "speak.unchosen") }) : nothing}
          ${selectField({ ...field("language"), value: language, options: offered })}
          ${dialects.length ? selectField({ ...accent.field("dialect"), options: dialects }) : nothing}
          ${selectField({ ...field("medium"), options: wordOptions(context, "medium", MEDIA) })}
          ${selectField({ ...field("audience"), options: wordOptions(context, "audience", audiences) })}
        </div>
        ${values.audience === "chosen" ? others.map(({ id, name }) => checkbox(listeners.field(id, name))) : nothing}
        ${textField({ ...field("text"), hint: onMap && say(context, "speak.hint") })}
        <div class="cp-actions">
          ${actionButton(context, {
            key: "speak",
            label: say(context, "speak.send"),
            look: "primary",
            submits: true,
            blocked: problem ? { key: `ui.languages.speak.${problem}` } : null,
            run: speak,
          })}
        </div>`,
    );
  };
}
