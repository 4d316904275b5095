import { randomId } from "../link/ids.mjs";
import { Link } from "../link/link.mjs";
import { PathGuard } from "../systems/paths.mjs";
import { CompanionWindow } from "./companion-window.mjs";
import { Lease } from "./lease.mjs";
import { Outbox } from "./outbox.mjs";
import { storageKey } from "./pairing.mjs";
import { applySheetEffect } from "./sheet-effect.mjs";
import { Snapshots } from "./snapshots.mjs";
import { SyncLoop } from "./sync-loop.mjs";
import { foundryWording } from "./wording.mjs";
import { WorldTime } from "./world-time.mjs";

/** @import { Adapter } from "../systems/adapter.mjs" */

/** @import {Arguments, Results} from "#wire" */
/** @import {CommandName} from "../link/protocol.mjs" */

/**
 * Sends a command for the tab's own bookkeeping. It is never resent, as it would be stale by then.
 *
 * @typedef {<Name extends CommandName>(name: Name, args: Arguments[Name])
 *   => Promise<Results[Name]>} SendOnce
 */

/**
 * Gives the service what a command will need. A relayed player's command may hold anything.
 *
 * @typedef {(command?: {name?: unknown, args?: unknown}) => Promise<void>} Prepare
 */

/** A link whose commands wait until the service has seen the world as it is now. */
class UpToDateLink extends Link {
  /** @param {Prepare} prepare */
  constructor(prepare) {
    super({ storage: localStorage, key: storageKey("view") });
    this.prepare = prepare;
  }

  /** @type {Link["send"]} */
  async send(name, args, options) {
    await this.prepare({ name, args });
    return super.send(name, args, options);
  }

  /** @type {SendOnce} */
  sendOnce = (name, args) => super.send(name, args, { resend: false });
}

/** What every subject is handed: this tab's link, its wording, its window and its game system. */
export class Client {
  /** @type {Map<unknown, (args: Record<string, unknown>) => Promise<void>>} */
  #briefings = new Map();

  /** @param {Adapter} adapter */
  constructor(adapter) {
    this.adapter = adapter;
    this.link = new UpToDateLink((command) => this.prepare(command));
    this.text = foundryWording(this.link);

    const { link, text } = this;
    const time = new WorldTime(link);
    const snapshots = new Snapshots(link, link.sendOnce, adapter, text);
    this.lease = new Lease(link, randomId());
    this.outbox = new Outbox(link.sendOnce, this.lease, text);
    this.outbox.handle("sheet", (effect) => applySheetEffect(adapter, effect));
    this.outbox.handle("time", (effect) => time.apply(effect));
    this.snapshots = snapshots;
    this.time = time;
    this.guard = new PathGuard();
    /** @type {CompanionWindow} */
    this.window = new CompanionWindow(this);

    /** @type {SyncLoop} */
    this.sync = new SyncLoop({ link, lease: this.lease, outbox: this.outbox, snapshots, time });
  }

  /**
   * @param {string[]} names
   * @param {(args: Record<string, unknown>) => Promise<void>} brief Run in a GM's tab before any
   *   of these commands is sent or relayed. It must not throw.
   */
  beforeCommands(names, brief) {
    for (const name of names) this.#briefings.set(name, brief);
  }

  /** @type {Prepare} */
  async prepare(command) {
    await this.sync.flush();
    if (game.user.isGM) await this.#briefings.get(command?.name)?.(Object(command?.args));
  }

  /**
   * Brings creatures that no player owns into play. Resolves when the service has them.
   *
   * @param {string[]} characters
   */
  enlist(characters) {
    this.snapshots.enlist(game.actors.filter(({ uuid }) => characters.includes(uuid)));
    return this.sync.flush();
  }
}
