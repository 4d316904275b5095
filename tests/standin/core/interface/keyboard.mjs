// Source: `hasFocus` in client/helpers/interaction/keyboard-manager.d.mts. Of core's keys, only
// Space is bound, and it pauses the game in this tab alone.
import { provide } from "../strict.mjs";

const TAKES_KEYS = `input, select, textarea, form button, [contenteditable=true],
  [data-keyboard-focus=""], [data-keyboard-focus=true]`;

let paused = false;

window.addEventListener("keydown", (event) => {
  if (event.code !== "Space" || document.activeElement.matches(TAKES_KEYS)) return;
  event.preventDefault();
  paused = !paused;
});

provide("game", {
  get paused() {
    return paused;
  },
});
