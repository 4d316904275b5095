/** @import {NamedCampaign, Outcome, SignedInUser, View} from "#wire" */
import { PROTOCOL } from "./protocol.mjs";

/** @typedef {{view: View, log: Outcome[], user: SignedInUser | null, campaign: NamedCampaign | null,
 *   epoch: string | null}} Seen */

/** Milliseconds that a copy may lag. Writing one takes longer than showing an outcome does. */
const LAG = 1000;

/** Keeps what a user last saw across a reload, to be read while the service is out of reach. */
export class LastSeen {
  #storage;
  #key;
  /** @type {Seen | null} */
  #unsaved = null;

  /**
   * @param {Storage} storage
   * @param {string} key
   */
  constructor(storage, key) {
    this.#storage = storage;
    this.#key = `${key}.${PROTOCOL}`;
    addEventListener("pagehide", () => this.#write());
  }

  /** @returns {Seen | null} */
  load() {
    try {
      return JSON.parse(this.#storage.getItem(this.#key) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {Seen} seen */
  save(seen) {
    if (!this.#unsaved) setTimeout(() => this.#write(), LAG);
    this.#unsaved = seen;
    if (!seen.user) this.#write(); // Someone who is signed out leaves nothing behind.
  }

  #write() {
    if (!this.#unsaved) return;
    const { view, log, user, campaign, epoch } = this.#unsaved;
    this.#unsaved = null;
    try {
      this.#storage.setItem(this.#key, JSON.stringify({ view, log, user, campaign, epoch }));
    } catch {
      // Other modules share the quota. No copy is better than one that is out of date.
      this.#storage.removeItem(this.#key);
    }
  }
}
