// Source: client/applications/ui/notifications.d.mts. A message is cleaned, not escaped, so markup
// in it is shown as markup. Unlike core, nothing goes to the console, where it would fail the test.
import { cleanHTML, escapeHTML } from "../data/strings.mjs";
import { element } from "../element.mjs";
import { during } from "../game.mjs";
import { localize } from "../localization.mjs";
import { onlyKeys, provide, strict } from "../strict.mjs";

const LIFETIME_MS = 5000;
const OPTIONS = ["permanent", "localize", "format", "escape", "clean", "console"];

/** Every notification so far, for tests to read after it has faded. */
export const notified = [];

function wording(message, { format, escape: escaped = true, localize: isKey }) {
  if (!format) return isKey ? localize(message) : message;
  const values = Object.entries(format).map(([key, value]) => [
    key,
    escaped ? escapeHTML(value) : value,
  ]);
  return localize(message, Object.fromEntries(values));
}

function notify(message, type = "info", options = {}) {
  onlyKeys("the options of a notification", options, OPTIONS);
  const innerHTML = cleanHTML(wording(String(message), options));
  const node = element(`li.notification.${type}`, { innerHTML, onclick: () => node.remove() });
  document.getElementById("notifications").prepend(node);
  if (!options.permanent) setTimeout(() => node.remove(), LIFETIME_MS);
  const id = notified.push({ type, text: node.textContent });
  return { id, type, message: innerHTML, element: node, remove: () => node.remove() };
}

const notifications = strict("ui.notifications", {
  notify,
  info: (message, options) => notify(message, "info", options),
  success: (message, options) => notify(message, "success", options),
  warn: (message, options) => notify(message, "warning", options),
  error: (message, options) => notify(message, "error", options),
  remove: (notification) => notification.remove(),
});

provide("ui", { notifications: undefined });
during("interface", () => provide("ui", { notifications }));
