/** @import { PanelWindow } from "./panel-window.mjs" */

/**
 * A button in the module's settings that opens a window. Call it in `init`.
 *
 * @param {string} name
 * @param {{name: string, label: string, hint: string, icon: string, restricted: boolean}} entry
 * @param {PanelWindow} window
 */
export function addSettingsMenu(name, entry, window) {
  // Foundry makes a new instance for each click on a menu, and there is only one window.
  class Menu extends foundry.applications.api.ApplicationV2 {
    /** @override */
    async render() {
      await window.open();
      return this;
    }
  }
  game.settings.registerMenu("companion", name, { ...entry, type: Menu });
}
