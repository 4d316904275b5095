/** @import {Text} from "#wire" */
/** @import {Context, Panel} from "../context.mjs" */
/** @import {Ability} from "./choices.mjs" */
import { html, nothing } from "lit-html";
import { checkLanguages } from "../languages/choices.mjs";
import { recentOutcomes } from "../log.mjs";
import { startsTicked } from "../party.mjs";
import { actionButton } from "../pieces/button.mjs";
import { checkbox, offered, selectField, textField } from "../pieces/fields.mjs";
import { filled, form, NO_NUMBER, orNone } from "../pieces/form.mjs";
import { readOnlyNotice } from "../pieces/notice.mjs";
import { inPlay } from "../subjects.mjs";
import { adventureForm } from "./adventure.mjs";
import {
  abilityOptions,
  characterOptions,
  draft,
  languageOf,
  living,
  modeOptions,
  skillOptions,
  USUAL_ROLL,
  visibilityOptions,
} from "./choices.mjs";
import { sheetDiffers } from "./honor.mjs";
import { provisionsForm, provisionTags } from "./provisions.mjs";
import { checkRequests } from "./requests.mjs";

const JOBS = { ask: "ask.title", honor: "honor.end_adventure", provide: "provide.title" };

/**
 * What a GM does for several characters at once.
 * @returns {Panel}
 */
export const partySkills = () => (context) => {
  const { view, recall, remember, t } = context;
  if (!Object.keys(view.skills).length) {
    return context.readOnly ? readOnlyNotice(context) : html`<p>${t("skills.no_characters")}</p>`;
  }
  const jobs = Object.entries(JOBS).filter(([name]) => name !== "honor" || inPlay(view, "honor"));
  const [job] = jobs.find(([name]) => name === recall("job", "")) ?? jobs[0];
  return html`
    ${readOnlyNotice(context)}
    ${Object.values(view.honor).map((honor) => sheetDiffers(context, honor))}
    <nav class="cp-actions" aria-label=${t("skills.party")}>
      ${jobs.map(([name, label]) =>
        actionButton(context, {
          key: `job:${name}`,
          label: t(label),
          pressed: name === job,
          local: true,
          run: () => remember("job", name),
        }),
      )}
    </nav>
    <div class="cp-box cp-stack">
      ${job === "honor" ? adventureForm(context) : forChosen(context, job)}
    </div>
    ${checkRequests(context)}
    ${context.dice.choice(context)}
    ${recentOutcomes(context, "skills")}`;
};

/**
 * @param {Context} context
 * @param {string} job
 */
function forChosen(context, job) {
  const party = characterOptions(context, living(context, Object.keys(context.view.skills))).map(
    ({ value, label }) => ({ character: value, name: label }),
  );
  const ticks = party.map(({ character }) => [character, startsTicked(context.view, character)]);
  const { values, field } = draft(context, "chosen", Object.fromEntries(ticks));
  const chosen = party.map(({ character }) => character).filter((character) => values[character]);
  const blocked = chosen.length ? null : { key: "ui.skills.needs_character" };
  return html`
    <div class="cp-actions cp-chosen">
      ${party.map(
        ({ character, name }) => html`
          <span class="cp-actions">
            ${checkbox(field(character, name))}
            ${job === "provide" ? provisionTags(context, character) : nothing}
          </span>`,
      )}
    </div>
    ${(job === "ask" ? askForm : provisionsForm)(context, chosen, blocked)}`;
}

/**
 * @param {Context} context
 * @param {string[]} characters
 * @param {Text | null} blocked
 */
function askForm(context, characters, blocked) {
  const { send, t } = context;
  const blank = {
    skill: "",
    ability: /** @type {Ability | ""} */ (""),
    dc: NO_NUMBER,
    save: false,
  };
  const { values, field, checked } = draft(context, "ask", {
    ...blank,
    language: "",
    ...USUAL_ROLL,
  });
  const skill = offered(values.skill, skillOptions(context));
  const usual = t(skill ? "ask.usual_ability" : "skills.choose");
  const abilities = orNone(usual, abilityOptions(context));
  const ability = offered(values.ability, abilities);
  const canSave = ability === "hon" && !skill;
  const args = {
    ...values,
    skill,
    ability,
    characters,
    language: languageOf(context, values),
    save: canSave && values.save,
  };
  return form(
    t("ask.title"),
    html`
      <div class="cp-columns">
        ${selectField({ ...field("skill"), value: skill, options: orNone(t("skills.none"), skillOptions(context)) })}
        ${selectField({ ...field("ability"), value: ability, options: abilities })}
        ${inPlay(context.view, "languages") ? selectField({ ...field("language"), options: checkLanguages(context) }) : nothing}
        ${textField(field("dc"))}
        ${selectField({ ...field("mode"), options: modeOptions(context) })}
        ${selectField({ ...field("visibility"), options: visibilityOptions(context) })}
      </div>
      ${canSave ? checkbox(field("save")) : nothing}
      <div class="cp-actions">
        ${actionButton(context, {
          key: "ask",
          label: t("ask.send"),
          look: "primary",
          submits: true,
          blocked,
          run: () => checked(send("check.request", filled(args))),
        })}
      </div>`,
  );
}
