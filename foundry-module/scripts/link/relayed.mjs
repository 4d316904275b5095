/** @import {Channel, RelayMessage} from "./channel.mjs" */
/** @import {CommandFrameInput} from "#wire" */
/** @import {Frame, Listener, Transport} from "./protocol.mjs" */
import { gmsOn } from "./channel.mjs";

/** How long a GM's tab has to offer, or to deliver the welcome, before the search starts over. */
const SEARCH_MS = 5_000;

/**
 * A player's way to the service: through exactly one GM's tab at a time.
 * @implements {Transport}
 */
export class RelayedTransport {
  #channel;
  /** @type {Listener | null} */
  #listener = null;
  /** @type {{id: string, gm: string} | null} */
  #relay = null;
  /** @type {(() => void)[]} */
  #stops = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {Channel} channel */
  constructor(channel) {
    this.#channel = channel;
  }

  /** @param {Listener} listener */
  open(listener) {
    this.#listener = listener;
    this.#stops = [
      this.#channel.listen((message, sender) => this.#receive(message, sender)),
      this.#channel.watch(() => {
        if (!this.#relay || !gmsOn(this.#channel).includes(this.#relay.gm)) this.reconnect();
      }),
    ];
    if (gmsOn(this.#channel).length) this.#seek();
    else this.reconnect();
  }

  /** @param {CommandFrameInput} command */
  send(command) {
    if (!this.#relay) return;
    this.#channel.send({ kind: "command", relay: this.#relay.id, command }, [this.#relay.gm]);
  }

  reconnect() {
    const key = gmsOn(this.#channel).length ? "link.gm_not_connected" : "link.no_gm";
    this.#listener?.down({ state: "offline", reason: { key } });
    this.#seek();
  }

  close() {
    clearTimeout(this.#timer);
    for (const stop of this.#stops) stop();
    this.#listener = null;
    this.#relay = null;
  }

  #seek() {
    this.#relay = null;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.reconnect(), SEARCH_MS);
    const gms = gmsOn(this.#channel);
    if (gms.length) this.#channel.send({ kind: "seek" }, gms);
  }

  /**
   * @param {unknown} received
   * @param {string} sender
   */
  #receive(received, sender) {
    if (!gmsOn(this.#channel).includes(sender)) return;
    const message = /** @type {RelayMessage} */ (received);
    if (message.kind === "offer" && !this.#relay) {
      this.#relay = { id: message.relay, gm: sender };
      this.#channel.send({ kind: "join", relay: message.relay }, [sender]);
    } else if (this.#relay && message.relay === this.#relay.id) {
      if (message.kind === "gone") this.reconnect();
      if (message.kind === "frame") this.#deliver(message.frame);
    }
  }

  /** @param {Frame} frame */
  #deliver(frame) {
    if (frame.type === "welcome") clearTimeout(this.#timer);
    this.#listener?.frame(frame);
  }
}
