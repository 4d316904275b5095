import { mountPanel } from "./panel-window.mjs";

/**
 * @import { Panel } from "../ui/context.mjs"
 * @import { Client } from "./client.mjs"
 */

/**
 * Shows a panel beside one of the scene controls, for as long as the mouse is over either.
 *
 * @param {Client} client
 * @param {string} tool Its name.
 * @param {() => Panel} makePanel
 */
export function addHoverMenu(client, tool, makePanel) {
  const menu = Object.assign(document.createElement("div"), { className: "companion-menu" });
  /** @type {ReturnType<typeof mountPanel> | undefined} */
  let mounted;

  function hide() {
    mounted?.unmount();
    mounted = undefined;
    menu.remove();
  }

  document.addEventListener("pointerover", ({ target, pointerType }) => {
    if (pointerType !== "mouse" || !(target instanceof Element) || menu.contains(target)) return;
    const button = target.closest(`[data-tool=${tool}]`);
    if (!button) return hide();
    const { top, right } = button.getBoundingClientRect();
    Object.assign(menu.style, { top: `${top}px`, left: `${right}px` });
    mounted ??= mountPanel(client, menu, makePanel());
    document.body.append(menu);
  });
  for (const type of ["click", "keydown"]) document.addEventListener(type, hide);
}
