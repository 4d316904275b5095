/** @import {View} from "#wire" */

/**
 * Where a moment falls in the calendar that Foundry last described. Months and days count from 1.
 * @param {View} view
 * @param {number} time
 */
export function dateOf({ campaign: { clock, years } }, time) {
  if (!clock || !years) return null;
  const { months, leap, zero } = years;
  /** @param {number} year */
  const leapsBefore = (year) =>
    leap ? Math.max(0, Math.ceil((year - leap.first) / leap.every)) : 0;
  const usual = months.map(({ days }) => days);
  const longer = months.map(({ days, leap_days }) => leap_days ?? days);
  const [usualYear, leapYear] = [usual, longer].map((each) => each.reduce((a, b) => a + b));
  /** @param {number} year */
  const firstDay = (year) =>
    year * usualYear + (leapsBefore(year) - leapsBefore(0)) * (leapYear - usualYear);

  const days = Math.floor((time - clock.midnight) / clock.day_seconds);
  let year = 0;
  // Steps by the longer kind of year never overshoot.
  while (days < firstDay(year) || days >= firstDay(year + 1)) {
    const gap = (days - firstDay(year)) / Math.max(usualYear, leapYear);
    year += Math.trunc(gap) || Math.sign(gap);
  }
  const lengths = leapsBefore(year + 1) > leapsBefore(year) ? longer : usual;
  let [month, left] = [0, days - firstDay(year)];
  while (left >= lengths[month]) left -= lengths[month++];
  return { year: zero + year, month: month + 1, day: left + 1, monthName: months[month].name };
}
