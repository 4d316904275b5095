import { html, render } from "lit-html";

/**
 * @import { Panel } from "../ui/context.mjs"
 * @import { mount } from "../ui/mount.mjs"
 * @import { Client } from "./client.mjs"
 */

/**
 * @typedef {typeof import("./panels.mjs")} Panels
 * @typedef {(panels: Panels) => Panel} MakePanel
 *
 * @typedef {object} Frame
 * @property {string} id The window's element id. There is one window with it at a time.
 * @property {string} title A translation key.
 * @property {string} icon
 * @property {number} width
 */

/** @type {Promise<Panels | void> | undefined} */
let fetched;

/**
 * Draws a panel in a container and keeps it up to date. The first call fetches every panel.
 *
 * @param {Client} client
 * @param {HTMLElement} container
 * @param {MakePanel} makePanel
 */
export async function mountPanel({ link, text }, container, makePanel) {
  // A browser remembers an import that failed, so only a reload tries again.
  fetched ??= import("./panels.mjs").catch(reportError);
  const panels = await fetched;
  if (!panels) {
    const why = text({ key: "foundry.panels_not_loaded" });
    container.classList.add("companion");
    render(html`<div class="cp-panel" role="alert">${why}</div>`, container);
    return undefined;
  }
  /** @param {string} character */
  const portrait = (character) => {
    // The portrait of one of the GM's creatures is as secret as its name.
    const actor = (game.user.isGM || character in link.view.characters) && fromUuidSync(character);
    return (actor instanceof Actor && actor.img) || undefined;
  };
  return panels.mount(container, makePanel(panels), { link, text, portrait });
}

/** @param {string} title */
const agreesToLoseEdits = (title) =>
  foundry.applications.api.DialogV2.confirm({
    window: { title },
    content: `<p>${game.i18n.localize("COMPANION.foundry.close_unsaved")}</p>`,
  });

/**
 * Gives a kind of window a panel for its content. The panel is made anew each time that it opens.
 *
 * @template {new (...args: any[]) => foundry.applications.api.ApplicationV2.Any} Window
 * @param {Window} Base
 */
export const showingPanel = (Base) =>
  class extends Base {
    #container = document.createElement("div");
    /** @type {ReturnType<typeof mount> | undefined} */
    #mounted;
    #isAsking = false;

    /**
     * @abstract
     * @param {HTMLElement} _container
     * @returns {ReturnType<typeof mountPanel>}
     */
    mountIn(_container) {
      throw new TypeError("A window must say which panel it shows.");
    }

    refresh() {
      this.#mounted?.refresh();
    }

    /**
     * @override
     * @param {foundry.applications.api.ApplicationV2.ClosingOptions} [options]
     */
    async close(options) {
      // Escape closes every window, and so would ask again.
      if (this.#isAsking) return this;
      if (this.#mounted?.hasEdits()) {
        this.#isAsking = true;
        const isSure = await agreesToLoseEdits(this.title);
        this.#isAsking = false;
        if (!isSure) return this;
      }
      return super.close(options);
    }

    /** @override */
    async _renderHTML() {
      if (this.#mounted) return;
      this.#container = document.createElement("div");
      this.#mounted = await this.mountIn(this.#container);
    }

    /**
     * @override
     * @param {unknown} _rendered
     * @param {HTMLElement} content
     */
    _replaceHTML(_rendered, content) {
      // Moving a container that is already in place would take the focus from whoever is typing.
      if (this.#container.parentElement !== content) content.replaceChildren(this.#container);
    }

    /**
     * @override
     * @param {foundry.applications.api.ApplicationV2.RenderOptions} options
     */
    _onClose(options) {
      super._onClose(options);
      this.#mounted?.unmount();
      this.#mounted = undefined;
    }
  };

/** A Foundry window around a panel. */
export class PanelWindow extends showingPanel(foundry.applications.api.ApplicationV2) {
  #client;
  #makePanel;

  /**
   * @param {Client} client
   * @param {Frame} frame
   * @param {MakePanel} makePanel
   */
  constructor(client, { id, title, icon, width }, makePanel) {
    super({
      id,
      classes: ["companion-window"],
      window: { title, icon, resizable: true },
      // Near the top, since a panel grows downwards and Foundry places a window only once.
      position: { width, height: "auto", top: 64 },
    });
    this.#client = client;
    this.#makePanel = makePanel;
  }

  open() {
    return this.render({ force: true });
  }

  /**
   * @override
   * @param {HTMLElement} container
   */
  mountIn(container) {
    return mountPanel(this.#client, container, this.#makePanel);
  }
}
