/** @import {Campaign, Outcome, User, View} from "./protocol.mjs" */
import { PROTOCOL } from "./protocol.mjs";

/** @typedef {{view: View, log: Outcome[], user: User | null, campaign: Campaign | null}} Seen */

/** Keeps what a user last saw across a reload, to be read while the service is out of reach. */
export class LastSeen {
  #storage;
  #key;

  /**
   * @param {Storage} storage
   * @param {string} key
   */
  constructor(storage, key) {
    this.#storage = storage;
    this.#key = `${key}.${PROTOCOL}`;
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
  save({ view, log, user, campaign }) {
    try {
      this.#storage.setItem(this.#key, JSON.stringify({ view, log, user, campaign }));
    } catch {
      // Other modules share the quota. No copy is better than one that is out of date.
      this.#storage.removeItem(this.#key);
    }
  }
}
