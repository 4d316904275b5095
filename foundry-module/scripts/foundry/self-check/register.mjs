import { storageKey } from "../pairing.mjs";
import { PanelWindow } from "../panel-window.mjs";
import { addSettingsMenu } from "../settings-menu.mjs";
import { answerProbes } from "./socket.mjs";

/**
 * @import { Panel } from "../../ui/context.mjs"
 * @import { Client } from "../client.mjs"
 */

const FRAME = {
  id: "companion-self-check",
  title: "COMPANION.foundry.self_check.title",
  icon: "fa-solid fa-stethoscope",
  width: 620,
};

/**
 * Tries, in the GM's own game, what the module assumes of Foundry and of the game system.
 *
 * @param {Client} client
 */
export function registerSelfCheck(client) {
  const keyAtInit = storageKey("");
  /** @type {Panel | undefined} One for good, so that reopening cannot start a second run. */
  let panel;
  /** @type {PanelWindow} */
  const window = new PanelWindow(client, FRAME, ({ selfCheck }) => {
    panel ??= selfCheck(client, keyAtInit, () => window.refresh());
    return panel;
  });
  const entry = {
    name: FRAME.title,
    label: "COMPANION.foundry.self_check.menu",
    hint: "COMPANION.foundry.self_check.hint",
    icon: FRAME.icon,
    restricted: true,
  };
  addSettingsMenu("selfCheck", entry, window);
  Hooks.once("ready", answerProbes);
}
