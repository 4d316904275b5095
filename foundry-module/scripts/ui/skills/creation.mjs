/** @import {CreationSteps} from "#wire" */
/** @import {Context} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { disclosure } from "../pieces/disclosure.mjs";
import { offered, selectField } from "../pieces/fields.mjs";
import { form, orNone } from "../pieces/form.mjs";
import { abilityOptions, draft, skillName, skillOptions } from "./choices.mjs";

/**
 * The steps of creation that are still open. A character made elsewhere can leave it folded.
 * @param {Context} context
 * @param {string} character
 */
export function creationCard(context, character) {
  const { view, isGm, send, t } = context;
  const creation = view.creation[character];
  if (!creation) return nothing;
  const { opened } = creation;
  const hints = /** @type {const} */ (["scores", "honor", "skills"])
    .filter((step) => creation[step] && !(step === "honor" && creation.scores))
    .map((step) => t(`creation.hint_${step}`));
  const rollHonor = actionButton(context, {
    key: "creation:honor",
    label: t("creation.roll_honor"),
    run: () => send("creation.roll_honor", { character }),
  });
  const leave = actionButton(context, {
    key: "creation:open",
    label: t(opened ? "creation.close" : "creation.open"),
    run: () => send("creation.open", { character, open: !opened }),
  });
  const summary = html`
    <span class="cp-grow">
      <b>${t("creation.title")}</b>
      <small class="cp-line">${hints.join(" ")}</small>
    </span>`;
  return html`
    <section class="cp-box" aria-label=${t("creation.title")}>
      ${disclosure(
        context,
        { key: "creation", summary, open: Boolean(creation.scores?.totals.length) },
        html`
          ${opened === false ? html`<small>${t("creation.closed")}</small>` : nothing}
          <div class="cp-actions">
            ${creation.honor ? rollHonor : nothing}${isGm && opened !== null ? leave : nothing}
          </div>
          ${creation.scores ? scores(context, character, creation.scores) : nothing}
          ${creation.skills ? skills(context, character, creation.skills) : nothing}`,
      )}
    </section>`;
}

/**
 * @param {Context} context
 * @param {string} character
 * @param {NonNullable<CreationSteps["scores"]>} offer
 */
function scores(context, character, { totals, abilities: rolled }) {
  const { recall, remember, send, t } = context;
  // Which roll each ability holds. Taking one trades with its holder, so none is used twice.
  const key = `scores:${totals}`;
  const held = recall(key, [...totals.keys()]);
  const abilities = abilityOptions(context).filter(({ value }) => rolled.includes(value));
  /** @type {(place: number, roll: number) => void} */
  const take = (place, roll) =>
    remember(key, held.with(held.indexOf(roll), held[place]).with(place, roll));
  const options = totals
    .map((total, roll) => ({ value: String(roll), label: String(total) }))
    .sort((a, b) => Number(b.label) - Number(a.label));
  const fields = abilities.map(({ label }, place) =>
    selectField({
      label,
      options,
      value: String(held[place]),
      set: (roll) => take(place, Number(roll)),
    }),
  );
  const chosen = Object.fromEntries(
    abilities.map(({ value }, place) => [value, totals[held[place]]]),
  );
  const step = totals.length ? "assign" : "roll";
  return form(
    t("creation.scores"),
    html`
      <h4 class="cp-heading">${t("creation.scores")}</h4>
      <small>${t(`creation.${step}_hint`, { totals })}</small>
      ${totals.length ? html`<div class="cp-columns cp-scores">${fields}</div>` : nothing}
      <div class="cp-actions">
        ${actionButton(context, {
          key: `creation:${step}`,
          label: t(`creation.${step}`),
          look: "primary",
          run: () =>
            send(`creation.${step}`, { character, ...(totals.length && { scores: chosen }) }),
        })}
      </div>`,
  );
}

/**
 * @param {Context} context
 * @param {string} character
 * @param {NonNullable<CreationSteps["skills"]>} offer
 */
function skills(context, character, { swappable, extra, classless }) {
  const { send, t } = context;
  const slots = Array.from({ length: extra }, (_, index) => `extra ${index}`);
  const blank = Object.fromEntries([...swappable, ...slots].map((key) => [key, ""]));
  const { values: picked, field } = draft(context, "creation", blank);
  const free = freeSkills(context, character);
  const values = Object.fromEntries(
    Object.entries(picked).map(([key, skill]) => [key, offered(skill, free)]),
  );
  const swaps = swappable.filter((skill) => values[skill]).map((skill) => [skill, values[skill]]);
  const args = { character, swaps: Object.fromEntries(swaps), extra: slots.map((s) => values[s]) };
  return form(
    t("creation.skills"),
    html`
      <h4 class="cp-heading">${t("creation.skills")}</h4>
      ${swappable.length || classless ? html`<small>${t("creation.skills_hint")}</small>` : nothing}
      <div class="cp-columns">
        ${swappable.map((skill) =>
          selectField({
            ...field(skill, t("creation.swap", { skill: skillName(context, skill) })),
            value: values[skill],
            options: orNone(t("creation.keep"), free),
          }),
        )}
        ${slots.map((slot, index) =>
          selectField({
            ...field(slot, t("creation.extra", { number: index + 1 })),
            value: values[slot],
            options: orNone(t("skills.choose"), free),
          }),
        )}
      </div>
      <div class="cp-actions">
        ${actionButton(context, {
          key: "creation:skills",
          label: t("creation.choose_skills"),
          look: "primary",
          blocked: args.extra.includes("")
            ? { key: "refusal.creation.extra_skills", values: { count: extra } }
            : null,
          warning: extra || swaps.length ? undefined : t("creation.no_swaps"),
          run: () => send("creation.choose_skills", args),
        })}
      </div>`,
  );
}

/**
 * The skills in which the sheet is not yet proficient.
 * @param {Context} context
 * @param {string} character
 */
export const freeSkills = (context, character) =>
  skillOptions(context).filter(
    ({ value }) => context.view.skills[character].skills[value].granted < 1,
  );
