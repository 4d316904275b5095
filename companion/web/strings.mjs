import first from "strings:page";

/** @type {Map<string, string>} By dotted key. */
const strings = new Map();

/** @param {string} key */
export const lookup = (key) => strings.get(key) ?? key;

/** @param {typeof first} more  The strings of a page, as they are bundled. */
export function addStrings(more, within = "") {
  for (const [name, each] of Object.entries(more)) {
    if (typeof each === "string") strings.set(within + name, each);
    else addStrings(each, `${within}${name}.`);
  }
}

addStrings(first);
