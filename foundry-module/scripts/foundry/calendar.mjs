/** The world's calendar, which a module may have replaced with one that is only much like core's. */

import { shortened } from "../systems/snapshot.mjs";

/** Calendaria keeps them by id, and not in a list. */
const listedMonths = () => Object.values(game.time.calendar.months?.values ?? []);

export function describeDays() {
  const { calendar } = game.time;
  const { hoursPerDay, minutesPerHour, secondsPerMinute } = calendar.days;
  const { hour, minute, second } = calendar.timeToComponents(0);
  const day = Math.round(hoursPerDay * minutesPerHour * secondsPerMinute);
  const sinceMidnight = Math.round((hour * minutesPerHour + minute) * secondsPerMinute + second);
  return { day_seconds: day, midnight: (day - sinceMidnight) % day };
}

/** For yearly events. A calendar with no months is one long month. */
export function describeYears() {
  const { days, years } = game.time.calendar;
  const months = listedMonths().map((month, index) => ({
    name: shortened(game.i18n.localize(month.name) || String(index + 1)),
    days: Math.round(month.days),
    leap_days: typeof month.leapDays === "number" ? Math.round(month.leapDays) : null,
  }));
  const wholeYear = {
    name: game.i18n.localize("COMPANION.ui.org.of_the_year"),
    days: Math.round(days.daysPerYear),
  };
  const leapYear = years?.leapYear;
  return {
    months: months.length ? months : [wholeYear],
    leap: leapYear ? { first: leapYear.leapStart, every: leapYear.leapInterval } : null,
    zero: years?.yearZero ?? 0,
  };
}

/** @param {number} time */
export function calendarDate(time) {
  const { calendar } = game.time;
  const { day, month, dayOfMonth, hour, minute } = calendar.timeToComponents(time);
  const clock = [hour, minute].map((part) => String(part).padStart(2, "0")).join(":");
  // Seasons & Stars counts days and months in its own way, but can word a date.
  if (dayOfMonth === undefined) return `${calendar.format(time)}, ${clock}`;
  const monthName = listedMonths()[month]?.name;
  if (!monthName) {
    return game.i18n.format("COMPANION.foundry.day", { day: `${(day ?? dayOfMonth) + 1}`, clock });
  }
  return game.i18n.format("COMPANION.ui.date_and_time", {
    day: `${dayOfMonth + 1}`,
    month: game.i18n.localize(monthName),
    clock,
  });
}
