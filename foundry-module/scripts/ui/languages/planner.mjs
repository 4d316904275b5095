/** @import {Arguments, CharacterLanguages, LanguagePlan, WishInput} from "#wire" */
/** @import {Context} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { selectField } from "../pieces/fields.mjs";
import { form } from "../pieces/form.mjs";
import { Preview } from "../preview.mjs";
import {
  among,
  cautions,
  draft,
  fold,
  LEARNED_RANKS,
  languageOptions,
  nameOf,
  refusalOf,
  ruleOptions,
  say,
  sendButton,
} from "./choices.mjs";
import { rowsOf } from "./rows.mjs";

const WISHES = "languages:wishes";

/** A wish list, and the cheapest order in which to buy it. */
export function planner() {
  const plan = new Preview("language.plan");

  /** @type {(context: Context, linguist: CharacterLanguages) => unknown} */
  return (context, linguist) => {
    const rows = rowsOf(context, linguist);
    const wished = context.recall(WISHES, /** @type {WishInput[]} */ ([]));
    const wishes = wished.filter(({ language }) => language in rows);
    const args = { character: linguist.character, wishes };
    plan.follow(context, wishes.length ? args : null);
    const body = html`
      ${wishList(context, linguist, wishes)}
      ${refusalOf(context, plan)}
      ${plan.answer ? steps(context, plan.answer, args) : nothing}`;
    return fold(context, "plan", form(say(context, "plan.title"), body), {
      note: say(context, "plan.note"),
    });
  };
}

/**
 * @param {Context} context
 * @param {CharacterLanguages} linguist
 * @param {WishInput[]} wishes
 */
function wishList(context, linguist, wishes) {
  const rows = rowsOf(context, linguist);
  const options = languageOptions(rows, ({ next }) => next !== null);
  /** @type {WishInput} */
  const blank = { language: "", rank: "fluent" };
  const { values, field } = draft(context, "wish", blank);
  const language = among(values.language, options);
  /** @param {string} dropped */
  const without = (dropped) => wishes.filter((wish) => wish.language !== dropped);
  /** @param {WishInput} wish */
  const chip = (wish) => {
    const names = {
      language: rows[wish.language].name,
      rank: nameOf(context, "rank", wish.rank),
    };
    return actionButton(context, {
      key: `wish:${wish.language}`,
      label: say(context, "plan.wish", names),
      name: say(context, "plan.drop", names),
      icon: "minus",
      look: "quiet",
      local: true,
      run: () => context.remember(WISHES, without(wish.language)),
    });
  };
  return html`
    <div class="cp-columns">
      ${selectField({ ...field("language"), value: language, options })}
      ${selectField({ ...field("rank"), options: ruleOptions(context, "rank", LEARNED_RANKS) })}
    </div>
    <div class="cp-actions">
      ${actionButton(context, {
        key: "wish",
        label: say(context, "plan.add"),
        icon: "plus",
        local: true,
        submits: true,
        run: () =>
          context.remember(WISHES, [...without(language), { language, rank: values.rank }]),
      })}
      ${wishes.map(chip)}
    </div>`;
}

/**
 * @param {Context} context
 * @param {LanguagePlan} plan
 * @param {Arguments["language.follow_plan"]} args
 */
function steps(context, { steps, points, as_listed, blocked }, args) {
  if (!steps.length) return html`<p>${say(context, "plan.done")}</p>`;
  const after = () => context.remember(WISHES, []);
  return html`
    <ol class="cp-steps">
      ${steps.map(
        ({ name, rank, points, wasted }) => html`
          <li>
            ${say(context, "plan.step", { name, points, rank: nameOf(context, "rank", rank) })}
            ${cautions(context, wasted)}
          </li>`,
      )}
    </ol>
    <div class="cp-actions">
      <b class="cp-grow">
        ${say(context, points < as_listed ? "plan.saving" : "plan.total", { points, as_listed })}
      </b>
      ${sendButton(context, say(context, "plan.follow"), "language.follow_plan", args, { blocked, after, look: "primary" })}
    </div>`;
}
