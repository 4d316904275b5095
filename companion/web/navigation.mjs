/** @import {Context} from "../../foundry-module/scripts/ui/context.mjs" */
/** @import {Tab} from "./tabs.mjs" */

import { html, nothing } from "lit-html";
import { icon } from "../../foundry-module/scripts/ui/pieces/icon.mjs";

/** A phone reloads a page that was put aside, and should come back to the same place. */
const STORAGE_KEY = "companion.tab";

/** @param {string} name */
export const chooseTab = (name) => sessionStorage.setItem(STORAGE_KEY, name);

/** @param {Tab[]} tabs */
export function currentTab(tabs) {
  const chosen = sessionStorage.getItem(STORAGE_KEY);
  return tabs.find(({ name }) => name === chosen) ?? tabs[0];
}

/**
 * Every tab stays in sight: a rail beside the page, or rows of tiles on a phone.
 * @param {Context} context
 * @param {Tab[]} tabs
 * @param {Tab} current
 */
export function navigation({ t, refresh }, tabs, current) {
  /** @param {Tab} tab */
  function button(tab) {
    function choose() {
      chooseTab(tab.name);
      scrollTo(0, 0);
      refresh();
    }
    return html`
      <button type="button" aria-current=${tab === current ? "page" : nothing} @click=${choose}>
        ${icon(tab.icon)}<span>${t(`web.${tab.name}`)}</span>
      </button>`;
  }
  return html`<nav class="page-nav" aria-label=${t("web.sections")}>${tabs.map(button)}</nav>`;
}
