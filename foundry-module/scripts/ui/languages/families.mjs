/** @import {CharacterLanguages, LanguageRow} from "#wire" */
/** @import {Context} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { tag } from "../pieces/tag.mjs";
import { signed } from "../wording.mjs";
import { fold, isKnown, nameOf, rankTrack, say } from "./choices.mjs";
import { languageDetail } from "./language.mjs";
import { rowsOf } from "./rows.mjs";

/** Languages by family: first those that the character has a foot in, and the rest folded away. */
export function familyList() {
  const detail = languageDetail();

  /** @type {(context: Context, linguist: CharacterLanguages) => {begun: unknown, others: unknown}} */
  return (context, linguist) => {
    const { known = {}, families = {} } = context.view.campaign.languages ?? {};
    const open = context.recall("languages:open", "");
    /** @param {[string, LanguageRow]} entry */
    const begun = ([, row]) => isKnown(row) || row.points > 0;
    // Those of no family are grouped twice, so that knowing one does not unfold them all.
    const byFamily = Map.groupBy(
      Object.entries(rowsOf(context, linguist)),
      (entry) => known[entry[0]]?.terms.family || (begun(entry) ? "(begun)" : "(others)"),
    );

    /** @param {[string, [string, LanguageRow][]]} family */
    const section = ([key, members]) => html`
      <section class="cp-family">
        <h3 class="cp-heading">${families[key]?.name ?? say(context, "no_family")}</h3>
        ${members.map(
          ([language, row]) => html`
            <div class="cp-language" data-language=${language}>
              ${summary(context, language, row, language === open)}
              ${language === open ? detail(context, linguist, language, row) : nothing}
            </div>`,
        )}
      </section>`;
    const near = [...byFamily].filter(([, members]) => members.some(begun));
    const far = [...byFamily].filter((family) => !near.some(([key]) => key === family[0]));
    const note = say(context, "others.note");
    return {
      begun: near.map(section),
      others: far.length ? fold(context, "others", far.map(section), { note }) : nothing,
    };
  };
}

/**
 * @param {Context} context
 * @param {string} language
 * @param {LanguageRow} row
 * @param {boolean} open
 */
function summary(context, language, row, open) {
  const { next, points, acts_as } = row;
  const rank = nameOf(context, "rank", row.rank);
  const figures = { points, bonus: signed(row.bonus), class: nameOf(context, "class", row.class) };
  const actsAs = say(context, "acts_as", { rank: nameOf(context, "rank", acts_as) });
  return html`
    <button
      type="button"
      class="cp-language-row"
      aria-expanded=${open}
      @click=${() => context.remember("languages:open", open ? "" : language)}
    >
      <span>
        <b>${row.name}</b>
        ${row.only ? tag(say(context, `only.${row.only}`)) : nothing}
        ${row.pushed || acts_as !== row.rank ? tag(actsAs, "open") : nothing}
        <small class="cp-line">${say(context, "figures", figures)}</small>
      </span>
      ${rankTrack(context, row)}
      <span>
        ${rank}
        <small class="cp-line">
          ${next ? say(context, "next", { ...next, rank: nameOf(context, "rank", next.rank) }) : nothing}
        </small>
      </span>
    </button>`;
}
