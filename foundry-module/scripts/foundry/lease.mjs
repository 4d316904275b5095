import { describeWorld, recordProgress } from "./progress.mjs";

/** @import { SendOnce } from "./client.mjs" */

/** A write starts only within this share of the lease, which leaves the rest for it to land. */
const WRITABLE_SHARE = 2 / 3;

/**
 * An unbroken spell of holding the lease. Effects taken in one term must not be applied in the
 * next, because another tab may have applied them in between.
 */
export class Term {
  until = 0;

  /** @param {string} epoch */
  constructor(epoch) {
    this.epoch = epoch;
  }

  /** By the wall clock, since `performance.now` can stand still while a laptop sleeps. */
  get current() {
    return Date.now() < this.until;
  }
}

/** The right to write to the world, which the service gives to one GM's tab at a time. */
export class Lease {
  /** @type {Term | null} */
  #term = null;
  /** @type {Promise<unknown>} */
  #latest = Promise.resolve();
  #sendOnce;

  /** Whether the service has stopped the outbox until a GM resumes it. */
  paused = false;
  /** How often to ask, in milliseconds, so that a term never runs out while the tab is awake. */
  interval = 5000;

  /**
   * @param {SendOnce} sendOnce
   * @param {string} holder This tab's random name.
   */
  constructor(sendOnce, holder) {
    this.#sendOnce = sendOnce;
    this.holder = holder;
  }

  /** This tab's term, if it may write now. */
  get term() {
    return this.#term?.current ? this.#term : null;
  }

  /** Asks for the lease, or renews it. */
  acquire() {
    return this.#inTurn(async () => {
      const askedAt = Date.now();
      const { held, seconds, epoch, paused } = await this.#sendOnce("lease.acquire", {
        holder: this.holder,
        world: describeWorld(),
      });
      this.paused = Boolean(paused);
      if (!held || paused) return this.forget();
      this.interval = (seconds * 1000) / 3;
      this.#term = this.term ?? new Term(epoch);
      this.#term.until = askedAt + seconds * 1000 * WRITABLE_SHARE;
    });
  }

  /**
   * Takes the world as it stands as the service's own, and starts the outbox again.
   *
   * @param {boolean} discard Whether to drop the effects that are waiting.
   */
  resume(discard) {
    return this.#inTurn(async () => {
      const { epoch } = await this.#sendOnce("effects.resume", { world: describeWorld(), discard });
      await recordProgress(epoch, 0);
    });
  }

  async release() {
    if (!this.term) return;
    this.forget();
    await this.#sendOnce("lease.release", { holder: this.holder });
  }

  forget() {
    if (this.#term) this.#term.until = 0;
  }

  /**
   * A renewal in the middle of resuming would show the old epoch, and pause the outbox again.
   *
   * @param {() => Promise<void>} step
   */
  #inTurn(step) {
    const done = this.#latest.then(step, step);
    this.#latest = done;
    return done;
  }
}
