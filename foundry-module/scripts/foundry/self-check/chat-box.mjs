import { typedIn } from "../languages/speech.mjs";
import { confirm, Untried } from "./checking.mjs";

/** Like `/speak` in all that the editor might alter, but nobody speaks. */
const LINE = "/speak-check Elvish salt & <oars>";

/** Types a command into the real chat box, and confirms that it can be read as typed. */
export async function tryChatBox() {
  /** @type {HTMLElement | null} */
  const editor = document.querySelector("#chat-message [contenteditable=true]");
  editor?.focus();
  if (!editor || document.activeElement !== editor || editor.textContent) {
    throw new Untried("COMPANION.ui.self_check.no_chat_box");
  }
  const { promise: heard, resolve } = Promise.withResolvers();
  const hook = Hooks.on("chatMessage", (_log, message) => {
    if (!message.includes("speak-check")) return true;
    resolve(typedIn(message));
    return false;
  });
  try {
    document.execCommand("insertText", false, LINE);
    await new Promise((later) => setTimeout(later)); // The editor reads its text a moment late.
    const enter = { key: "Enter", code: "Enter", keyCode: 13, bubbles: true, cancelable: true };
    editor.dispatchEvent(new KeyboardEvent("keydown", enter));
    confirm(await heard, LINE);
  } finally {
    Hooks.off("chatMessage", hook);
    editor.replaceChildren();
    editor.blur();
  }
}
