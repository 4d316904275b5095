/** @import {ActiveAid, CharacterLanguages} from "#wire" */
/** @import {Context} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { selectField, textField } from "../pieces/fields.mjs";
import { filled, form, NO_NUMBER, orNone } from "../pieces/form.mjs";
import { draft, fold, languageOptions, ruleOptions, say, sendButton } from "./choices.mjs";
import { rowsOf } from "./rows.mjs";

/** @type {ActiveAid["kind"][]} */
const KINDS = [
  "rudimentary",
  "bestowed_understanding",
  "comprehend_languages",
  "fey_tongue",
  "philologist",
  "phrasebook",
];
const LENGTHS = [60, 600, 3600, 28_800, 86_400];

/**
 * The features, spells and items that help just now.
 * @param {Context} context
 * @param {CharacterLanguages} linguist
 */
export function aidsOf(context, { character, aids }) {
  if (!aids.length) return nothing;
  const lines = aids.map(({ kind, language, name, until }) => {
    const look = /** @type {const} */ ("quiet");
    const warning = until === null ? context.t("remove_warning", { name }) : undefined;
    const more = { look, warning, name: say(context, "aid.end_this", { name }) };
    return html`
      <li class="cp-actions">
        <span class="cp-grow">
          <b>${context.text(name)}</b>
          ${until === null ? nothing : html`<small>${say(context, "aid.until", { time: { moment: until } })}</small>`}
        </span>
        ${sendButton(context, say(context, "aid.end"), "language.end_aid", { character, kind, language }, more)}
      </li>`;
  });
  return html`<ul class="cp-box cp-offers" aria-label=${say(context, "aid.title")}>${lines}</ul>`;
}

/**
 * What the GM can give: points, a choice of language, or a feature's help.
 * @param {Context} context
 * @param {CharacterLanguages} linguist
 */
export function giftsForm(context, linguist) {
  const { character } = linguist;
  const { values, field, submit } = draft(context, "award", { points: 1 });
  const award = { character, ...values };
  const points = form(
    say(context, "gifts.award"),
    html`
      <div class="cp-columns">${textField(field("points"))}</div>
      <div class="cp-actions">
        ${sendButton(context, say(context, "gifts.award"), "language.award", award, { submits: true, via: submit })}
        ${sendButton(context, say(context, "gifts.discover"), "language.discover", { character })}
        ${sendButton(context, say(context, "gifts.choice"), "language.grant_choice", { character })}
        ${sendButton(context, say(context, "gifts.end_scene"), "scene.end", { character })}
      </div>`,
  );
  return fold(context, "gifts", html`${points}${aidForm(context, linguist)}`, {
    note: say(context, "gifts.note"),
  });
}

/**
 * @param {Context} context
 * @param {CharacterLanguages} linguist
 */
function aidForm(context, linguist) {
  const { values, field, submit } = draft(context, "aid", {
    kind: KINDS[0],
    language: "",
    seconds: NO_NUMBER,
    bonus: 0,
  });
  const languages = orNone(say(context, "aid.any"), languageOptions(rowsOf(context, linguist)));
  const lengths = LENGTHS.map((seconds) => ({
    value: `${seconds}`,
    label: context.text({ seconds }),
  }));
  const hasBonus = values.kind === "fey_tongue";
  const args = filled({
    ...values,
    character: linguist.character,
    bonus: hasBonus ? values.bonus : undefined,
  });
  const lasting = linguist.aids.find(
    ({ kind, language, until }) =>
      until === null && kind === values.kind && (language ?? "") === values.language,
  );
  const warning =
    lasting && values.seconds ? say(context, "aid.replaces", { name: lasting.name }) : undefined;
  return form(
    say(context, "aid.title"),
    html`
      <h4 class="cp-heading">${say(context, "aid.title")}</h4>
      <div class="cp-columns">
        ${selectField({ ...field("kind"), options: ruleOptions(context, "aid", KINDS) })}
        ${selectField({ ...field("language"), options: languages })}
        ${selectField({ ...field("seconds"), options: orNone(say(context, "aid.until_ended"), lengths) })}
        ${hasBonus ? textField(field("bonus")) : nothing}
      </div>
      <div class="cp-actions">
        ${sendButton(context, say(context, "aid.give"), "language.give_aid", args, { submits: true, via: submit, warning })}
      </div>`,
  );
}
