import { Refusal } from "../../link/refusal.mjs";

/**
 * @import { Text } from "#wire"
 * @import { Advice } from "../../ui/advice.mjs"
 * @import { Client } from "../client.mjs"
 */

/** The last step in the path of each argument that describes a calendar. */
const PARTS = /\b(day_seconds|days|every|first|leap_days|midnight|months|name|zero)$/;

/**
 * @param {unknown} fault A refusal of the calendar, or whatever was thrown in reading it.
 * @returns {Text[]}
 */
function reasonsFor(fault) {
  const mistakes = fault instanceof Refusal && fault.text.values?.mistakes;
  const each = Array.isArray(mistakes) ? /** @type {Text[]} */ (mistakes) : [];
  const unreadable = { field: "", problem: { key: "mistake.unusable" } };
  const found = each.flatMap(({ values }) => (values?.problem ? [values] : []));
  return (found.length ? found : [unreadable]).map(({ field, problem }) => ({
    key: `foundry.advice.calendar.part.${PARTS.exec(String(field))?.[0] ?? "whole"}`,
    values: { problem },
  }));
}

/**
 * @param {Client} client
 * @returns {Advice[]}
 */
export function aboutCalendar({ time, text }) {
  if (!time.calendarFault) return [];
  const reason = [...new Set(reasonsFor(time.calendarFault).map(text))].join(" ");
  return [
    {
      key: `calendar ${reason}`,
      title: { key: "foundry.advice.calendar.title" },
      body: { key: "foundry.advice.calendar.body", values: { reason } },
    },
  ];
}
