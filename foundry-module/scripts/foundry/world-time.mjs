import { Refusal } from "../link/refusal.mjs";
import { describeDays, describeYears } from "./calendar.mjs";

/**
 * @import { Term } from "./lease.mjs"
 * @import { TimeChange } from "#wire"
 * @import { Effect } from "./outbox.mjs"
 * @import { Client } from "./client.mjs"
 */

/** Keeps Foundry's clock and the service's together, whichever of them moved. */
export class WorldTime {
  /** Whether the service has yet to be told the world's time. */
  waiting = false;
  /** @type {unknown} Why the service does not have the whole calendar, if it does not. */
  calendarFault = null;
  /** @type {Term | null} The term in which the calendar was last sent. */
  #describedIn = null;
  #link;

  /** @param {Client["link"]} link */
  constructor(link) {
    this.#link = link;
  }

  /** @param {() => void} onChange */
  watch(onChange) {
    Hooks.on("updateWorldTime", () => {
      this.waiting = true;
      onChange();
    });
  }

  /** @param {Term} term */
  async observe(term) {
    if (!this.waiting || !term.current) return;
    this.waiting = false;
    const time = Math.floor(game.time.worldTime);
    const { now, jump } = this.#link.view.campaign.clock ?? {};
    if (term === this.#describedIn && time === now && !jump) return; // It is our own doing.
    try {
      this.calendarFault = await this.#reportWithCalendar(time);
      this.#describedIn = term;
    } catch (error) {
      this.waiting = true;
      throw error;
    }
  }

  /**
   * Any module can replace the calendar, and the time matters more. So it goes with as much of the
   * calendar as can be read and the service will take.
   *
   * @param {number} time
   * @returns {Promise<unknown>} Why some was left out, or null.
   */
  async #reportWithCalendar(time) {
    const whole = () => ({ ...describeDays(), years: describeYears() });
    let fault = null;
    for (const describe of [whole, describeDays]) {
      try {
        await this.#link.sendOnce("clock.observe", { time, calendar: describe() });
        return fault;
      } catch (error) {
        if (error instanceof Refusal && error.code !== "command.bad_arguments") throw error;
        fault ??= error;
      }
    }
    await this.#link.sendOnce("clock.observe", { time });
    return fault;
  }

  /**
   * Sets the time rather than advancing it, so that a repeat is harmless.
   *
   * @param {Effect<TimeChange>} effect
   * @returns {Promise<undefined>}
   */
  async apply({ change: { previous, to } }) {
    const now = game.time.worldTime;
    if (to > previous ? now < to : now > to) await game.time.set(to);
    this.waiting = true; // The service ignores what it is told while this effect waits.
  }
}
