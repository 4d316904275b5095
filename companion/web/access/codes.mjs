/** @import {Context} from "../../../foundry-module/scripts/ui/context.mjs" */
/** @import {Session} from "../session.mjs" */

/** The pairing codes on the page. Each goes once it has been used or has expired. */
export class PairingCodes {
  /** @type {Map<string, string>} By the name of a new campaign, or by "" for this one. */
  shown = new Map();
  /** @type {Context | null} */
  #context = null;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {Context} context */
  follow(context) {
    this.#context = context;
  }

  askAgain() {
    // After signing out, the last context still says that it is online.
    if (!this.#session.credentials || this.#context?.status.state !== "online") return;
    for (const [name, code] of this.shown) this.#check(name, code).catch(() => {}); // It is asked again.
  }

  /** @type {(name: string, code: string) => Promise<void>} */
  async #check(name, code) {
    if ((await this.#session.isUnused(code)) || this.shown.get(name) !== code) return;
    this.shown.delete(name);
    this.#context?.refresh();
  }
}
