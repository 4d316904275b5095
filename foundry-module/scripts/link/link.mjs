/** @import {Arguments, CommandFrameInput, NamedCampaign, Outcome, Results, SignedInUser, WelcomeFrame, WorkFrame} from "#wire" */
/** @import {CommandName, Frame, SendOptions, Status, Transport} from "./protocol.mjs" */
import { randomId } from "./ids.mjs";
import { LastSeen } from "./last-seen.mjs";
import { LOG_LENGTH, withOutcomes } from "./log.mjs";
import { Refusal } from "./refusal.mjs";
import { EMPTY_VIEW, withChanges } from "./view.mjs";
import { Watchdog } from "./watchdog.mjs";

/** A command that keeps going unanswered may itself be what breaks the connection. */
const MOST_TRIES = 4;

/**
 * @typedef {{command: CommandFrameInput, triesLeft: number, resolve: (result: unknown) => void,
 *   reject: (refusal: Refusal) => void}} Unanswered
 */

/** One user's connection to a campaign: what they see, and the way to send commands. */
export class Link {
  /** @type {Status} */
  status = { state: "unpaired", reason: null };
  view = EMPTY_VIEW;
  /** @type {Outcome[]} Newest first. */
  log = [];
  /** @type {SignedInUser | null} */
  user = null;
  /** @type {NamedCampaign | null} */
  campaign = null;
  /** @type {string | null} */
  epoch = null;
  /** @type {string | null} The service's version. */
  version = null;

  /** @type {Transport | null} */
  #transport = null;
  /** @type {Map<string, Unanswered>} */
  #unanswered = new Map();
  /** @type {Map<string, () => void>} Whom to tell when a query's answer goes stale, by its id. */
  #watched = new Map();
  #events = new EventTarget();
  /** @type {LastSeen | undefined} */
  #lastSeen;
  #watchdog = new Watchdog(
    () => this.#fetchLog(1),
    () => this.#transport?.reconnect(),
  );

  /** @param {{storage?: Storage, key?: string}} [options]  Where the last view outlives a reload. */
  constructor({ storage, key = "companion.seen" } = {}) {
    this.#lastSeen = storage && new LastSeen(storage, key);
    Object.assign(this, this.#lastSeen?.load());
  }

  /** @param {Transport | null} transport  Replaces the one in use; null unpairs. */
  use(transport) {
    this.#transport?.close();
    this.#transport = transport;
    this.#abandon(() => true);
    this.#down({ state: transport ? "connecting" : "unpaired", reason: null });
    transport?.open({
      frame: (frame) => this.#receive(frame),
      down: (status) => this.#down(status),
    });
  }

  /**
   * @param {() => void} listener  Called after any change of status, view or log.
   * @returns {() => void} Stops the calls.
   */
  subscribe(listener) {
    return this.#on("change", () => listener());
  }

  /**
   * @param {(outcome: Outcome) => void} listener  Called for each outcome as it happens.
   * @returns {() => void} Stops the calls.
   */
  onOutcome(listener) {
    return this.#on("outcome", (event) => listener(/** @type {CustomEvent} */ (event).detail));
  }

  /**
   * @param {(outcomes: Outcome[]) => void} listener  Called with what happened, newest first, while
   *   this user was away.
   * @returns {() => void} Stops the calls.
   */
  onMissed(listener) {
    return this.#on("missed", (event) => listener(/** @type {CustomEvent} */ (event).detail));
  }

  /**
   * @param {(work: WorkFrame) => void} listener  Called with what the holder of the lease is to do.
   * @returns {() => void} Stops the calls.
   */
  onWork(listener) {
    return this.#on("work", (event) => listener(/** @type {CustomEvent} */ (event).detail));
  }

  /**
   * A command that has no answer when the connection drops is sent again under the same id, so it
   * happens once. With `resend: false` it fails instead, for what would be stale by then.
   * @template {CommandName} Name
   * @param {Name} name
   * @param {Arguments[Name]} args
   * @param {SendOptions} [options]
   * @returns {Promise<Results[Name]>} Rejects with a Refusal.
   */
  send(name, args, { dice, resend = true, onStale } = {}) {
    if (this.status.state !== "online") return Promise.reject(new Refusal("link.offline"));
    /** @type {CommandFrameInput} */
    const command = {
      type: "command",
      id: randomId(),
      name,
      args: { ...args },
      dice,
      watch: onStale && true,
    };
    if (onStale) this.#watched.set(command.id, onStale);
    const answer = new Promise((resolve, reject) => {
      this.#transmit({ command, triesLeft: resend ? MOST_TRIES : 1, resolve, reject });
    });
    return answer;
  }

  /** @param {Unanswered} unanswered */
  #transmit(unanswered) {
    unanswered.triesLeft -= 1;
    this.#unanswered.set(unanswered.command.id, unanswered);
    this.#watchdog.asked();
    this.#transport?.send(unanswered.command);
  }

  /** @param {Frame} frame */
  #receive(frame) {
    if (frame.type === "welcome" || this.status.state === "online") this.#watchdog.heard();
    switch (frame.type) {
      case "welcome":
        return this.#welcome(frame);
      case "update":
        this.view = withChanges(this.view, frame.changes);
        return this.#changed();
      case "outcome": {
        const { type: _type, changes, ...outcome } = frame;
        this.view = withChanges(this.view, changes);
        this.log = withOutcomes(this.log, [outcome], this.user?.role === "gm");
        this.#changed();
        return this.#events.dispatchEvent(new CustomEvent("outcome", { detail: outcome }));
      }
      case "work":
        return this.#events.dispatchEvent(new CustomEvent("work", { detail: frame }));
      case "stale":
        return this.#expire(frame.ids);
      case "result":
        return this.#take(frame.id)?.resolve(frame.result);
      case "refusal":
        return frame.id && this.#take(frame.id)?.reject(new Refusal(frame.code, frame.text));
    }
  }

  /** @param {WelcomeFrame} welcome */
  #welcome({ state, user, campaign, epoch, version }) {
    if (epoch !== this.epoch) this.log = [];
    Object.assign(this, { user, campaign, epoch, version });
    this.view = withChanges(EMPTY_VIEW, state);
    this.status = { state: "online", reason: null };
    this.#expire([...this.#watched.keys()]);
    for (const unanswered of [...this.#unanswered.values()]) this.#transmit(unanswered);
    this.#fetchLog(LOG_LENGTH);
    this.#changed();
  }

  /** @param {string[]} ids */
  #expire(ids) {
    for (const id of ids) {
      this.#watched.get(id)?.();
      this.#watched.delete(id);
    }
  }

  /** @param {number} limit */
  #fetchLog(limit) {
    const lastSeen = this.log[0]?.seq ?? Infinity;
    this.send("history.list", { limit }, { resend: false }).then(
      ({ outcomes }) => {
        const known = new Set(this.log.map(({ seq }) => seq));
        const missed = outcomes.filter(({ seq }) => seq > lastSeen && !known.has(seq));
        this.log = withOutcomes(this.log, outcomes, this.user?.role === "gm");
        this.#changed();
        this.#events.dispatchEvent(new CustomEvent("missed", { detail: missed }));
      },
      () => {}, // The next welcome fetches it again.
    );
  }

  /** @param {Status} status */
  #down(status) {
    this.status = status;
    this.#watchdog.stop();
    const over = status.state === "unpaired" || status.state === "refused";
    if (over) Object.assign(this, { view: EMPTY_VIEW, log: [], user: null, campaign: null });
    this.#abandon(({ triesLeft }) => over || triesLeft <= 0);
    this.#changed();
  }

  /** @param {(unanswered: Unanswered) => boolean} which */
  #abandon(which) {
    for (const { command } of [...this.#unanswered.values()].filter(which)) {
      this.#take(command.id)?.reject(new Refusal("link.lost"));
    }
  }

  /** @param {string} id */
  #take(id) {
    const unanswered = this.#unanswered.get(id);
    this.#unanswered.delete(id);
    return unanswered;
  }

  #changed() {
    this.#lastSeen?.save(this);
    this.#events.dispatchEvent(new Event("change"));
  }

  /**
   * Through an EventTarget, so that a listener that throws stops neither the link nor the others.
   * @param {string} type
   * @param {EventListener} listener
   */
  #on(type, listener) {
    this.#events.addEventListener(type, listener);
    return () => this.#events.removeEventListener(type, listener);
  }
}
