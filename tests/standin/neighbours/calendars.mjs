// How two modules' calendars differ from core's. Each function turns the world's into one.
import { calendar } from "/standin/data/calendar.mjs";

const { timeToComponents, months } = calendar;

/** Source: scripts/data/calendaria-calendar.mjs. Months are kept by id, and there is no `day`. */
export function calendaria() {
  calendar.months = {
    values: Object.fromEntries(months.values.map((month) => [foundry.utils.randomID(), month])),
  };
  calendar.timeToComponents = (time) => {
    const { day: _, ...components } = timeToComponents(time);
    return components;
  };
}

/** Source: its `SeasonsStarsFoundryCalendar`. `day` is of the month, and both count from 1. */
export function seasonsAndStars() {
  calendar.months = months;
  calendar.timeToComponents = (time) => {
    const { dayOfMonth, month, ...components } = timeToComponents(time);
    return { ...components, month: month + 1, day: dayOfMonth + 1 };
  };
  calendar.format = (time) => {
    const { day, month } = calendar.timeToComponents(time);
    return `${months.values[month - 1].name} ${day}`;
  };
}
