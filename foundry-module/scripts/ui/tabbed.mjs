/** @import {Context} from "./context.mjs" */
/** @import {Tab} from "./tabs.mjs" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { icon } from "./pieces/icon.mjs";

/** @typedef {{chosen: string, choose: (name: string) => unknown}} Selection */

/**
 * @param {Pick<Context, "view" | "isGm">} context
 * @param {Tab[]} tabs
 */
export const shownTabs = (context, tabs) => tabs.filter(({ shown }) => shown?.(context) ?? true);

/**
 * Every tab stays in sight: a rail beside a wide panel, or rows of tiles above a narrow one.
 * @param {Context} context
 * @param {Pick<Tab, "name" | "icon">[]} tabs
 * @param {Selection} selection
 */
export function tabButtons({ t }, tabs, { chosen, choose }) {
  /** @param {typeof tabs[number]} tab */
  const button = ({ name, icon: picture }) => html`
    <button type="button" aria-current=${name === chosen ? "page" : nothing} @click=${() => choose(name)}>
      ${icon(picture)}<span>${t(`tab.${name}`)}</span>
    </button>`;
  return html`<nav class="cp-tabs" aria-label=${t("tabs")} @keydown=${moveFocus}>${tabs.map((tab) => keyed(tab.name, button(tab)))}</nav>`;
}

/** @param {KeyboardEvent & {target: HTMLButtonElement, currentTarget: HTMLElement}} event */
function moveFocus(event) {
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const at = buttons.indexOf(event.target);
  const [back, on] = [at - 1, (at + 1) % buttons.length];
  const keys = { ArrowLeft: back, ArrowUp: back, ArrowRight: on, ArrowDown: on, Home: 0, End: -1 };
  const to = keys[/** @type {keyof typeof keys} */ (event.key)];
  if (to === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation(); // Foundry would move the selected token.
  buttons.at(to)?.focus();
}

/**
 * The chosen tab, or the first if this user has no such tab.
 * @param {Context} context
 * @param {Tab[]} all
 * @param {Selection} selection
 * @param {(panel: unknown) => unknown} [around]  Adds what every tab shows.
 */
export function tabbed(context, all, { chosen, choose }, around = (panel) => panel) {
  const tabs = shownTabs(context, all);
  const { name, panel } = tabs.find((tab) => tab.name === chosen) ?? tabs[0];
  return html`
    <div class="cp-tabbed">
      ${tabButtons(context, tabs, { chosen: name, choose })}
      <div class="cp-form cp-tab">${around(keyed(name, panel(context)))}</div>
    </div>`;
}
