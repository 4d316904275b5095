import { explain } from "../wording.mjs";

/**
 * @import { Advice } from "../../ui/advice.mjs"
 * @import { Client } from "../client.mjs"
 */

/**
 * @param {Client} client
 * @returns {Advice[]}
 */
export function aboutCalendar({ time, text }) {
  if (!time.calendarFault) return [];
  const reason = explain(text, time.calendarFault);
  return [
    {
      key: `calendar ${reason}`,
      title: { key: "foundry.advice.calendar.title" },
      body: { key: "foundry.advice.calendar.body", values: { reason } },
    },
  ];
}
