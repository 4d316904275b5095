import { Refusal } from "../link/refusal.mjs";
import { createWording } from "../ui/wording.mjs";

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

/** @param {number} time */
function calendarDate(time) {
  const { calendar } = game.time;
  const { day, month, dayOfMonth, hour, minute } = calendar.timeToComponents(time);
  const clock = [hour, minute].map((part) => String(part).padStart(2, "0")).join(":");
  const monthName = calendar.months?.values?.[month]?.name;
  if (!monthName) return game.i18n.format("COMPANION.foundry.day", { day: `${day + 1}`, clock });
  return game.i18n.format("COMPANION.foundry.date", {
    day: `${dayOfMonth + 1}`,
    month: game.i18n.localize(monthName),
    clock,
  });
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
