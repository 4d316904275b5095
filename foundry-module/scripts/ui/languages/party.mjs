/** @import {CharacterLanguages} from "#wire" */
/** @import {Context, Panel} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { recentOutcomes } from "../log.mjs";
import { actionButton } from "../pieces/button.mjs";
import { ledger } from "../pieces/disclosure.mjs";
import { selectField } from "../pieces/fields.mjs";
import { filled, form } from "../pieces/form.mjs";
import { readOnlyNotice } from "../pieces/notice.mjs";
import { Preview } from "../preview.mjs";
import { percent } from "../wording.mjs";
import {
  among,
  dialectOptions,
  draft,
  isKnown,
  languageOptions,
  linguistOptions,
  MEDIA,
  nameOf,
  rankTrack,
  refusalOf,
  say,
  sendButton,
  wordOptions,
} from "./choices.mjs";
import { languageEditor } from "./editor.mjs";
import { questionsAbout } from "./questions.mjs";
import { rowsOf } from "./rows.mjs";

/**
 * The GM's view of everyone's languages.
 * @param {{selected?: () => Promise<string[]>}} [host]  The creatures whose tokens are selected.
 * @returns {Panel}
 */
export function partyLanguages({ selected } = {}) {
  const understanding = new Preview("language.who_understands");
  const shared = new Preview("language.shared");

  return (context) => {
    const everyone = Object.values(context.view.languages);
    const party = everyone.filter(({ npc }) => !npc);
    return html`
      ${readOnlyNotice(context)}
      ${everyone.map((linguist) => questionsAbout(context, linguist))}
      ${party.length ? grid(context, party) : html`<div class="cp-empty"><p>${say(context, "party.empty")}</p></div>`}
      <div class="cp-actions">
        <small class="cp-grow">${say(context, "party.scene_hint")}</small>
        ${sendButton(context, say(context, "party.end_scene"), "scene.end", {})}
      </div>
      ${whoUnderstands(context, everyone, understanding)}
      ${sharedLanguage(context, everyone, shared, selected)}
      ${languageEditor(context)}
      ${recentOutcomes(context, "languages")}`;
  };
}

/**
 * @param {Context} context
 * @param {CharacterLanguages[]} party
 */
function grid(context, party) {
  const rows = party.map((linguist) => rowsOf(context, linguist));
  const known = rows.flatMap((each) => Object.entries(each).filter(([, row]) => isKnown(row)));
  /** @param {string} language */
  const cells = (language) =>
    rows.map(({ [language]: row }) => {
      if (!row || !isKnown(row))
        return html`<td aria-label=${nameOf(context, "rank", "non_proficient")}>·</td>`;
      const rank = nameOf(context, "rank", row.acts_as);
      const label = row.acts_as === row.rank ? rank : say(context, "acts_as", { rank });
      const notes = row.only ? [label, say(context, `only.${row.only}`)] : [label];
      return html`<td>${rankTrack(context, { ...row, next: null })}${notes.map((note) => html`<small class="cp-line">${note}</small>`)}</td>`;
    });
  return html`
    <div class="cp-language-grid" tabindex="0">
      <table>
        <caption class="cp-heading">${say(context, "party.title")}</caption>
        <thead><tr><td></td>${party.map(({ name }) => html`<th scope="col"><span class="cp-name" title=${name}>${name}</span></th>`)}</tr></thead>
        <tbody>
          ${languageOptions(Object.fromEntries(known)).map(
            ({ value, label }) => html`<tr><th scope="row">${label}</th>${cells(value)}</tr>`,
          )}
          <tr>
            <th scope="row">${say(context, "party.points")}</th>
            ${party.map(({ points }) => html`<td>${context.text(points)}</td>`)}
          </tr>
        </tbody>
      </table>
    </div>`;
}

/**
 * @param {Context} context
 * @param {CharacterLanguages[]} everyone
 * @param {Preview<"language.who_understands">} preview
 */
function whoUnderstands(context, everyone, preview) {
  const { values, field } = draft(context, "who", {
    language: "common",
    dialect: "",
    medium: MEDIA[0],
  });
  const options = languageOptions(
    Object.assign(rowsOf(context), ...everyone.map(({ rows }) => rows)),
  );
  const language = among(values.language, options);
  const dialects = dialectOptions(context, language);
  const dialect = among(values.dialect, dialects);
  preview.follow(context, filled({ ...values, language, dialect }));
  const restricted = context.view.campaign.languages?.options.granularity;
  /** @type {[string, string][]} */
  const lines = (preview.answer?.listeners ?? []).map(({ name, rank, share }) => [
    name,
    say(context, "who.share", { rank: nameOf(context, "rank", rank), share: percent(share) }),
  ]);
  return form(
    say(context, "who.title"),
    html`
      <h3 class="cp-heading">${say(context, "who.title")}</h3>
      <div class="cp-columns">
        ${selectField({ ...field("language"), value: language, options })}
        ${dialects.length ? selectField({ ...field("dialect"), value: dialect, options: dialects }) : nothing}
        ${restricted ? selectField({ ...field("medium"), options: wordOptions(context, "medium", MEDIA) }) : nothing}
      </div>
      ${refusalOf(context, preview)} ${ledger(lines)}`,
  );
}

/**
 * @param {Context} context
 * @param {CharacterLanguages[]} everyone
 * @param {Preview<"language.shared">} preview
 * @param {(() => Promise<string[]>) | undefined} selected
 */
function sharedLanguage(context, everyone, preview, selected) {
  const { values, field } = draft(context, "shared", { first: "", second: "", medium: MEDIA[0] });
  const options = linguistOptions(everyone);
  const first = among(values.first, options);
  const second = among(values.second, options.toReversed());
  preview.follow(context, first ? { first, second, medium: values.medium } : null);
  const useTokens = async () => {
    const [one, other] = (await selected?.()) ?? [];
    field("first").set(one);
    field("second").set(other);
  };
  return form(
    say(context, "shared.title"),
    html`
      <h3 class="cp-heading">${say(context, "shared.title")}</h3>
      <div class="cp-columns">
        ${selectField({ ...field("first"), value: first, options })}
        ${selectField({ ...field("second"), value: second, options })}
        ${context.view.campaign.languages?.options.granularity ? selectField({ ...field("medium"), options: wordOptions(context, "medium", MEDIA) }) : nothing}
      </div>
      <div class="cp-actions">
        <b class="cp-grow" role="status">${preview.answer ? context.text(preview.answer.text) : nothing}</b>
        ${selected ? actionButton(context, { key: "tokens", label: say(context, "shared.tokens"), run: useTokens }) : nothing}
      </div>
      ${refusalOf(context, preview)}`,
  );
}
