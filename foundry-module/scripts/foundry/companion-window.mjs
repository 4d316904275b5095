import { tabbed } from "../ui/tabbed.mjs";
import { tableTabs } from "../ui/tabs.mjs";
import { PanelWindow } from "./panel-window.mjs";
import { addControls } from "./switches.mjs";

/**
 * @import { Hosts } from "../ui/tabs.mjs"
 * @import { Client } from "./client.mjs"
 */

const FRAME = {
  id: "companion-window",
  title: "COMPANION.ui.name",
  icon: "fa-solid fa-book-open",
  width: 660,
};

/** The tabbed window, and its button in the token controls. It reopens on the tab last shown. */
export class CompanionWindow {
  /** @type {Hosts} Each subject adds its own as it registers. */
  hosts = {};
  #chosen = "party";
  #window;

  /** @param {Client} client */
  constructor(client) {
    this.#window = new PanelWindow(client, FRAME, () => {
      const tabs = tableTabs(this.hosts);
      const choose = (/** @type {string} */ tab) => this.#choose(tab);
      return (context) => tabbed(context, tabs, { chosen: this.#chosen, choose });
    });
    addControls(client, null, () => ({
      companion: { title: FRAME.title, icon: FRAME.icon, onChange: () => this.open() },
    }));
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

  /** @param {string} tab */
  #choose(tab) {
    if (tab === this.#chosen) return;
    this.#chosen = tab;
    this.refresh();
    if (this.#window.rendered) this.#window.element.querySelector(".window-content")?.scroll(0, 0);
  }
}
