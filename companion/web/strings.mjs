import first from "strings:page";

const strings = { ...first };

/** @param {string} key */
export const lookup = (key) => strings[key] ?? key;

/** @param {Record<string, string>} more  The strings of a page that was loaded on demand. */
export const addStrings = (more) => Object.assign(strings, more);
