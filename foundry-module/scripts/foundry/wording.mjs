import { Refusal } from "../link/refusal.mjs";
import { createWording } from "../ui/wording.mjs";
import { calendarDate } from "./calendar.mjs";

/**
 * @import { Link } from "../link/link.mjs"
 * @import { Wording } from "../ui/wording.mjs"
 */

/**
 * @param {Link} link
 * @returns {Wording} Wording in the user's language, with dates from the world's calendar.
 */
export function foundryWording(link) {
  /** @type {Wording | undefined} */
  let wording;
  return (value) => {
    // Foundry has not settled the language yet during `init`.
    wording ??= createWording({
      lookup: (key) => game.i18n.localize(key),
      locale: game.i18n.lang,
      clock: () => link.view.campaign.clock,
      moment: calendarDate,
    });
    return wording(value);
  };
}

/**
 * @param {Wording} text
 * @param {unknown} error
 */
export function explain(text, error) {
  if (error instanceof Refusal) return text(error.text);
  return error instanceof Error ? error.message : String(error);
}

/**
 * Foundry shows a notification as HTML, and ours can hold a name.
 *
 * @param {"info" | "warn" | "error"} level
 * @param {string} message
 */
export function notify(level, message) {
  ui.notifications[level](foundry.utils.escapeHTML(message));
}
