import { randomId } from "../link/ids.mjs";
import { Link } from "../link/link.mjs";
import { Lease } from "./lease.mjs";
import { Outbox } from "./outbox.mjs";
import { storageKey } from "./pairing.mjs";
import { Rounds } from "./rounds.mjs";
import { applySheetEffect } from "./sheet-effect.mjs";
import { Snapshots } from "./snapshots.mjs";
import { foundryWording } from "./wording.mjs";
import { WorldTime } from "./world-time.mjs";

/** @import { Adapter } from "../systems/adapter.mjs" */

/**
 * Sends a command for the tab's own bookkeeping. It is never resent, as it would be stale by then.
 *
 * @typedef {(name: string, args?: Record<string, unknown>) => Promise<any>} Report
 */

/** A link whose commands wait until the service has seen the world as it is now. */
class UpToDateLink extends Link {
  /** @param {() => Promise<void>} flush */
  constructor(flush) {
    super({ storage: localStorage, key: storageKey("view") });
    this.flush = flush;
  }

  /** @type {Link["send"]} */
  async send(name, args, options) {
    await this.flush();
    return super.send(name, args, options);
  }

  /** @type {Report} */
  report = (name, args) => super.send(name, args, { resend: false });
}

/** What every subject is handed: this tab's link, its wording and its game system. */
export class Table {
  /** @param {Adapter} adapter */
  constructor(adapter) {
    this.adapter = adapter;
    this.link = new UpToDateLink(() => this.rounds.flush());
    this.text = foundryWording(this.link);

    const { link, text } = this;
    const time = new WorldTime(link.report);
    const snapshots = new Snapshots(link, link.report, adapter, text);
    this.lease = new Lease(link.report, randomId());
    this.outbox = new Outbox(link.report, this.lease, text);
    this.outbox.handle("sheet", (effect) => applySheetEffect(adapter, effect));
    this.outbox.handle("time", (effect) => time.apply(effect));
    this.snapshots = snapshots;

    /** @type {Rounds} */
    this.rounds = new Rounds({ link, lease: this.lease, outbox: this.outbox, snapshots, time });
  }
}
