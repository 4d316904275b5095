// The tab API of Tidy 5e Sheets 13.9.1. Source: src/api/tab/HtmlTab.ts, src/main.svelte.ts and
// src/sheets/CustomContentRendererV2.ts. Its Svelte sheet is mounted once, and is only tabs here.
import { element } from "/standin/element.mjs";
import { onlyKeys } from "/standin/strict.mjs";

const PROPERTIES = "title iconClass tabId html renderScheme enabled onRender".split(" ");
const tabs = [];

class HtmlTab {
  renderScheme = "handlebars";

  constructor(properties) {
    onlyKeys("a Tidy tab", properties, PROPERTIES);
    Object.assign(this, properties);
  }
}

class Tidy5eCharacterSheetQuadrone extends foundry.applications.sheets.ActorSheetV2 {
  static DEFAULT_OPTIONS = { position: { width: 720, height: 700 } };

  _renderHTML() {
    return tabs.filter((tab) => tab.enabled({ actor: this.actor }));
  }

  _replaceHTML(enabled, content, { isFirstRender }) {
    if (isFirstRender) content.append(...layOut(enabled));
    for (const tab of enabled) {
      const tabContentsElement = content.querySelector(`[data-tab-contents-for="${tab.tabId}"]`);
      if (isFirstRender || tab.renderScheme === "handlebars")
        tabContentsElement.innerHTML = tab.html;
      tab.onRender({ app: this, element: this.element, tabContentsElement });
    }
  }
}

function layOut(enabled) {
  const pages = enabled.map(({ tabId }) =>
    element("div", { "data-tab-contents-for": tabId, hidden: true }),
  );
  const links = enabled.map(({ title }, chosen) => {
    function onclick() {
      for (const [index, page] of pages.entries()) page.hidden = index !== chosen;
    }
    return element("button", { type: "button", role: "tab", onclick }, [_loc(title)]);
  });
  return [element("nav", {}, links), ...pages];
}

Hooks.once("init", () => {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = { types: ["character"], makeDefault: true };
  DocumentSheetConfig.registerSheet(Actor, "dnd5e", Tidy5eCharacterSheetQuadrone, options);
});
Hooks.once("ready", () => {
  const api = { models: { HtmlTab }, registerCharacterTab: (tab) => tabs.push(tab) };
  Hooks.callAll("tidy5e-sheet.ready", api);
});
