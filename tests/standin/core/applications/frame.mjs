// A window's frame. Source: `Window` and `HeaderControlsEntry` in
// client/applications/api/application.d.mts, and the selectors in dnd5e's application-v2-mixin.mjs.
import { element, icon } from "../element.mjs";
import { localize } from "../localization.mjs";

const headerButton = (name, label, action) =>
  element(`button.header-control.icon.fa-solid.${name}`, {
    type: "button",
    "aria-label": label,
    "data-action": action,
  });

function controlEntry(control, menu) {
  const onclick = (event) => {
    menu.hidden = true;
    control.onClick?.(event, event.currentTarget);
  };
  const properties = { type: "button", "data-action": control.action, onclick };
  const button = element("button", properties, [icon(control.icon), localize(control.label)]);
  return element("li", {}, [button]);
}

export function buildFrame(app, visibleControls) {
  const { window: options } = app.options;
  const title = element("h1.window-title");
  const controls = headerButton("fa-ellipsis-vertical", "Toggle Controls", "toggleControls");
  const close = headerButton("fa-xmark", "Close Window", "close");
  const menu = element("menu.controls-dropdown", { hidden: true });
  const header = element("header.window-header", {}, [icon(options.icon), title, controls, close]);
  const content = element(["section", "window-content", ...options.contentClasses].join("."));
  controls.addEventListener("click", () => {
    menu.replaceChildren(...visibleControls().map((control) => controlEntry(control, menu)));
    menu.hidden = !menu.hidden;
  });
  app.element.classList.add("application");
  app.element.append(header, menu, content);
  app.element.addEventListener("pointerdown", () => app.bringToFront());
  return { header, title, controls, close, content };
}

/** A window opens centred for the size that it has then, and does not move when its content grows. */
export function place(node, position) {
  for (const side of ["width", "height"]) {
    node.style[side] = position[side] === "auto" ? "" : `${position[side]}px`;
  }
  position.left ??= (innerWidth - node.offsetWidth) / 2;
  position.top ??= (innerHeight - node.offsetHeight) / 2;
  position.left = Math.clamp(position.left, 0, Math.max(0, innerWidth - node.offsetWidth));
  position.top = Math.clamp(position.top, 0, Math.max(0, innerHeight - node.offsetHeight));
  Object.assign(node.style, { left: `${position.left}px`, top: `${position.top}px` });
}
