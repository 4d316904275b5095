/** @import { Tab } from "../../foundry/sheet-tab.mjs" */

/**
 * Gives the Tidy 5e Sheets module a tab, through its API. Without that module this does nothing.
 *
 * @param {Tab} tab
 * @param {(actor: Actor) => boolean} shownFor
 * @param {(sheet: any, page: Element) => void} fill Called each time that the sheet is drawn.
 */
export function addTidyTab({ id, label, icon }, shownFor, fill) {
  Hooks.once("tidy5e-sheet.ready", (api) => {
    const tab = new api.models.HtmlTab({
      tabId: id,
      title: label,
      iconClass: icon,
      html: "",
      // The default would empty the tab on every change to the actor.
      renderScheme: "force",
      enabled: (/** @type {{actor: Actor}} */ { actor }) => shownFor(actor),
      /** @param {{app: unknown, tabContentsElement: Element | null}} drawn */
      onRender({ app, tabContentsElement }) {
        if (tabContentsElement) fill(app, tabContentsElement);
      },
    });
    api.registerCharacterTab(tab);
  });
}
