// Source: client/data/calendar.d.mts. Months and days count from zero. Leap years are left out.
import { onlyKeys, strict, unmodelled } from "../strict.mjs";

const DAY = 86400;
const YEAR = 365 * DAY;
const UNITS = { year: YEAR, day: DAY, hour: 3600, minute: 60, second: 1 };
const LENGTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const MONTHS = LENGTHS.map((days, index) => ({
  name: new Date(2001, index).toLocaleString("en", { month: "long" }),
  ordinal: index + 1,
  days,
}));

const pad = (number, width = 2) => String(number).padStart(width, "0");

export const calendar = strict("game.time.calendar", {
  days: strict("calendar.days", {
    daysPerYear: 365,
    hoursPerDay: 24,
    minutesPerHour: 60,
    secondsPerMinute: 60,
  }),
  months: { values: MONTHS },
  years: strict("calendar.years", { yearZero: 0, leapYear: null }),
  timeToComponents(time = 0) {
    const components = {};
    let rest = time;
    for (const [unit, length] of Object.entries(UNITS)) {
      components[unit] = Math.floor(rest / length);
      rest -= components[unit] * length;
    }
    let month = 0;
    let dayOfMonth = components.day;
    while (dayOfMonth >= LENGTHS[month]) dayOfMonth -= LENGTHS[month++];
    return { ...components, month, dayOfMonth };
  },
  componentsToTime(components) {
    onlyKeys("time components", components, [...Object.keys(UNITS), "month", "dayOfMonth"]);
    return Object.entries(UNITS).reduce((sum, [unit, n]) => sum + (components[unit] ?? 0) * n, 0);
  },
  format(time = game.time.worldTime, formatter = "timestamp") {
    if (formatter !== "timestamp") unmodelled(`the time formatter "${formatter}"`);
    const at = typeof time === "number" ? calendar.timeToComponents(time) : time;
    const date = [pad(at.year, 4), pad(at.month + 1), pad(at.dayOfMonth + 1)].join("-");
    return `${date} ${[at.hour, at.minute, at.second].map((part) => pad(part)).join(":")}`;
  },
});
