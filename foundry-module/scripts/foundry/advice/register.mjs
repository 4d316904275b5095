import { PanelWindow } from "../panel-window.mjs";
import { aboutCalendar } from "./calendar.mjs";
import { aboutPackages } from "./packages.mjs";
import { aboutSheets } from "./sheets.mjs";
import { watchForVanished } from "./vanished.mjs";

/**
 * @import { Advice } from "../../ui/advice.mjs"
 * @import { Client } from "../client.mjs"
 */

const FRAME = {
  id: "companion-advice",
  title: "COMPANION.foundry.advice.title",
  icon: "fa-solid fa-circle-exclamation",
  width: 520,
};

/**
 * Tells the GM what is amiss in their world. A window that is merely closed comes back after a
 * reload; advice that is dismissed does not.
 *
 * @param {Client} client
 */
export function registerAdvice(client) {
  const aboutVanished = watchForVanished(client);
  /** @type {Advice[]} */
  let current = [];
  const window = new PanelWindow(
    client,
    FRAME,
    ({ adviceNotice }) =>
      (context) =>
        current.map((each) => adviceNotice(context, each, () => dismiss(each.key))),
  );

  function review() {
    if (!game.ready || !game.user.isGM) return;
    const before = current.map(({ key }) => key);
    const all = [aboutPackages, aboutCalendar, aboutSheets, aboutVanished].flatMap((about) =>
      about(client),
    );
    current = all.filter(({ key }) => !dismissed().includes(key));
    window.refresh();
    if (current.some(({ key }) => !before.includes(key))) window.open();
    else if (before.length && !current.length) window.close();
  }

  game.settings.register("companion", "advised", {
    scope: "world",
    config: false,
    type: Array,
    default: [],
    onChange: review,
  });
  Hooks.once("ready", review);
  client.sync.addEventListener("change", review);
}

const dismissed = () => game.settings.get("companion", "advised");

/** @param {string} key */
const dismiss = (key) => game.settings.set("companion", "advised", [...dismissed(), key]);
