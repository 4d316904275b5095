import { mount } from "../ui/mount.mjs";

/**
 * @import { Panel } from "../ui/context.mjs"
 * @import { Table } from "./table.mjs"
 */

/**
 * @typedef {object} Frame
 * @property {string} id The window's element id. There is one window with it at a time.
 * @property {string} title A translation key.
 * @property {string} icon
 * @property {number} width
 */

/**
 * Draws a panel in a container and keeps it up to date.
 *
 * @param {Table} table
 * @param {HTMLElement} container
 * @param {Panel} panel
 */
export function mountPanel({ link, text }, container, panel) {
  /** @param {string} character */
  const portrait = (character) => {
    const actor = fromUuidSync(character);
    return (actor instanceof Actor && actor.img) || undefined;
  };
  return mount(container, panel, { link, text, portrait });
}

/** A panel as the content of a window. It is made anew each time that the window opens. */
export class WindowContent {
  #container = document.createElement("div");
  /** @type {ReturnType<typeof mount> | undefined} */
  #mounted;
  #table;
  #makePanel;

  /**
   * @param {Table} table
   * @param {() => Panel} makePanel
   */
  constructor(table, makePanel) {
    this.#table = table;
    this.#makePanel = makePanel;
  }

  /** @param {HTMLElement} content */
  showIn(content) {
    if (!this.#mounted) {
      this.#container = document.createElement("div");
      this.#mounted = mountPanel(this.#table, this.#container, this.#makePanel());
    }
    // Moving a container that is already in place would take the focus from whoever is typing.
    if (this.#container.parentElement !== content) content.replaceChildren(this.#container);
  }

  refresh() {
    this.#mounted?.refresh();
  }

  close() {
    this.#mounted?.unmount();
    this.#mounted = undefined;
  }
}

/** A Foundry window around a panel. */
export class PanelWindow extends foundry.applications.api.ApplicationV2 {
  #panel;

  /**
   * @param {Table} table
   * @param {Frame} frame
   * @param {() => Panel} makePanel
   */
  constructor(table, { id, title, icon, width }, makePanel) {
    super({
      id,
      classes: ["companion-window"],
      window: { title, icon, resizable: true },
      // Near the top, since a panel grows downwards and Foundry places a window only once.
      position: { width, height: "auto", top: 64 },
    });
    this.#panel = new WindowContent(table, makePanel);
  }

  open() {
    return this.render({ force: true });
  }

  refresh() {
    this.#panel.refresh();
  }

  /** @override */
  async _renderHTML() {}

  /**
   * @override
   * @param {unknown} _rendered
   * @param {HTMLElement} content
   */
  _replaceHTML(_rendered, content) {
    this.#panel.showIn(content);
  }

  /**
   * @override
   * @param {foundry.applications.api.ApplicationV2.RenderOptions} options
   */
  _onClose(options) {
    super._onClose(options);
    this.#panel.close();
  }
}
