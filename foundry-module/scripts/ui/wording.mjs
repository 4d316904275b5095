/** @import {GameClock, Text, Value} from "#wire" */
/** @import {Status} from "../link/protocol.mjs" */

/** @typedef {(value: Value) => string} Wording  Puts any value into words, as plain text. */

const MINUTE = 60;
const HOUR = 3600;
const PLURALS = /** @type {const} */ (["zero", "one", "two", "few", "many", "other"]);
const PLACEHOLDER = /\{(\w+)(?:\|([^}]*))?\}(?=([.,:;)”]| \(|))/g;
/** Three decimal places, unless that would show a small number as 0. */
const SMALL_NUMBERS_KEPT = /** @type {const} */ ({
  maximumFractionDigits: 3,
  maximumSignificantDigits: 1,
  roundingPriority: "morePrecision",
});
const EARTH = { day_seconds: 24 * HOUR, midnight: 0 };

/**
 * @param {object} options
 * @param {(key: string) => string} options.lookup  The string for a full `COMPANION.*` key.
 * @param {string} options.locale
 * @param {() => GameClock | undefined} options.clock
 * @param {(seconds: number) => string} [options.moment]  Names a time by the world's own calendar.
 * @param {(seconds: number) => {day: number, monthName: string} | null} [options.date]
 *   Without `moment`, the date to put before the time of day.
 * @returns {Wording}
 */
export function createWording({ lookup, locale, clock, moment, date }) {
  const numbers = new Intl.NumberFormat(locale, SMALL_NUMBERS_KEPT);
  const lists = new Intl.ListFormat(locale);
  // The strings name their own language, since Foundry falls back on English ones.
  const plurals = new Intl.PluralRules(lookup("COMPANION.language_tag"));
  const categories = PLURALS.filter((each) =>
    plurals.resolvedOptions().pluralCategories.includes(each),
  );

  /** @type {Wording} */
  function text(value) {
    if (typeof value === "string") return value;
    if (typeof value === "number") return numbers.format(value).replace("-", "−");
    if (Array.isArray(value)) return parted(value).join("");
    if ("seconds" in value) return length(value.seconds);
    if ("moment" in value) return (moment ?? dayAndTime)(value.moment);
    return sentence(value);
  }

  /**
   * Filled in one pass, so braces in a user's text are left alone. `{days|day|days}` is the form
   * that suits a number, or a list's length. A sentence within another loses its full stop if other
   * punctuation follows it.
   * @param {Text} text
   */
  function sentence({ key, values = {} }) {
    return lookup(`COMPANION.${key}`).replace(PLACEHOLDER, (whole, name, forms, next) => {
      const value = values[name] ?? whole;
      if (!forms) return next ? parted(value)[0] : text(value);
      const category = plurals.select(Array.isArray(value) ? value.length : Number(value));
      return forms.split("|")[categories.indexOf(category)];
    });
  }

  /**
   * A value's words, and its full stop if it has one. Sentences in a list are not joined by "and".
   * @param {Value} value
   * @returns {[words: string, stop: string]}
   */
  function parted(value) {
    if (!Array.isArray(value)) {
      const words = text(value);
      return Object(value).key && words.endsWith(".") ? [words.slice(0, -1), "."] : [words, ""];
    }
    const parts = value.map(parted);
    return parts.some(([, stop], at) => stop && !Array.isArray(value[at]))
      ? [parts.map(([words]) => words).join("; "), "."]
      : [lists.format(parts.map((each) => each.join(""))), ""];
  }

  /** @param {number} seconds */
  function length(seconds) {
    const units = { day: (clock() ?? EARTH).day_seconds, hour: HOUR, minute: MINUTE };
    /** @type {(unit: string, count: number) => string} */
    const measure = (unit, count) =>
      count.toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" });
    const parts = [];
    let left = Math.abs(seconds);
    for (const [unit, size] of Object.entries(units)) {
      if (left >= size) parts.push(measure(unit, Math.floor(left / size)));
      left %= size;
    }
    return parts.join(" ") || measure("second", left);
  }

  /** @param {number} time */
  function dayAndTime(time) {
    const { day_seconds, midnight } = clock() ?? EARTH;
    const days = Math.floor((time - midnight) / day_seconds);
    const sinceMidnight = time - midnight - days * day_seconds;
    const [hour, minute] = [sinceMidnight / HOUR, (sinceMidnight % HOUR) / MINUTE].map((part) =>
      String(Math.floor(part)).padStart(2, "0"),
    );
    const named = date?.(time);
    if (named) {
      const values = { day: named.day, month: named.monthName, clock: `${hour}:${minute}` };
      return sentence({ key: "ui.date_and_time", values });
    }
    return sentence({ key: "ui.moment", values: { day: days + 1, hour, minute } });
  }

  return text;
}

/**
 * A modifier with its sign, as a sheet prints it.
 * @param {number} value
 */
export const signed = (value) => (value < 0 ? `−${-value}` : `+${value}`);

/**
 * A chance as a percentage that is never rounded into a certainty.
 * @param {number} chance  From 0 to 1.
 * @returns {Text}
 */
export function percent(chance) {
  const rounded = Math.round(chance * 1000) / 10;
  if (rounded === 0 && chance > 0) return { key: "ui.chance.under", values: { percent: 0.1 } };
  if (rounded === 100 && chance < 1) return { key: "ui.chance.over", values: { percent: 99.9 } };
  return { key: "ui.chance.exactly", values: { percent: rounded } };
}

/**
 * @param {Status} status
 * @returns {Text}
 */
export const statusText = ({ state, reason }) => reason ?? { key: `ui.status.${state}` };
