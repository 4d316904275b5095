// Source: client/applications/sidebar/tabs/chat.d.mts. Chat is on light paper in either theme.
import { element } from "../element.mjs";
import { Hooks } from "../hooks.mjs";
import { unmodelled } from "../strict.mjs";
import { Docked, dock } from "./docked.mjs";

class ChatLog extends Docked {
  static DEFAULT_OPTIONS = { id: "chat", dock: "ui-right" };

  #log = element("ol.chat-log.themed.theme-light");

  async _renderHTML() {
    for (const message of game.messages) await this.post(message);
    const input = element("input", { id: "chat-message", "aria-label": "Chat" });
    input.addEventListener("keydown", async ({ key }) => {
      if (key !== "Enter") return;
      await this.processMessage(input.value);
      input.value = "";
    });
    return [this.#log, input];
  }

  /** By client/hooks.d.mts, a `chatMessage` hook that returns false stops the message. */
  async processMessage(message) {
    const content = message.trim();
    const speaker = ChatMessage.getSpeaker();
    if (Hooks.call("chatMessage", this, content, { user: game.userId, speaker }) === false) return;
    if (content.startsWith("/")) unmodelled(`the chat command in "${content}"`);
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
