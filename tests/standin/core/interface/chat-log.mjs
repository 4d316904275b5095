// Source: client/applications/sidebar/tabs/chat.d.mts. Chat is on light paper in either theme.
import { element } from "../element.mjs";
import { Docked, dock } from "./docked.mjs";

class ChatLog extends Docked {
  static DEFAULT_OPTIONS = { id: "chat", dock: "ui-right" };

  #log = element("ol.chat-log.themed.theme-light");

  async _renderHTML() {
    for (const message of game.messages) await this.post(message);
    return [this.#log];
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
