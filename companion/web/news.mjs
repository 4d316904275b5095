/** @import {Text} from "#wire" */
/** @import {Link} from "../../foundry-module/scripts/link/link.mjs" */
/** @import {Wording} from "../../foundry-module/scripts/ui/wording.mjs" */
import { announceNews } from "../../foundry-module/scripts/ui/news.mjs";
import { unanswered, watchQuestions } from "../../foundry-module/scripts/ui/questions.mjs";
import { openPrompts, restsAskedFor } from "../../foundry-module/scripts/ui/rests/questions.mjs";
import { chosenTab } from "./navigation.mjs";

/** What Foundry opens a window for: whose question it is, and the tab that holds it here. */
const QUESTIONS = [
  { role: "player", tab: "rests", questionsIn: openPrompts },
  { role: "player", tab: "skills", questionsIn: unanswered },
  { role: "gm", tab: "rests", questionsIn: restsAskedFor },
];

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
  /** @param {Text} line */
  function show(line) {
    const note = Object.assign(document.createElement("p"), { textContent: text(line) });
    tray.append(note);
    note.addEventListener("animationend", () => note.remove());
  }
  announceNews(link, show);
  // This page has no chat, and only one of its tabs shows what is said.
  link.onOutcome(({ command, user, reports }) => {
    const heard = command === "language.speak" && reports.find(({ audience }) => audience);
    if (heard && user !== link.user?.id && chosenTab() !== "languages") show(heard.text);
  });
  for (const { role, tab, questionsIn } of QUESTIONS) {
    watchQuestions(link, questionsIn, {
      onNew() {
        if (link.user?.role !== role || chosenTab() === tab) return;
        show({ key: "ui.news.waiting", values: { tab: { key: `ui.tab.${tab}` } } });
      },
    });
  }
  return () => tray.replaceChildren();
}
