import { connectionWindow, describeConnection } from "./connection-window.mjs";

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

  // Foundry makes a new instance for each click on a menu, and there is only one window.
  class ConnectionMenu extends foundry.applications.api.ApplicationV2 {
    /** @override */
    async render() {
      await details.open();
      return this;
    }
  }
  game.settings.registerMenu("companion", "connection", {
    name: "COMPANION.foundry.connection.title",
    label: "COMPANION.foundry.connection.menu",
    hint: "COMPANION.foundry.connection.hint",
    icon: "fa-solid fa-link",
    type: ConnectionMenu,
    restricted: false,
  });
}
