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
 * @param {keyof Subjects | null} subject Null for tools that are always there.
 * @param {() => Record<string, Tool>} tools Buttons, by name.
 */
export function addControls({ link }, subject, tools) {
  const isOn = () => !subject || inPlay(link.view, subject);
  /** @type {boolean | undefined} */
  let drawn;
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    drawn = isOn();
    if (!drawn || !tokens) return;
    for (const [name, tool] of Object.entries(tools())) {
      const order = Object.keys(tokens.tools).length;
      tokens.tools[name] = { name, order, button: true, ...tool };
    }
  });
  link.subscribe(() => {
    if (drawn === undefined || drawn === isOn()) return;
    drawn = undefined;
    ui.controls?.render({ reset: true });
  });
}
