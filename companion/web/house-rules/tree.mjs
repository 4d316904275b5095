/** @import {RuleShape} from "#wire" */
/** @import {Form, Rule} from "./rule.mjs" */
/** @import {Term} from "./search.mjs" */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { keyFor } from "../../../foundry-module/scripts/ui/keys.mjs";
import { actionButton } from "../../../foundry-module/scripts/ui/pieces/button.mjs";
import { disclosure } from "../../../foundry-module/scripts/ui/pieces/disclosure.mjs";
import { textField } from "../../../foundry-module/scripts/ui/pieces/fields.mjs";
import { draft, form as formOf } from "../../../foundry-module/scripts/ui/pieces/form.mjs";
import { tag } from "../../../foundry-module/scripts/ui/pieces/tag.mjs";
import { control, inWords } from "./controls.mjs";
import { blank, childrenOf, entryName, fitsAKey, isChanged, matches, unmatched } from "./rule.mjs";

/** A search opens what it finds, unless there is more than this side by side. */
const MOST_OPENED = 8;

/**
 * The rules inside one that are to be shown.
 * @param {Form} form
 * @param {Rule} parent
 * @param {Term[]} words  Those of the search that no heading so far has had.
 * @returns {unknown[]}
 */
export function rulesIn(form, parent, words) {
  const sifting = form.onlyChanged && parent.usual !== undefined;
  const shown = childrenOf(form, parent).filter(
    (rule) =>
      form.seen.has(rule.id) || ((!sifting || isChanged(rule)) && matches(form, rule, words)),
  );
  for (const { id } of shown) form.seen.add(id);
  const found = (sifting || words.length > 0) && shown.length <= MOST_OPENED;
  return shown.map((rule) => {
    if (rule.isEntry && rule.value == null && !Array.isArray(parent.value))
      return removed(form, rule);
    const isBranch = rule.shape.fields || rule.shape.each;
    return isBranch ? branch(form, rule, unmatched(form, rule, words), found) : leaf(form, rule);
  });
}

/**
 * @param {Form} form
 * @param {Rule} rule
 */
function leaf(form, rule) {
  const { t, text } = form;
  const { id, label, shape, usual } = rule;
  const canReset = isChanged(rule) && usual !== undefined;
  const title = rule.isEntry && !/\.\d+$/.test(id) ? text(shape.label) : label;
  return html`
    <div class="rule" ?data-changed=${isChanged(rule)}>
      <div class="rule-words"><b>${title}</b><small class="cp-line">${text(shape.help)}</small></div>
      <div class="rule-control">${control(form, rule)}${rule.isEntry ? remover(form, rule) : nothing}</div>
      ${canReset ? html`<div class="rule-note cp-actions"><small>${t("rules.usually", { usual: inWords(form, rule, usual) })}</small>${resetter(form, rule)}</div>` : nothing}
      ${mistakesAt(form, rule)}
    </div>`;
}

/**
 * @param {Form} form
 * @param {Rule} rule
 * @param {Term[]} words
 * @param {boolean} found
 */
function branch(form, rule, words, found) {
  const { recall, t, text } = form;
  const { id, label, shape, value, usual } = rule;
  const isWrong = form.mistakes.some(({ path }) => `${path.join(".")}.`.startsWith(`${id}.`));
  const summary = html`
    <span class="cp-grow">
      <b>${label}</b>${rule.isEntry ? nothing : html`<small class="cp-line">${text(shape.help)}</small>`}
    </span>
    ${isWrong ? tag(t("rules.wrong"), "failure") : nothing}
    ${isChanged(rule) ? tag(t(usual === undefined ? "rules.added" : "rules.changed"), "open") : nothing}`;
  const key = found ? `found:${id}` : id;
  // When another GM takes a row out, typing must not go on in the one that moves up.
  const rows = shape.kind === "list" ? (rule.saved?.length ?? 0) : 0;
  const mostRows = Math.max(rows, recall(`rows:${id}`, 0));
  if (mostRows > recall(`rows:${id}`, 0)) form.remember(`rows:${id}`, mostRows);
  const body = () => html`
    ${keyed(mostRows - rows, rulesIn(form, rule, words))}
    ${mistakesAt(form, rule)}
    ${shape.kind === "table" && !words.length ? tableAdder(form, rule) : nothing}
    <div class="cp-actions">
      ${shape.kind === "list" ? listAdder(form, rule) : nothing}
      ${shape.optional && !value ? local(form, rule, "use", () => rule.set(rule.saved ?? blank(shape))) : nothing}
      ${rule.isEntry || (shape.optional && value) ? remover(form, rule) : nothing}
      ${isChanged(rule) && usual !== undefined ? resetter(form, rule) : nothing}
    </div>`;
  // There are thousands of controls, so only those in sight are drawn.
  const working = recall(`open:${key}`, found) ? body() : nothing;
  return html`
    <div role="group" aria-label=${label}>
      ${disclosure(form, { key, summary, look: "rule-branch", open: found }, working)}
    </div>`;
}

/**
 * @param {Form} form
 * @param {Rule} rule
 */
const removed = (form, rule) => html`
  <div class="cp-actions rule-removed">
    <s class="cp-grow">${rule.label}</s>
    ${tag(form.t("rules.removed"), "open")}
    ${local(form, rule, "restore", () => rule.set(rule.saved ?? rule.usual))}
  </div>`;

/**
 * @param {Form} form
 * @param {Rule} rule
 */
const mistakesAt = ({ mistakes, text }, { id, label }) =>
  mistakes
    .filter(({ path }) => path.join(".") === id)
    .map(
      ({ problem }) =>
        html`<p class="cp-refusal rule-note">${text({ key: "rules.mistake", values: { field: label, problem } })}</p>`,
    );

/**
 * @param {Form} form
 * @param {Rule} rule
 * @param {string} action
 * @param {() => void} run
 */
function local(form, { id, label, shape }, action, run) {
  const verb = form.t(`rules.${action}`);
  const name = form.t("rules.action_on", { action: verb, label });
  // At the foot of a group, a bare "Reset" would not say which group it meant.
  const standsApart = shape.fields || shape.each;
  const look = "quiet";
  return actionButton(form, {
    key: `${action}:${id}`,
    label: standsApart ? name : verb,
    name,
    look,
    local: true,
    run,
  });
}

/** @type {(form: Form, rule: Rule) => unknown} */
const resetter = (form, rule) => local(form, rule, "reset", () => rule.set(rule.usual));

/** @type {(form: Form, rule: Rule) => unknown} */
const remover = (form, rule) => local(form, rule, "remove", () => rule.set(undefined));

/**
 * @param {Form} form
 * @param {Rule} rule
 */
function listAdder(form, rule) {
  const { id, shape, value, set } = rule;
  return local(form, rule, "add_row", () => {
    form.remember(`open:${id}.${value.length}`, true);
    set([...value, blank(/** @type {RuleShape} */ (shape.each))]);
  });
}

/**
 * @param {Form} form
 * @param {Rule} rule
 */
function tableAdder(form, { id, shape, value, usual, set }) {
  const { remember, t } = form;
  const each = /** @type {RuleShape} */ (shape.each);
  const { values, field, clear } = draft(form, `new:${id}`, { name: "" }, "");
  const { name } = values;
  // A default that is added back takes its own key, which is not always made from its name.
  const [former] = Object.entries(usual ?? {}).flatMap(([other, entry]) =>
    value[other] == null && keyFor(entryName(other, entry)) === keyFor(name) ? other : [],
  );
  const key = former ?? keyFor(name);
  const label = t("rules.new", { what: each.label });

  function add() {
    const named = each.fields?.name && { name };
    set({ ...value, [key]: each.fields ? { ...Object(blank(each)), ...named } : name });
    remember(`open:${id}.${key}`, true);
    clear();
  }

  // An entry that was renamed keeps the key of its first name.
  const [taken] = Object.entries(value).flatMap(([other, entry]) => {
    const called = entry == null ? "" : entryName(other, entry) || name;
    const clashes = called && [other, keyFor(called)].includes(keyFor(name));
    return clashes ? { key: "ui.rules.already_there", values: { name: called } } : [];
  });
  const cannotBeKept = each.fields && !each.fields.name && !fitsAKey(name);
  const unfit = cannotBeKept ? { key: "ui.rules.in_english" } : taken;
  return formOf(
    label,
    html`
      <div class="cp-actions rule-new">
        ${textField(field("name", label))}
        ${actionButton(form, {
          key: `add:${id}`,
          label: t("rules.add"),
          icon: "plus",
          submits: true,
          local: true,
          blocked: name ? unfit : { key: "ui.rules.needs_name" },
          run: add,
        })}
      </div>`,
  );
}
