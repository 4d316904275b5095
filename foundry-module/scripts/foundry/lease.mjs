import { describeWorld, progress, recordProgress } from "./progress.mjs";

/**
 * @import { Outcome, WorkFrame } from "#wire"
 * @import { Client } from "./client.mjs"
 * @import { Effect } from "./outbox.mjs"
 */

/** A write starts only within this share of the lease, which leaves the rest for it to land. */
const WRITABLE_SHARE = 2 / 3;

/**
 * An unbroken spell of holding the lease, and the work delivered in it. That is not carried into
 * the next term, because another tab may have done it in between.
 */
export class Term {
  until = 0;
  /** @type {Map<string, Effect>} Those not yet acknowledged, by id. */
  effects = new Map();
  /** @type {Outcome[]} Those not yet being posted. */
  cards = [];
  /** The `seq` of the latest card that has been posted. */
  posted = 0;

  /** @param {string} epoch */
  constructor(epoch) {
    this.epoch = epoch;
  }

  /** By the wall clock, since `performance.now` can stand still while a laptop sleeps. */
  get current() {
    return Date.now() < this.until;
  }

  /** @param {Pick<WorkFrame, "effects" | "cards">} work Some of it may have been delivered before. */
  add({ effects, cards }) {
    for (const effect of effects) this.effects.set(effect.id, effect);
    this.cards.push(...cards);
  }
}

/** The right to write to the world, which the service gives to one GM's tab at a time. */
export class Lease {
  /** @type {Term | null} */
  #term = null;
  /** @type {Promise<unknown>} */
  #latest = Promise.resolve();
  #link;

  /** Whether the service has stopped the outbox until a GM resumes it. */
  paused = false;
  /** How often to ask, in milliseconds, so that a term never runs out while the tab is awake. */
  interval = 5000;

  /**
   * @param {Client["link"]} link
   * @param {string} holder This tab's random name.
   */
  constructor(link, holder) {
    this.#link = link;
    this.holder = holder;
  }

  /** This tab's term, if it may write now. */
  get term() {
    return this.#term?.current ? this.#term : null;
  }

  /** Names this tab, and says how far the chat has got, so that cards need no message of their own. */
  get signature() {
    const term = this.#term?.epoch === this.#link.epoch ? this.#term : null;
    return { holder: this.holder, cards_through: term?.posted ?? 0 };
  }

  /** Asks for the lease, or renews it. */
  acquire() {
    return this.#inTurn(async () => {
      const askedAt = Date.now();
      const { held, seconds, epoch, paused, ...work } = await this.#link.sendOnce("lease.acquire", {
        ...this.signature,
        world: describeWorld(),
      });
      this.paused = Boolean(paused);
      if (!held || paused) return this.forget();
      this.interval = (seconds * 1000) / 3;
      this.#term = this.term ?? new Term(epoch);
      this.#term.until = askedAt + seconds * 1000 * WRITABLE_SHARE;
      this.#term.add(work);
      // Or a restore of the service would go unnoticed until the first effect.
      if (!progress().epoch) await recordProgress(epoch, 0);
    });
  }

  /**
   * Takes the world as it stands as the service's own, and starts the outbox again.
   *
   * @param {boolean} discard Whether to drop the effects that are waiting.
   */
  async resume(discard) {
    // First, or another GM's tab would answer the news with the old epoch, and pause it again.
    await recordProgress(this.#link.epoch ?? "", 0);
    await this.#inTurn(async () => {
      await this.#link.sendOnce("effects.resume", { world: describeWorld(), discard });
    });
  }

  async release() {
    if (!this.term) return;
    this.forget();
    await this.#link.sendOnce("lease.release", this.signature);
  }

  forget() {
    if (this.#term) this.#term.until = 0;
  }

  /**
   * A renewal that shows the old epoch must not arrive after resuming, or it would pause again.
   *
   * @param {() => Promise<void>} step
   */
  #inTurn(step) {
    const done = this.#latest.then(step, step);
    this.#latest = done;
    return done;
  }
}
