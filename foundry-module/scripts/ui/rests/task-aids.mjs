/** @import {RestTask, RestView, TaskAids} from "#wire" */
/** @import {Context} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { alike } from "../pieces/edits.mjs";
import { selectField } from "../pieces/fields.mjs";
import { draft, orNone } from "../pieces/form.mjs";

/** @typedef {ReturnType<typeof taskDraft>} TaskDraft */

const BONUS_DICE = ["1d4", "1d6", "1d8", "1d10", "1d12"];

/**
 * @param {RestView} rest
 * @param {RestTask} task
 */
export const taskKey = (rest, { task, patient }) => `${task}:${rest.id}:${patient}`;

/**
 * Who attempts a task, and with what. It opens as the task is planned, if this user may roll that.
 * @param {Context} context
 * @param {RestView} rest
 * @param {RestTask} task
 */
export function taskDraft(context, rest, task) {
  // A plan that this user gave up stays in their form until there is another.
  const memory = `given up:${taskKey(rest, task)}`;
  const givenUp = context.recall(memory, /** @type {RestTask["planned"]} */ (null));
  const planned = task.planned ?? givenUp;
  if (givenUp && !alike(planned, givenUp)) context.remember(memory, null);
  const own = planned && context.view.characters[planned.character]?.mine ? planned : null;
  const current = {
    character: own?.character ?? "",
    tool: own?.aids.tool ?? "",
    helper: own?.aids.helper ?? "",
    bonus_die: own?.aids.bonus_die ?? "",
  };
  return draft(context, taskKey(rest, task), current, "tasks");
}

/** @type {(edits: TaskDraft) => TaskAids} */
export const aidsOf = ({ values }) => ({
  tool: values.tool || null,
  helper: values.helper || null,
  bonus_die: values.bonus_die || null,
});

/** @param {TaskAids} aids */
export const isAided = (aids) => Object.values(aids).some(Boolean);

/**
 * The tasks whose odds depend on a tool, a helper or a bonus die.
 * @param {Context} context
 * @param {RestView[]} rests
 */
export const aidedTasks = (context, rests) =>
  rests.flatMap((rest) =>
    rest.tasks.flatMap((row) => {
      const aids = aidsOf(taskDraft(context, rest, row));
      return isAided(aids)
        ? [{ ...aids, rest: rest.id, task: row.task, patient: row.patient }]
        : [];
    }),
  );

/**
 * The aids that one roller can use, and the fields that choose them.
 * @param {Context} context
 * @param {TaskDraft} edits
 * @param {RestTask} task
 * @param {string} roller
 * @param {Record<string, string>} tools  The roller's.
 */
export function aidFields({ view, t }, edits, { planned }, roller, tools) {
  /** @type {TaskAids} */
  const aids = { tool: null, helper: null, bonus_die: null };

  /**
   * @param {keyof TaskAids} name
   * @param {[value: string, label: string][]} choices
   */
  function field(name, choices) {
    if (!choices.length) return nothing;
    aids[name] = choices.find(([value]) => value === edits.values[name])?.[0] ?? null;
    return selectField({
      ...edits.field(name, t(`tasks.${name}`)),
      value: aids[name] ?? "",
      options: orNone(
        t("none"),
        choices.map(([value, label]) => ({ value, label })),
      ),
    });
  }

  const living = Object.values(view.characters).filter(({ dead }) => !dead);
  const helpers = new Map(living.map(({ id, name }) => [id, name]));
  // The GM may have named one of their own creatures, which a player is not otherwise offered.
  if (planned?.character === roller && planned.aids.helper && planned.helper_name) {
    helpers.set(planned.aids.helper, planned.helper_name);
  }
  helpers.delete(roller);
  const fields = html`
    <div class="cp-columns cp-aids">
      ${field("tool", Object.entries(tools))}
      ${field("helper", [...helpers])}
      ${field(
        "bonus_die",
        BONUS_DICE.map((die) => [die, die]),
      )}
    </div>`;
  return { aids, fields };
}
