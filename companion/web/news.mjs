/** @import {Link} from "../../foundry-module/scripts/link/link.mjs" */
/** @import {Wording} from "../../foundry-module/scripts/ui/wording.mjs" */
import { announceNews } from "../../foundry-module/scripts/ui/news.mjs";

const LIFETIME_MS = 8000;

/**
 * The page's counterpart of Foundry's notifications.
 * @param {Link} link
 * @param {Wording} text
 * @returns {() => void} Clears them.
 */
export function showNews(link, text) {
  const tray = document.createElement("div");
  Object.assign(tray, { className: "companion page-news", role: "log" });
  document.body.append(tray);
  announceNews(link, (line) => {
    const note = Object.assign(document.createElement("p"), { textContent: text(line) });
    tray.append(note);
    setTimeout(() => note.remove(), LIFETIME_MS);
  });
  return () => tray.replaceChildren();
}
