/** @import {Language, LanguageCatalogue} from "#wire" */
/** @import {Context} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { keyFor } from "../keys.mjs";
import { actionButton } from "../pieces/button.mjs";
import { checkbox, selectField, textField } from "../pieces/fields.mjs";
import { form, orNone } from "../pieces/form.mjs";
import { notice } from "../pieces/notice.mjs";
import {
  among,
  cautions,
  draft,
  fold,
  languageOptions,
  ruleOptions,
  say,
  sendButton,
} from "./choices.mjs";
import { rowsOf } from "./rows.mjs";

/** @type {Language["highest"][]} */
const CEILINGS = ["intermediate", "advanced", "fluent"];

/** @type {Language} */
const BLANK = {
  name: "",
  family: "",
  unfamiliar: false,
  needs_leave: false,
  highest: "fluent",
  distant: false,
  dialects: {},
};
const RECLASSIFYING = ["family", "unfamiliar", "highest", "distant"];

/**
 * The setting's options, languages, families and dialects.
 * @param {Context} context
 */
export function languageEditor(context) {
  const catalogue = context.view.campaign.languages;
  if (!catalogue) return nothing;
  const body = [optionsForm, languageForm, familyForm].map((part) => part(context, catalogue));
  return fold(context, "edit", body, { note: say(context, "edit.note") });
}

/** @type {(context: Context, catalogue: LanguageCatalogue) => unknown} */
function optionsForm(context, { options }) {
  const { changes, field, submit, unchanged, guard } = draft(context, "options", options);
  guard();
  const names = /** @type {(keyof typeof options)[]} */ (Object.keys(options));
  const save = say(context, "edit.save_options");
  return form(
    say(context, "edit.options"),
    html`
      <h4 class="cp-heading">${say(context, "edit.options")}</h4>
      ${names.map((option) => checkbox(field(option)))}
      <div class="cp-actions">${sendButton(context, save, "language.set_options", changes, { via: submit, blocked: unchanged })}</div>`,
  );
}

/** @type {(context: Context, catalogue: LanguageCatalogue) => unknown} */
function languageForm(context, { known, families, options }) {
  const picker = draft(context, "editing", { language: "" });
  const languages = orNone(say(context, "edit.new_language"), languageOptions(rowsOf(context)));
  const { language: picked } = picker.values;
  const language = among(picked, languages);
  const { values, changes, field, submit, unchanged, mistakeAt, guard } = draft(
    context,
    `terms:${picked}`,
    known[language]?.terms ?? BLANK,
  );
  guard();
  const waiting = options.dialects && newDialect(context, language).values.new_dialect;
  const unadded = waiting
    ? { key: "ui.languages.edit.dialect_waits", values: { name: waiting } }
    : null;
  const lost = Object.entries(known[language]?.terms.dialects ?? {}).flatMap(([key, { name }]) =>
    key in values.dialects ? [] : name,
  );
  const kin = orNone(say(context, "no_family"), familyOptions(families));
  const save = () =>
    submit(
      "language.define",
      language ? { ...changes, language } : { ...values, language: keyFor(values.name) },
    ).then(() => language || picker.clear());
  return form(
    say(context, "edit.language"),
    html`
      <h4 class="cp-heading">${say(context, "edit.language")}</h4>
      ${picked && !language && !unchanged ? notice({ title: say(context, "edit.removed") }) : nothing}
      <div class="cp-columns">
        ${selectField({ ...picker.field("language"), value: language, options: languages })}
        ${textField(field("name"))}
        ${selectField({ ...field("family"), options: kin })}
        ${options.low_complexity ? selectField({ ...field("highest"), options: ruleOptions(context, "rank", CEILINGS) }) : nothing}
      </div>
      ${checkbox(field("unfamiliar"))} ${checkbox(field("needs_leave"))}
      ${language && RECLASSIFYING.some((name) => name in changes) ? cautions(context, [{ key: "ui.languages.edit.reclassifies" }]) : nothing}
      ${options.distant_relatives ? checkbox(field("distant")) : nothing}
      ${options.dialects ? dialectList(context, language, field("dialects"), mistakeAt) : nothing}
      <div class="cp-actions">
        ${actionButton(context, {
          key: "define",
          label: say(context, "edit.save_language"),
          blocked:
            nameProblem(values.name, language ? {} : rowsOf(context)) ?? unadded ?? unchanged,
          submits: true,
          warning: lost.length ? say(context, "edit.dialects_lost", { names: lost }) : undefined,
          run: save,
        })}
        ${known[language]?.added ? sendButton(context, say(context, "edit.remove"), "language.remove", { language }, { look: "danger", via: submit, after: picker.clear, warning: say(context, "edit.language_lost", { name: known[language].terms.name }) }) : nothing}
      </div>`,
  );
}

/**
 * @param {Context} context
 * @param {string} language
 */
const newDialect = (context, language) =>
  draft(context, `dialect:${language}`, { new_dialect: "", coded: false });

/**
 * @param {Context} context
 * @param {string} language
 * @param {{value: Language["dialects"], set: (dialects: Language["dialects"]) => void}} dialects
 * @param {(path: string, label: string) => string | undefined} mistakeAt
 */
function dialectList(context, language, { value: dialects, set }, mistakeAt) {
  const { values, field, clear } = newDialect(context, language);
  const chips = Object.entries(dialects).map(([key, { name, unfamiliar }]) =>
    actionButton(context, {
      key: `dialect:${key}`,
      label: unfamiliar ? say(context, "edit.unfamiliar_dialect", { name }) : name,
      name: say(context, "edit.drop_dialect", { name }),
      icon: "minus",
      look: "quiet",
      local: true,
      run: () =>
        set(Object.fromEntries(Object.entries(dialects).filter(([other]) => other !== key))),
    }),
  );
  const add = () => {
    set({
      ...dialects,
      [keyFor(values.new_dialect)]: { name: values.new_dialect, unfamiliar: values.coded },
    });
    clear();
  };
  const box = field("new_dialect");
  const mistake = Object.keys(dialects)
    .map((key) => mistakeAt(`dialects.${key}.name`, box.label))
    .find(Boolean);
  // A form of its own, so that Enter adds the dialect.
  const fields = html`
    ${textField({ ...box, mistake })} ${checkbox(field("coded"))}
    <div class="cp-actions">
      ${actionButton(context, {
        key: "dialect",
        label: say(context, "edit.add_dialect"),
        icon: "plus",
        blocked: nameProblem(values.new_dialect, dialects),
        submits: true,
        run: add,
      })}
      ${chips}
    </div>`;
  return form(undefined, fields);
}

/** @type {(context: Context, catalogue: LanguageCatalogue) => unknown} */
function familyForm(context, { families }) {
  const picker = draft(context, "editing family", { family: "" });
  const options = orNone(say(context, "edit.new_family"), familyOptions(families));
  const family = among(picker.values.family, options);
  const { values, field, submit, unchanged } = draft(context, `family:${picker.values.family}`, {
    name: families[family]?.name ?? "",
  });
  const save = () =>
    submit("language.define_family", { ...values, family: family || keyFor(values.name) }).then(
      () => family || picker.clear(),
    );
  return form(
    say(context, "edit.family"),
    html`
      <h4 class="cp-heading">${say(context, "edit.family")}</h4>
      ${picker.values.family && !family && !unchanged ? notice({ title: say(context, "edit.removed") }) : nothing}
      <div class="cp-columns">
        ${selectField({ ...picker.field("family"), value: family, options })} ${textField(field("name"))}
      </div>
      <div class="cp-actions">
        ${actionButton(context, {
          key: "define_family",
          label: say(context, "edit.save_family"),
          blocked: nameProblem(values.name, family ? {} : families) ?? unchanged,
          submits: true,
          run: save,
        })}
        ${families[family]?.added ? sendButton(context, say(context, "edit.remove"), "language.remove_family", { family }, { look: "danger", via: submit, after: picker.clear, warning: context.t("remove_warning", { name: families[family].name }) }) : nothing}
      </div>`,
  );
}

/** @param {LanguageCatalogue["families"]} families */
const familyOptions = (families) =>
  Object.entries(families).map(([value, { name }]) => ({ value, label: name }));

/**
 * Adding under a name that is taken would overwrite what has it, or had it before a renaming.
 * @param {string} name
 * @param {Record<string, {name: string}>} taken  By key.
 */
function nameProblem(name, taken) {
  if (!name) return { key: "ui.languages.edit.needs_name" };
  const key = keyFor(name);
  if (!Object.hasOwn(taken, key)) return null;
  return { key: "ui.languages.edit.name_taken", values: { name: taken[key].name } };
}
