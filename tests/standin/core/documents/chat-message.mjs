// Source: client/documents/chat-message.d.mts and common/documents/chat-message.d.mts. Every client
// receives every message; a whisper is only hidden.
import { cleanHTML } from "../data/strings.mjs";
import { Roll } from "../dice/roll.mjs";
import { element } from "../element.mjs";
import { enrich } from "../enrichment.mjs";
import { Hooks } from "../hooks.mjs";
import { unmodelled } from "../strict.mjs";
import { Document, register } from "./document.mjs";

class ChatMessage extends Document {
  static documentName = "ChatMessage";
  static collectionName = "messages";
  static defaults = {
    author: null,
    content: "",
    flavor: "",
    rolls: [],
    sound: null,
    speaker: {},
    style: 0,
    system: {},
    timestamp: null,
    type: "base",
    whisper: [],
  };

  static getSpeaker({ actor, token, alias } = {}) {
    return {
      scene: canvas.scene?.id ?? null,
      actor: (actor ?? token?.actor)?.id ?? null,
      token: token?.id ?? null,
      alias: alias ?? token?.name ?? actor?.name ?? game.user.name,
    };
  }

  static getWhisperRecipients(name) {
    return game.users.filter((user) =>
      name.toUpperCase() === "GM" ? user.isGM : user.name === name,
    );
  }

  get author() {
    return game.users.get(this._source.author) ?? null;
  }

  get alias() {
    return this.speaker.alias || this.author.name;
  }

  get isRoll() {
    return this.rolls.length > 0;
  }

  get visible() {
    return !this.whisper.length || this.author.isSelf || this.whisper.includes(game.userId);
  }

  getUserLevel(user) {
    return user === this.author ? CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER : 0;
  }

  prepareDerivedData() {
    this.rolls = this._source.rolls.map((json) => Roll.fromJSON(json));
  }

  async _preCreate(_data, { messageMode = "public" }) {
    if (messageMode !== "public") unmodelled(`the message mode "${messageMode}"`);
    const source = this._source;
    source.author ??= game.userId;
    source.timestamp ??= Date.now();
    source.content = cleanHTML(source.content);
    source.rolls = source.rolls.map((roll) =>
      typeof roll === "string" ? roll : JSON.stringify(roll),
    );
    if (!source.rolls.every((json) => JSON.parse(json).evaluated)) {
      throw new Error("Roll objects added to ChatMessage documents must be evaluated");
    }
  }

  /** Core draws the rolls only when the content has no markup of its own. */
  async renderHTML() {
    const content = enrich(element("div.message-content", { innerHTML: this.content }));
    if (this.isRoll && !content.childElementCount) {
      content.innerHTML = (await Promise.all(this.rolls.map((roll) => roll.render()))).join("");
    }
    const header = element("header.message-header", {}, [
      element("h4.message-sender", { textContent: this.alias }),
      enrich(element("span.flavor-text", { innerHTML: cleanHTML(this.flavor) })),
    ]);
    const html = element("li.chat-message.message", { "data-message-id": this.id }, [
      header,
      content,
    ]);
    Hooks.callAll("renderChatMessageHTML", this, html, { message: this.toObject() });
    return html;
  }

  _onCreate() {
    ui.chat.post(this);
  }

  _onUpdate() {
    ui.chat.post(this);
  }

  _onDelete() {
    ui.chat.remove(this);
  }
}

register(ChatMessage);
