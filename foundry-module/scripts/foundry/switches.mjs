import { inPlay } from "../ui/subjects.mjs";

/**
 * @import { Subjects } from "#wire"
 * @import { Client } from "./client.mjs"
 */

/** @typedef {Omit<foundry.applications.ui.SceneControls.Tool, "name" | "order">} Tool */

/**
 * Adds a subject's tools to the token controls, for as long as the house rules leave it on.
 *
 * @param {Pick<Client, "link">} client
 * @param {keyof Subjects} subject
 * @param {() => Record<string, Tool>} tools By name. Each is a button, unless it is a toggle.
 */
export function addControls({ link }, subject, tools) {
  /** @type {boolean | undefined} */
  let drawn;
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    drawn = inPlay(link.view, subject);
    if (!drawn || !tokens) return;
    for (const [name, tool] of Object.entries(tools())) {
      const order = Object.keys(tokens.tools).length;
      tokens.tools[name] = { name, order, button: !tool.toggle, ...tool };
    }
  });
  link.subscribe(() => {
    if (drawn === undefined || drawn === inPlay(link.view, subject)) return;
    drawn = undefined;
    ui.controls?.render({ reset: true });
  });
}
