/** @import {Rest, Task, TaskOdds} from "../../link/protocol.mjs" */
/** @import {Context} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { disclosure } from "../pieces/disclosure.mjs";
import { dropdown } from "../pieces/fields.mjs";
import { icon } from "../pieces/icon.mjs";
import { tag } from "../pieces/tag.mjs";
import { percent } from "../wording.mjs";

/** @typedef {Task & Partial<TaskOdds>} TaskWithOdds  The odds come later. */

/**
 * Today's tasks: who tries each, at what odds, now or on every day to come.
 * @param {Context} context
 * @param {Rest} rest
 * @param {TaskOdds[]} odds
 */
export function tasksOf(context, rest, odds) {
  if (!rest.tasks.length) return nothing;
  const rows = rest.tasks.map((row) => ({
    ...row,
    ...odds.find(({ task, patient }) => task === row.task && patient === row.patient),
  }));
  const groups = Map.groupBy(rows, ({ task }) => task);
  return html`
    <h4 class="cp-heading">${context.t("tasks.title")}</h4>
    <div class="cp-tasks">
      ${[...groups].map(([kind, tasks]) => taskGroup(context, rest, kind, tasks))}
    </div>
    ${rest.tasks.every(({ settled }) => settled) ? nothing : html`<small>${context.t("tasks.hint")}</small>`}`;
}

/**
 * @param {Context} context
 * @param {Rest} rest
 * @param {string} kind
 * @param {TaskWithOdds[]} tasks
 */
function taskGroup(context, rest, kind, tasks) {
  const { t, text } = context;
  const left = tasks.filter(({ settled }) => !settled);
  const open = left.filter(({ blocked }) => !blocked).length;
  const planned = left.filter((task) => task.planned).length;
  const reasons = new Set(left.map(({ blocked }) => blocked && text(blocked)));
  const sharedReason = reasons.size === 1 ? [...reasons][0] : null;
  const summary = html`
    ${icon(kind)}
    <span class="cp-grow">
      <b>${t(`task.${kind}.name`)}</b> <small>${t("dc", { dc: tasks[0].dc })}</small>
      <small class="cp-line">${sharedReason ?? t(`task.${kind}.effect`)}</small>
    </span>
    <span class="cp-tags">
      ${planned ? tag(t("tasks.planned", { count: planned })) : nothing}
      ${open ? tag(t("tasks.open", { count: open }), "open") : nothing}
      ${left.length ? nothing : settledTag(context, rest, tasks)}
    </span>`;
  return disclosure(
    context,
    { key: `tasks:${rest.id}:${kind}`, summary, look: "cp-task", open: open > 0 || planned > 0 },
    tasks.map((task) => taskRow(context, rest, task, !sharedReason)),
  );
}

/**
 * A task is settled once it is won, and also once no day is left to try it on.
 * @param {Context} context
 * @param {Rest} rest
 * @param {Task[]} tasks
 */
function settledTag({ t }, { members }, tasks) {
  const won = tasks.every(({ task, patient }) =>
    members.some(
      ({ character, shortened_by }) =>
        (patient ?? character) === character && shortened_by.includes(task),
    ),
  );
  return won ? tag(t("tasks.won"), "success") : tag(t("tasks.closed"));
}

/**
 * @param {Context} context
 * @param {Rest} rest
 * @param {TaskWithOdds} task
 * @param {boolean} explain  Whether to say here why it is blocked.
 */
function taskRow(context, rest, task, explain) {
  const { t, text } = context;
  const patient = rest.members.find(({ character }) => character === task.patient);
  const subject = patient?.name ?? t("tasks.party");
  const title = t("for", { action: t(`task.${task.task}.name`), name: subject });
  return html`
    <div class="cp-actions" role="group" aria-label=${title}>
      <span class="cp-grow">
        ${subject}
        ${task.planned && !task.settled ? html`<small class="cp-line">${t("tasks.planned_by", { name: task.planned.name })}</small>` : nothing}
        ${explain && task.blocked && !task.settled ? html`<small class="cp-line">${text(task.blocked)}</small>` : nothing}
      </span>
      ${task.settled ? settledTag(context, rest, [task]) : attempt(context, rest, task)}
    </div>`;
}

/**
 * @param {Context} context
 * @param {Rest} rest
 * @param {TaskWithOdds} task
 */
function attempt(context, rest, { task, patient, odds, planned, blocked }) {
  if (!odds) return nothing;
  const { view, recall, remember, send, t } = context;
  const key = `${task}:${rest.id}:${patient}`;
  const options = Object.entries(odds)
    .filter(([id]) => view.characters[id]?.mine)
    .sort(([, a], [, b]) => b - a)
    .map(([value, chance]) => ({
      value,
      label: t("tasks.roller", { name: view.characters[value].name, chance: percent(chance) }),
    }));
  if (!options.length) return html`<small>${t("tasks.not_yours")}</small>`;

  const wanted = recall(key, planned?.character);
  const character = (options.find(({ value }) => value === wanted) ?? options[0]).value;
  const args = { rest: rest.id, character, task, patient: patient ?? undefined };
  const isPlanned = planned?.character === character;
  return html`
    ${
      options.length > 1
        ? dropdown({
            label: t("tasks.who"),
            value: character,
            options,
            set: (id) => remember(key, id),
          })
        : html`<span class="cp-roller">${options[0].label}</span>`
    }
    ${actionButton(context, {
      key: `plan:${key}`,
      label: t("tasks.plan"),
      icon: isPlanned ? "check" : "repeat",
      pressed: isPlanned,
      run: () => send("rest.plan", { ...args, planned: !isPlanned }),
    })}
    ${actionButton(context, {
      key: `roll:${key}`,
      label: t("tasks.roll"),
      icon: "die",
      blocked,
      run: () => send("rest.task", args),
    })}`;
}
