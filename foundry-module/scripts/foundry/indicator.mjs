import { connectionWindow, describeConnection } from "./connection-window.mjs";
import { addSettingsMenu } from "./settings-menu.mjs";

/** @import { Table } from "./table.mjs" */

/**
 * The light under the list of players. It opens the connection window, as does the settings menu.
 *
 * @param {Table} table
 */
export function registerIndicator(table) {
  const { link, rounds, text } = table;
  const details = connectionWindow(table);
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "companion-indicator",
  });

  button.dataset.keyboardFocus = "true"; // Or Space would pause the game, and not press it.

  function draw() {
    const { state, why } = describeConnection(table);
    button.dataset.state = state;
    button.textContent = text({ key: `foundry.state.${state}` });
    button.title = text(why);
  }

  button.addEventListener("click", () => details.open());
  link.subscribe(draw);
  rounds.addEventListener("change", draw);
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
