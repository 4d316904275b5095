import { mountPanel } from "./panel-window.mjs";

/**
 * @import { Client } from "./client.mjs"
 * @import { MakePanel } from "./panel-window.mjs"
 */

/**
 * Shows a panel beside one of the scene controls, for as long as the mouse is over either.
 *
 * @param {Client} client
 * @param {string} tool Its name.
 * @param {MakePanel} makePanel
 */
export function addHoverMenu(client, tool, makePanel) {
  /** @type {{menu: HTMLElement, mounted: ReturnType<typeof mountPanel>} | undefined} */
  let shown;

  /** @param {Element} button */
  function show(button) {
    const menu = Object.assign(document.createElement("div"), { className: "companion-menu" });
    const { top, right } = button.getBoundingClientRect();
    Object.assign(menu.style, { top: `${top}px`, left: `${right}px` });
    document.body.append(menu);
    return { menu, mounted: mountPanel(client, menu, makePanel) };
  }

  function hide() {
    shown?.mounted.then((panel) => panel?.unmount());
    shown?.menu.remove();
    shown = undefined;
  }

  document.addEventListener("pointerover", ({ target, pointerType }) => {
    if (pointerType !== "mouse" || !(target instanceof Element) || shown?.menu.contains(target))
      return;
    const button = target.closest(`[data-tool=${tool}]`);
    if (button) shown ??= show(button);
    else hide();
  });
  for (const type of ["click", "keydown"]) document.addEventListener(type, hide);
}
