/** @import {RestOdds, RestTask, RestTaskOdds, RestView} from "#wire" */
/** @import {Context} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { inPartyOrder } from "../party.mjs";
import { actionButton } from "../pieces/button.mjs";
import { disclosure } from "../pieces/disclosure.mjs";
import { dropdown } from "../pieces/fields.mjs";
import { icon } from "../pieces/icon.mjs";
import { tag } from "../pieces/tag.mjs";
import { percent, signed } from "../wording.mjs";
import { aidFields, aidsOf, isAided, taskDraft, taskKey } from "./task-aids.mjs";

/** @typedef {RestTask & Partial<RestTaskOdds & Pick<RestOdds, "tools">>} TaskWithOdds  The odds come later. */

/**
 * Today's tasks: who tries each, at what odds, now or on every day to come.
 * @param {Context} context
 * @param {RestView} rest
 * @param {RestOdds | null} odds
 * @param {() => Promise<string>} [enlistNpc]
 */
export function tasksOf(context, rest, odds, enlistNpc) {
  if (!rest.tasks.length) return nothing;
  const rows = rest.tasks.map((row) => ({
    ...row,
    tools: odds?.tools,
    ...odds?.rests[rest.id]?.find(
      ({ task, patient }) => task === row.task && patient === row.patient,
    ),
  }));
  const penalty = rest.members.find((member) => member.penalty)?.penalty;
  const shortens = rows.some(({ task, settled }) => task !== "enduring" && !settled);
  const groups = Map.groupBy(rows, ({ task }) => task);
  return html`
    <h4 class="cp-heading">${context.t("tasks.title")}</h4>
    ${penalty && shortens ? html`<small>${context.t("tasks.penalty", { penalty: signed(penalty) })}</small>` : nothing}
    <div class="cp-tasks">
      ${[...groups].map(([kind, tasks]) => taskGroup(context, rest, kind, tasks))}
    </div>
    ${rest.tasks.every(({ settled }) => settled) ? nothing : footnote(context, enlistNpc)}`;
}

/**
 * @param {Context} context
 * @param {() => Promise<string>} [enlistNpc]
 */
function footnote(context, enlistNpc) {
  const { isGm, remember, t } = context;
  const enlist =
    isGm &&
    enlistNpc &&
    actionButton(context, {
      key: "enlist",
      label: t("tasks.add_npc"),
      look: "quiet",
      run: () => enlistNpc().then((npc) => remember(`enlisted:${npc}`, true)),
    });
  return html`<div class="cp-actions"><small class="cp-grow">${t("tasks.hint")}</small>${enlist || nothing}</div>`;
}

/**
 * @param {Context} context
 * @param {RestView} rest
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
    inPartyOrder(context.view, tasks).map((task) => taskRow(context, rest, task, !sharedReason)),
  );
}

/**
 * A task is settled once it is won, and also once no day is left to try it on.
 * @param {Context} context
 * @param {RestView} rest
 * @param {RestTask[]} tasks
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
 * @param {RestView} rest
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
 * @param {RestView} rest
 * @param {TaskWithOdds} row
 */
function attempt(context, rest, row) {
  const { task, patient, odds, hopeless, tools, planned, blocked } = row;
  if (!odds) return nothing;
  const { view, recall, remember, send, t } = context;
  const key = taskKey(rest, row);
  const options = Object.entries(odds)
    .filter(([id]) => view.characters[id]?.mine)
    .sort(([, a], [, b]) => b - a)
    .map(([value, chance]) => ({
      value,
      label: t("tasks.roller", { name: view.characters[value].name, chance: percent(chance) }),
    }));
  if (!options.length) return html`<small>${t("tasks.not_yours")}</small>`;

  // An NPC is in play for many reasons, so one is proposed only if the GM has added it here.
  // The players would not be told of a hidden character's roll, so that is for the GM to choose.
  const isSecret = rest.members.every((member) => view.characters[member.character]?.hidden);
  const proposed = options
    .map(({ value }) => view.characters[value])
    .filter(
      ({ id, npc, hidden }) => (!npc || recall(`enlisted:${id}`, false)) && (isSecret || !hidden),
    )
    .map(({ id }) => id);
  const edits = taskDraft(context, rest, row);
  const roller = edits.field("character", t("tasks.who"));
  const wanted = [roller.value, ...proposed];
  const character = wanted.find((id) => id && id in odds) ?? options[0].value;
  const { aids, fields } = aidFields(context, edits, row, character, tools?.[character] ?? {});
  const args = { ...aids, rest: rest.id, character, task, patient };
  const isPlanned =
    planned?.character === character &&
    [aids, aidsOf(edits)].some((each) => JSON.stringify(each) === JSON.stringify(planned.aids));
  const showsAids = recall(`aiding:${key}`, false) || isAided(aids);
  return html`
    ${
      options.length > 1
        ? dropdown({ ...roller, value: character, options })
        : html`<span class="cp-roller">${options[0].label}</span>`
    }
    ${actionButton(context, {
      key: `aids:${key}`,
      label: t("tasks.aids"),
      look: "quiet",
      local: true,
      pressed: showsAids,
      run() {
        roller.set(character); // or better odds would put another roller in their place
        remember(`aiding:${key}`, !showsAids);
      },
    })}
    ${actionButton(context, {
      key: `plan:${key}`,
      label: t("tasks.plan"),
      icon: isPlanned ? "check" : "repeat",
      pressed: isPlanned,
      blocked: isPlanned ? null : hopeless?.[character],
      run() {
        if (isPlanned) remember(`given up:${key}`, planned);
        return edits.submit("rest.plan", { ...args, planned: !isPlanned });
      },
    })}
    ${actionButton(context, {
      key: `roll:${key}`,
      label: t("tasks.roll"),
      icon: "die",
      blocked,
      run: () => send("rest.task", args),
    })}
    ${showsAids ? fields : nothing}`;
}
