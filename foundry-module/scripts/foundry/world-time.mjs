/**
 * @import { Term } from "./lease.mjs"
 * @import { Effect } from "./outbox.mjs"
 * @import { Report } from "./table.mjs"
 */

/** Keeps Foundry's clock and the service's together, whichever of them moved. */
export class WorldTime {
  /** Whether the service has yet to be told the world's time. */
  waiting = false;
  #report;

  /** @param {Report} report */
  constructor(report) {
    this.#report = report;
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
    try {
      await this.#report("clock.observe", { time, calendar: describeCalendar() });
    } catch (error) {
      this.waiting = true;
      throw error;
    }
  }

  /**
   * Sets the time rather than advancing it, so that a repeat is harmless.
   *
   * @param {Effect<{previous: number, to: number}>} effect
   * @returns {Promise<undefined>}
   */
  async apply({ change: { previous, to } }) {
    const now = game.time.worldTime;
    if (to > previous ? now < to : now > to) await game.time.set(to);
    this.waiting = true; // The service ignores what it is told while this effect waits.
  }
}

export function describeCalendar() {
  const { calendar } = game.time;
  const { hoursPerDay, minutesPerHour, secondsPerMinute } = calendar.days;
  const { hour, minute, second } = calendar.timeToComponents(0);
  const day = hoursPerDay * minutesPerHour * secondsPerMinute;
  const sinceMidnight = (hour * minutesPerHour + minute) * secondsPerMinute + second;
  return { day_seconds: day, midnight: (day - sinceMidnight) % day, years: describeYears() };
}

/** For yearly events. A calendar with no months is one long month. */
function describeYears() {
  const { days, months, years } = game.time.calendar;
  const listed = months?.values?.map((month, index) => ({
    name: game.i18n.localize(month.name) || String(index + 1),
    days: month.days,
    leap_days: month.leapDays ?? null,
  }));
  const wholeYear = {
    name: game.i18n.localize("COMPANION.ui.org.of_the_year"),
    days: days.daysPerYear,
  };
  const leapYear = years?.leapYear;
  return {
    months: listed?.length ? listed : [wholeYear],
    leap: leapYear ? { first: leapYear.leapStart, every: leapYear.leapInterval } : null,
    zero: years?.yearZero ?? 0,
  };
}
