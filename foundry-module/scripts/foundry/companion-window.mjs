import { html, nothing } from "lit-html";
import { addHoverMenu } from "./hover-menu.mjs";
import { PanelWindow } from "./panel-window.mjs";
import { addControls } from "./switches.mjs";
import { openWebPage } from "./web-page.mjs";
import { explain, notify } from "./wording.mjs";

/**
 * @import { Context } from "../ui/context.mjs"
 * @import { Hosts } from "../ui/tabs.mjs"
 * @import { Client } from "./client.mjs"
 * @import { Panels } from "./panel-window.mjs"
 */

const FRAME = {
  id: "companion-window",
  title: "COMPANION.ui.name",
  icon: "fa-solid fa-book-open",
  width: 660,
};

const WEB_TABS = [
  { name: "places", icon: "place" },
  { name: "house_rules", icon: "sliders" },
];

/**
 * @param {Panels} panels
 * @param {Context} context
 */
function webTabs({ tabButtons }, context) {
  /** @param {string} tab */
  const choose = (tab) =>
    openWebPage(context, tab).catch((error) => notify("warn", explain(context.text, error)));
  return html`
    <small>${context.text({ key: "foundry.on_web_page" })}</small>
    ${tabButtons(context, WEB_TABS, { chosen: "", choose })}`;
}

/** The tabbed window, and its button in the token controls. It reopens on the tab last shown. */
export class CompanionWindow {
  /** @type {Hosts} Each subject adds its own as it registers. */
  hosts = {};
  #chosen = "party";
  #window;

  /** @param {Client} client */
  constructor(client) {
    this.#window = new PanelWindow(client, FRAME, ({ tableTabs, tabbed }) => {
      const tabs = tableTabs(this.hosts);
      const choose = (/** @type {string} */ tab) => this.#choose(tab);
      return (context) => tabbed(context, tabs, { chosen: this.#chosen, choose });
    });
    addControls(client, null, () => ({
      companion: { title: FRAME.title, icon: FRAME.icon, onChange: () => this.#enter() },
    }));
    // So that every tab is one click from the map.
    addHoverMenu(client, "companion", (panels) => {
      const { tableTabs, shownTabs, tabButtons } = panels;
      const tabs = tableTabs(this.hosts);
      const selection = { chosen: "", choose: (/** @type {string} */ tab) => this.#enter(tab) };
      return (context) => html`
        <b>${context.t("name")}</b>
        ${tabButtons(context, shownTabs(context, tabs), selection)}
        ${context.isGm ? webTabs(panels, context) : nothing}`;
    });
  }

  /** @param {string} [tab] */
  open(tab = this.#chosen) {
    this.#choose(tab);
    return this.#window.open();
  }

  /**
   * Opens on a tab where something waits, unless that would take a field from under the user's hands.
   *
   * @param {string} tab
   */
  offer(tab) {
    const isTyping =
      this.#window.rendered &&
      this.#window.element.querySelector(":is([type=text], textarea):focus");
    if (!isTyping) this.open(tab);
  }

  /** @param {string} tab */
  isShowing(tab) {
    return this.#window.rendered && this.#chosen === tab;
  }

  refresh() {
    this.#window.refresh();
  }

  /**
   * Opens the window, and takes the keyboard there.
   *
   * @param {string} [tab]
   */
  async #enter(tab) {
    await this.open(tab);
    /** @type {HTMLElement | null} */
    const current = this.#window.element.querySelector(".cp-tabs > [aria-current]");
    current?.focus();
  }

  /** @param {string} tab */
  #choose(tab) {
    if (tab === this.#chosen) return;
    this.#chosen = tab;
    this.refresh();
    if (this.#window.rendered) this.#window.element.querySelector(".window-content")?.scroll(0, 0);
  }
}
