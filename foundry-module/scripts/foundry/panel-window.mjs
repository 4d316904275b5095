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

/** A Foundry window around a panel, which is made anew each time that the window opens. */
export class PanelWindow extends foundry.applications.api.ApplicationV2 {
  #container = document.createElement("div");
  /** @type {ReturnType<typeof mount> | undefined} */
  #mounted;
  #table;
  #makePanel;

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
    this.#table = table;
    this.#makePanel = makePanel;
  }

  open() {
    return this.render({ force: true });
  }

  refresh() {
    this.#mounted?.refresh();
  }

  /** @override */
  async _renderHTML() {
    if (!this.#mounted) {
      this.#container = document.createElement("div");
      this.#mounted = mountPanel(this.#table, this.#container, this.#makePanel());
    }
    return this.#container;
  }

  /**
   * @override
   * @param {HTMLElement} container
   * @param {HTMLElement} content
   */
  _replaceHTML(container, content) {
    // Moving a container that is already in place would take the focus from whoever is typing.
    if (container.parentElement !== content) content.replaceChildren(container);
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
}
