/** @import { SheetTabs, Tab } from "../../foundry/sheet-tab.mjs" */

const ACTIVE = "a5e-nav-item--active";

/** @type {SheetTabs} a5e's list of tabs is private, so ours is added to the sheet once drawn. */
export const tabs = {
  declare() {},

  pageIn(sheet, tab) {
    return sheet.querySelector(`.companion-a5e-page[data-page="${tab.id}"]`) ?? addPage(sheet, tab);
  },
};

/**
 * @param {HTMLElement} sheet
 * @param {Tab} tab
 */
function addPage(sheet, { id, label, icon }) {
  const root = sheet.querySelector("main.a5e-actor-sheet");
  const list = root?.querySelector(":scope > nav .a5e-nav-list");
  if (!root || !list) return null;

  const page = Object.assign(document.createElement("section"), {
    className: "companion-a5e-page",
    hidden: true,
  });
  page.dataset.page = id;
  root.append(page);

  const name = game.i18n.localize(label);
  const item = Object.assign(document.createElement("li"), {
    className: `a5e-nav-item companion-a5e-tab ${icon}`,
    role: "button",
    tabIndex: 0,
    ariaLabel: name,
  });
  item.dataset.tooltip = name;
  item.addEventListener("keydown", ({ key }) => key === "Enter" && item.click());
  list.insertBefore(item, list.querySelector(".a5e-nav-item--lock") ?? list.lastElementChild);

  // Choosing a native tab draws nothing through Foundry, so the click is all there is to go by.
  list.addEventListener("click", ({ target }) => {
    const chosen = /** @type {Element} */ (target).closest(
      ".a5e-nav-item:not(.a5e-nav-item--lock)",
    );
    if (!chosen) return;
    page.hidden = chosen !== item;
    item.classList.toggle(ACTIVE, chosen === item);
  });
  return page;
}
