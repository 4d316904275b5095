/** @import {RestTask, RestView, TaskAids} from "#wire" */
/** @import {Context} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { selectField } from "../pieces/fields.mjs";
import { orNone } from "../pieces/form.mjs";

const BONUS_DICE = ["1d4", "1d6", "1d8", "1d10", "1d12"];

/** @type {TaskAids} */
const UNAIDED = { tool: null, helper: null, bonus_die: null };

/**
 * @param {RestView} rest
 * @param {RestTask} task
 */
export const taskKey = (rest, { task, patient }) => `${task}:${rest.id}:${patient}`;

/**
 * What a task is attempted with: as chosen in this panel, or else as this user planned it.
 * @param {Context} context
 * @param {RestView} rest
 * @param {RestTask} task
 */
export function aidsOf({ view, recall }, rest, task) {
  const planned = task.planned && view.characters[task.planned.character]?.mine;
  return recall(`aids:${taskKey(rest, task)}`, (planned && task.planned?.aids) || UNAIDED);
}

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
      const aids = aidsOf(context, rest, row);
      return isAided(aids)
        ? [{ ...aids, rest: rest.id, task: row.task, patient: row.patient }]
        : [];
    }),
  );

/**
 * The aids that one roller can use, and the fields that choose them.
 * @param {Context} context
 * @param {RestView} rest
 * @param {RestTask} task
 * @param {string} roller
 * @param {Record<string, string>} tools  The roller's.
 */
export function aidFields(context, rest, task, roller, tools) {
  const { view, remember, t } = context;
  const chosen = aidsOf(context, rest, task);
  const aids = { ...UNAIDED };

  /**
   * @param {keyof TaskAids} name
   * @param {[value: string, label: string][]} choices
   */
  function field(name, choices) {
    if (!choices.length) return nothing;
    aids[name] = choices.find(([value]) => value === chosen[name])?.[0] ?? null;
    return selectField({
      label: t(`tasks.${name}`),
      value: aids[name] ?? "",
      options: orNone(
        t("none"),
        choices.map(([value, label]) => ({ value, label })),
      ),
      set: (value) => remember(`aids:${taskKey(rest, task)}`, { ...chosen, [name]: value || null }),
    });
  }

  const helpers = new Map(Object.values(view.characters).map(({ id, name }) => [id, name]));
  const { planned } = task;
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
