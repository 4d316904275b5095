/**
 * A button that is only an icon, in the manner of Foundry's own.
 *
 * @param {{title: string, icon: string, className: string, press: () => unknown}} button
 *   `title` is a translation key.
 */
export function iconButton({ title, icon, className, press }) {
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className,
    ariaLabel: game.i18n.localize(title),
    onclick: press,
  });
  button.dataset.tooltip = title;
  button.append(Object.assign(document.createElement("i"), { className: icon, inert: true }));
  return button;
}
