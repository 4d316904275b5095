import { Refusal } from "../link/refusal.mjs";

/**
 * @import { Link } from "../link/link.mjs"
 * @import { Lease, Term } from "./lease.mjs"
 * @import { Outbox } from "./outbox.mjs"
 * @import { Snapshots } from "./snapshots.mjs"
 * @import { WorldTime } from "./world-time.mjs"
 * @typedef {{link: Link, lease: Lease, outbox: Outbox, snapshots: Snapshots, time: WorldTime}} Parts
 */

/**
 * A subject's part in each of the lease holder's passes, before effects are applied.
 *
 * @typedef {object} Follower
 * @property {(onEdit: () => void) => void} watch
 * @property {boolean} waiting Whether commands should wait for a pass. Each pass clears it.
 * @property {(term: Term) => Promise<void>} send
 */

/** Edits that come closer together than this, in milliseconds, make one snapshot. */
const BURST = 200;

/**
 * A GM's tab keeps the world and the service in step by passes, one at a time, so that a snapshot
 * never overtakes an acknowledgement. A pass starts from how things stand and remembers nothing
 * of a failed one, so recovering from any fault is running another.
 */
export class SyncLoop extends EventTarget {
  #parts;
  /** @type {Follower[]} */
  #followers = [];
  /** @type {Promise<void>} */
  #latest = Promise.resolve();
  #queued = false;
  #started = false;
  /** @type {Term | null} */
  #term = null;

  /** Whether a pass has finished since the link came up. A `change` event tells of this. */
  synced = false;
  /** @type {unknown} Why the last pass failed, if it did. */
  fault = null;

  /** @param {Parts} parts */
  constructor(parts) {
    super();
    this.#parts = parts;
  }

  /** @param {Follower} follower Call it in `init`. */
  include(follower) {
    this.#followers.push(follower);
  }

  start() {
    const { link, lease, outbox, snapshots, time } = this.#parts;
    this.#started = true;
    const afterBurst = foundry.utils.debounce(() => this.run(), BURST);
    for (const watcher of [snapshots, ...this.#followers]) watcher.watch(afterBurst);
    time.watch(() => this.run());
    link.onWork((work) => {
      const { term } = lease;
      // Without a term it is let go, and comes again with the lease.
      term?.add(work);
      if (term) outbox.postCards(term);
      this.run();
    });
    this.#watchLink();
    this.#keepLease();
    window.addEventListener("pagehide", () => {
      // A write under way may still land, so the next holder has to wait the lease out.
      if (!outbox.applying) lease.release().catch(ignoreRefusal);
    });
  }

  /** Resolves when the service has the edits made so far, or cannot be given them. */
  async flush() {
    const { snapshots, time } = this.#parts;
    const watchers = [snapshots, time, ...this.#followers];
    if (this.#started && watchers.some(({ waiting }) => waiting)) await this.run();
  }

  /** Asks for a pass. Requests made before it begins share it. Never rejects. */
  run() {
    if (!this.#online) return Promise.resolve();
    if (!this.#queued) {
      this.#queued = true;
      this.#latest = this.#latest.then(() => this.#attempt());
    }
    return this.#latest;
  }

  get #online() {
    return this.#parts.link.status.state === "online";
  }

  async #attempt() {
    this.#queued = false;
    try {
      await this.#pass();
      this.#announce(this.#online, null);
    } catch (error) {
      // A dropped link explains itself, and a new pass follows when it is back.
      if (this.#online) this.#announce(false, error);
      if (!(error instanceof Refusal)) reportError(error);
    }
  }

  async #pass() {
    const { lease, outbox, snapshots, time } = this.#parts;
    if (!lease.term) await lease.acquire();
    if (lease.paused) return;
    const { term } = lease;
    for (const follower of this.#followers) follower.waiting = false;
    if (!term) {
      time.waiting = false;
      return snapshots.introduce();
    }
    if (term !== this.#term) {
      // Nobody knows how much the last holder got done.
      this.#term = term;
      snapshots.expireAll();
      time.waiting = true;
    }
    await snapshots.send(term);
    for (const follower of this.#followers) await follower.send(term);
    await outbox.drain(term);
    await time.observe(term);
  }

  #watchLink() {
    const { link, lease } = this.#parts;
    /** @type {unknown} */
    let seen;
    link.subscribe(() => {
      const outboxState = this.#online ? link.view.campaign.foundry : undefined;
      if (outboxState === seen) return;
      seen = outboxState;
      if (this.#online) {
        this.run();
      } else {
        lease.forget();
        this.#announce(false, null);
      }
    });
  }

  /** Renewals go on beside the passes, so that a slow write does not cost the lease. */
  async #keepLease() {
    const { lease } = this.#parts;
    setTimeout(() => this.#keepLease(), lease.interval);
    if (this.#online && lease.term) await lease.acquire().catch(ignoreRefusal);
    this.run();
  }

  /**
   * @param {boolean} synced
   * @param {unknown} fault
   */
  #announce(synced, fault) {
    Object.assign(this, { synced, fault });
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * A lease that could not be renewed or released runs out by itself.
 *
 * @param {unknown} error
 */
function ignoreRefusal(error) {
  if (!(error instanceof Refusal)) throw error;
}
