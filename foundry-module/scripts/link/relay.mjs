/** @import {Channel, PlayerMessage, RelayMessage} from "./channel.mjs" */
/** @import {DirectTransport} from "./direct.mjs" */
/** @import {CommandFrameInput} from "#wire" */
/** @import {Frame} from "./protocol.mjs" */
import { gmsOn } from "./channel.mjs";
import { randomId } from "./ids.mjs";

/** Far inside the service's limits, because it closes the socket over a frame beyond them. */
const MAX_CHARACTERS = 32_000;
const MAX_DEPTH = 16;
const COMMAND_ID = /^[\w-]{1,64}$/;

/** The GM's side of the relay: carries commands of players and unpaired GMs, and frames back. */
export class Relay {
  #id = randomId();
  #online = false;
  /** @type {Map<string, "player" | "gm">} */
  #attached = new Map();
  #transport;
  #channel;
  #stops;

  /**
   * @param {DirectTransport} transport  Not yet opened.
   * @param {Channel} channel
   */
  constructor(transport, channel) {
    this.#transport = transport;
    this.#channel = channel;
    transport.relayThrough({
      frame: (frame) => this.#fromService(frame),
      down: () => this.#withdraw(),
    });
    this.#stops = [
      channel.listen((message, sender) => this.#fromPlayer(message, sender)),
      channel.watch(() => this.#detachAbsent()),
    ];
  }

  close() {
    this.#withdraw();
    this.#transport.relayThrough(null);
    for (const stop of this.#stops) stop();
  }

  /** @param {Frame} addressed */
  #fromService({ to, ...frame }) {
    if (to) {
      if (frame.type === "welcome" && this.#attached.has(to))
        this.#attached.set(to, frame.user.role);
      if (this.#stillAttached(to)) {
        this.#channel.send({ kind: "frame", relay: this.#id, frame }, [to]);
      }
    } else if (frame.type === "welcome") {
      this.#online = true;
      this.#announce("offer");
    }
  }

  /**
   * @param {unknown} untrusted
   * @param {string} sender
   */
  #fromPlayer(untrusted, sender) {
    if (!this.#online || !sender || !untrusted) return;
    const message = /** @type {PlayerMessage} */ (untrusted);
    if (message.kind === "seek") return this.#announce("offer", [sender]);
    if (message.relay !== this.#id) return;
    if (message.kind === "join") {
      const role = this.#roleOf(sender);
      // Until the new welcome, frames are still on their way for the role that they had.
      if (!this.#attached.has(sender)) this.#attached.set(sender, role);
      this.#transport.send({ type: "attach", user: sender, role });
    } else if (message.kind === "command") {
      if (this.#stillAttached(sender)) this.#forward(message.command ?? {}, sender);
    }
  }

  /** @param {string} user */
  #roleOf(user) {
    return gmsOn(this.#channel).includes(user) ? "gm" : "player";
  }

  /**
   * One whose role has changed must join again, or a former GM would go on hearing secrets.
   * @param {string} user
   */
  #stillAttached(user) {
    if (this.#attached.get(user) === this.#roleOf(user)) return true;
    this.#announce("gone", [user]);
    return false;
  }

  /**
   * The frame is built afresh, so a player chooses neither its type nor whose rights it has.
   * @param {Partial<CommandFrameInput>} untrusted
   * @param {string} sender
   */
  #forward({ id, name, args = {}, dice, watch }, sender) {
    if (typeof id !== "string" || !COMMAND_ID.test(id)) return;
    const sent = { name, args, dice };
    if (
      typeof name === "string" &&
      shallow(sent) &&
      JSON.stringify(sent).length <= MAX_CHARACTERS
    ) {
      this.#transport.send({
        type: "command",
        id,
        name,
        args,
        dice,
        watch: watch === true,
        as: sender,
      });
    } else {
      const code = "link.not_relayed";
      this.#fromService({
        type: "refusal",
        to: sender,
        id,
        code,
        message: code,
        text: { key: code },
      });
    }
  }

  #detachAbsent() {
    const present = this.#channel.users().map(({ id }) => id);
    for (const user of this.#attached.keys()) {
      if (present.includes(user)) continue;
      this.#attached.delete(user);
      this.#transport.send({ type: "detach", user });
    }
  }

  #withdraw() {
    if (this.#online) this.#announce("gone");
    this.#online = false;
    this.#attached.clear();
  }

  /**
   * @param {Exclude<RelayMessage["kind"], "frame">} kind
   * @param {string[]} [recipients]
   */
  #announce(kind, recipients = this.#channel.users().map(({ id }) => id)) {
    this.#channel.send({ kind, relay: this.#id }, recipients);
  }
}

/**
 * @param {unknown} value
 * @returns {boolean}
 */
function shallow(value, levels = MAX_DEPTH) {
  if (typeof value !== "object" || value === null) return true;
  return levels > 0 && Object.values(value).every((inner) => shallow(inner, levels - 1));
}
