import { connectionWindow, describeConnection } from "./connection-window.mjs";
import { addSettingsMenu } from "./settings-menu.mjs";

/** @import { Client } from "./client.mjs" */

/**
 * The light under the list of players. It opens the connection window, as does the settings menu.
 *
 * @param {Client} client
 */
export function registerIndicator(client) {
  const { link, sync, text } = client;
  const details = connectionWindow(client);
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "companion-indicator",
  });

  button.dataset.keyboardFocus = "true"; // Or Space would pause the game, and not press it.

  function draw() {
    const { state, why } = describeConnection(client);
    button.dataset.state = state;
    button.textContent = text({ key: `foundry.state.${state}` });
    button.title = text(why);
  }

  button.addEventListener("click", () => details.open());
  link.subscribe(draw);
  sync.addEventListener("change", draw);
  Hooks.on("renderPlayers", (_players, element) => {
    draw();
    element.append(button);
  });

  const entry = {
    name: "COMPANION.foundry.connection.title",
    label: "COMPANION.foundry.connection.menu",
    hint: "COMPANION.foundry.connection.hint",
    icon: "fa-solid fa-link",
    restricted: false,
  };
  addSettingsMenu("connection", entry, details);
}
