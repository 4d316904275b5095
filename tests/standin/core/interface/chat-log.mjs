// Source: client/applications/sidebar/tabs/chat.d.mts. Chat is on light paper in either theme.
// The box is a ProseMirror editor that sends its HTML, as the modules that type into it describe.
import { element } from "../element.mjs";
import { Hooks } from "../hooks.mjs";
import { unmodelled } from "../strict.mjs";
import { Docked, dock } from "./docked.mjs";

class ChatLog extends Docked {
  static DEFAULT_OPTIONS = { id: "chat", dock: "ui-right" };

  #log = element("ol.chat-log.themed.theme-light");

  async _renderHTML() {
    for (const message of game.messages) await this.post(message);
    const editor = element("div.ProseMirror", { contentEditable: "true", "aria-label": "Chat" });
    editor.addEventListener("keydown", async (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      await this.processMessage(`<p>${element("p", {}, [editor.textContent]).innerHTML}</p>`);
      editor.replaceChildren();
    });
    const controls = element("div", { id: "chat-controls" });
    return [this.#log, controls, element("div", { id: "chat-message" }, [editor])];
  }

  /** The modules that add buttons by the box get its parts from `renderChatInput`, by selector. */
  _onRender() {
    const parts = ["#chat-controls", "#chat-message"].map((id) => [
      id,
      this.element.querySelector(id),
    ]);
    Hooks.callAll("renderChatInput", this, Object.fromEntries(parts));
  }

  /** By client/hooks.d.mts, a `chatMessage` hook that returns false stops the message. */
  async processMessage(message) {
    const content = message.trim();
    const speaker = ChatMessage.getSpeaker();
    if (Hooks.call("chatMessage", this, content, { user: game.userId, speaker }) === false) return;
    if (/^(<p>)?\//.test(content)) unmodelled(`the chat command in "${content}"`);
    return ChatMessage.create({ content, speaker });
  }

  async post(message) {
    if (!message.visible) return;
    const html = await message.renderHTML();
    const shown = this.#shown(message);
    if (shown) shown.replaceWith(html);
    else this.#log.append(html);
    this.#log.scrollTop = this.#log.scrollHeight;
  }

  remove(message) {
    this.#shown(message)?.remove();
  }

  #shown({ id }) {
    return this.#log.querySelector(`[data-message-id="${id}"]`);
  }
}

dock("chat", ChatLog);
