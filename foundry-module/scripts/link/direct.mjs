/** @import {CommandFrameInput, Text} from "#wire" */
/** @import {Frame, Listener, Status, Transport} from "./protocol.mjs" */
import { mayBeBlocked, normaliseAddress, socketAddress } from "./address.mjs";
import { PROTOCOL } from "./protocol.mjs";
import { Refusal } from "./refusal.mjs";
import { PATIENCE_MS } from "./watchdog.mjs";

const FINAL_REFUSALS = ["auth.bad_token", "auth.revoked", "protocol.version"];
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 10_000;

/**
 * The words are chosen here, since an old module lacks the strings of a new service.
 * @param {{code: string, text: Text}} refusal
 * @returns {Text}
 */
function explained({ code, text }) {
  if (code !== "protocol.version") return text;
  return {
    key: Number(text.values?.ours) > PROTOCOL ? "link.update_module" : "link.update_service",
  };
}

/**
 * Half of a surrogate pair, as left by cutting an emoji in two, would make the whole frame
 * unreadable to the service. Those are the only surrogates that JSON.stringify escapes.
 * @param {object} frame
 */
const encode = (frame) =>
  JSON.stringify(frame).replace(/(\\\\)|\\ud[89a-f]\w\w/g, (_, backslash) => backslash ?? "\ufffd");

/**
 * A WebSocket to the service that reconnects until it is closed or refused for good.
 * @implements {Transport}
 */
export class DirectTransport {
  #credentials;
  /** @type {Listener | null} */
  #listener = null;
  /** @type {Listener | null} */
  #relay = null;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #failures = 0;
  #everReached = false;
  /** @type {Text | null} What the service last said against this connection. */
  #complaint = null;

  /** @param {{address: string, campaign: string, token: string}} credentials */
  constructor(credentials) {
    this.#credentials = credentials;
  }

  /** @param {Listener} listener */
  open(listener) {
    this.#listener = listener;
    this.#connect();
  }

  /** @param {Listener | null} relay  Hears every frame, including those addressed to players. */
  relayThrough(relay) {
    this.#relay = relay;
  }

  /** @param {CommandFrameInput | import("#wire").RelayFrameInput} frame */
  send(frame) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(encode(frame));
  }

  reconnect() {
    const { address } = this.#credentials;
    const key = !this.#everReached && mayBeBlocked(address) ? "link.blocked" : "link.unreachable";
    const reason = this.#complaint ?? { key, values: { address } };
    this.#drop({ state: "offline", reason });
  }

  close() {
    this.#listener = null;
    this.#drop({ state: "unpaired", reason: null });
  }

  #connect() {
    const { address, campaign, token } = this.#credentials;
    let socket;
    try {
      socket = new WebSocket(socketAddress(normaliseAddress(address), campaign));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return this.#drop({ state: "refused", reason: error.text });
    }
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", protocol: PROTOCOL, token }));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.reconnect();
    this.#socket = socket;
    this.#complaint = null;
    this.#timer = setTimeout(() => this.reconnect(), PATIENCE_MS);
  }

  /** @param {Frame} frame */
  #receive(frame) {
    if (frame.to) return this.#relay?.frame(frame);
    const aboutConnection = frame.type === "refusal" && frame.id === null;
    if (aboutConnection && FINAL_REFUSALS.includes(frame.code)) {
      return this.#drop({ state: "refused", reason: explained(frame) });
    }
    this.#complaint = aboutConnection ? frame.text : null;
    if (frame.type === "welcome") {
      clearTimeout(this.#timer);
      this.#failures = 0;
      this.#everReached = true;
    }
    this.#relay?.frame(frame);
    this.#listener?.frame(frame);
  }

  /** @param {Status} status */
  #drop(status) {
    clearTimeout(this.#timer);
    if (this.#socket) {
      Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
      this.#socket = null;
    }
    if (status.state === "offline") {
      // The jitter keeps every table from returning at once after a restart.
      const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
      this.#timer = setTimeout(() => this.#connect(), wait * (0.5 + Math.random() / 2));
    }
    this.#relay?.down(status);
    this.#listener?.down(status);
  }
}
