import { inPlay, whileInPlay } from "../ui/subjects.mjs";
import { characterId } from "./characters.mjs";
import { mountPanel, PanelWindow } from "./panel-window.mjs";

/**
 * @import { Subjects } from "#wire"
 * @import { Panel } from "../ui/context.mjs"
 * @import { Client } from "./client.mjs"
 * @import { MakePanel, Panels } from "./panel-window.mjs"
 */

/**
 * @typedef {object} Tab
 * @property {string} id One word that starts with `companion`, such as `companionSkills`.
 * @property {string} label A translation key.
 * @property {string} icon
 * @property {keyof Subjects} subject The house rules can switch it off.
 * @property {boolean} [npcs] Whether a GM also gets it on NPCs' sheets.
 * @property {(panels: Panels, character: string) => Panel} panel
 */

/**
 * @typedef {object} SheetTabs How one system's character sheet takes a tab.
 * @property {(tab: Tab, shownFor: (actor: Actor) => boolean) => void} declare Called in `setup`.
 * @property {(sheet: HTMLElement, tab: Tab) => Element | null} pageIn
 *   Where the panel goes in a sheet that has just been drawn. Null for a sheet that it does not know.
 * @property {(tab: Tab, shownFor: (actor: Actor) => boolean, fill: Fill) => void} [addToOtherSheets]
 *   For modules that replace the system's sheet. Called in `init`.
 *
 * @typedef {(sheet: {document: Actor}, page: Element) => void} Fill
 */

/** @type {Tab[]} Those added so far. */
export const SHEET_TABS = [];

/**
 * Shows a panel to a character's owners as a tab of the sheet. The sheet's header menu opens it in
 * a window too, which still works on a sheet that cannot take the tab. Call during `init`.
 *
 * @param {Client} client
 * @param {Tab} tab
 */
export function addSheetTab(client, tab) {
  const { tabs } = client.adapter;
  /** @param {Actor} actor */
  function shownFor(actor) {
    if (!actor.isOwner || actor.pack || !inPlay(client.link.view, tab.subject)) return false;
    if (client.adapter.isCharacter(actor)) return !actor.isToken;
    return Boolean(tab.npcs) && game.user.isGM && client.adapter.isCreature(actor);
  }
  /** @type {(actor: Actor) => MakePanel} An unlinked token's sheet shows the actor it was made from. */
  const panelFor = (actor) => (panels) =>
    whileInPlay(tab.subject, tab.panel(panels, characterId(actor.token?.baseActor ?? actor)));
  /** @type {WeakMap<Actor, ReturnType<typeof embed>>} */
  const embedded = new WeakMap();
  /** @type {WeakMap<Actor, PanelWindow>} */
  const windows = new WeakMap();

  /**
   * @param {{document: Actor}} sheet
   * @param {Element} page
   */
  function fill({ document: actor }, page) {
    if (!embedded.has(actor)) embedded.set(actor, embed(client, panelFor(actor)));
    embedded.get(actor)?.moveTo(page);
  }

  SHEET_TABS.push(tab);
  Hooks.once("setup", () => tabs.declare(tab, shownFor));
  tabs.addToOtherSheets?.(tab, shownFor, fill);

  Hooks.on("renderActorSheetV2", (sheet, element) => {
    const page = shownFor(sheet.document) && tabs.pageIn(element, tab);
    if (page) fill(sheet, page);
  });

  Hooks.on("closeActorSheetV2", async ({ document: actor }) => {
    const mounted = await embedded.get(actor)?.mounted;
    // The system's sheet closes without asking, so typed words wait for it to reopen.
    if (mounted?.hasEdits()) return;
    mounted?.unmount();
    embedded.delete(actor);
  });

  Hooks.on("getHeaderControlsActorSheetV2", ({ document: actor }, controls) => {
    if (!shownFor(actor)) return;
    const title = `${game.i18n.localize(tab.label)}: ${actor.name}`;
    const frame = { id: `${tab.id}-${actor.id}`, title, icon: tab.icon, width: 640 };
    const own = windows.get(actor) ?? new PanelWindow(client, frame, panelFor(actor));
    windows.set(actor, own);
    // @ts-expect-error The published types have one control here, where Foundry passes a list.
    controls.push({ action: tab.id, label: tab.label, icon: tab.icon, onClick: () => own.open() });
  });
}

/**
 * A panel that outlives the sheet's redraws, with what was being typed in it and how far down it
 * was scrolled.
 *
 * @param {Client} client
 * @param {MakePanel} makePanel
 */
function embed(client, makePanel) {
  const container = document.createElement("div");
  /** @type {HTMLElement | null} */
  let focused = null;
  /** @type {{area: Element, top: number} | null} */
  let scrolled = null;

  // The sheet is a form that saves the actor on either of these.
  for (const type of ["change", "submit"]) {
    container.addEventListener(type, (event) => event.stopPropagation());
  }
  container.addEventListener("focusin", ({ target }) => {
    focused = /** @type {HTMLElement} */ (target);
  });
  container.addEventListener("focusout", () => {
    // A redraw takes the container out of the page; otherwise the user has moved on.
    queueMicrotask(() => {
      if (container.isConnected && !container.matches(":focus-within")) focused = null;
    });
  });
  /** @param {Event} event */
  function noteScroll({ target }) {
    const area = /** @type {Element} */ (target);
    if (area.contains(container)) scrolled = { area, top: area.scrollTop };
  }

  return {
    mounted: mountPanel(client, container, makePanel),
    /** @param {Element} page */
    moveTo(page) {
      if (container.parentElement === page) return;
      page.append(container);
      page.closest(".application")?.addEventListener("scroll", noteScroll, { capture: true });
      // While the page was empty there was nothing to scroll, so the sheet went back to the top.
      if (scrolled) (scrolled.area.isConnected ? scrolled.area : page).scrollTop = scrolled.top;
      focused?.focus({ preventScroll: true });
    },
  };
}
