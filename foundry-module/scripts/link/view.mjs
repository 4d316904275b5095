/** @import {UpdateFrame, View} from "#wire" */
import { compare } from "./names.mjs";

/** @type {View} */
export const EMPTY_VIEW = {
  campaign: {},
  failures: {},
  characters: {},
  rests: {},
  recoveries: {},
  rest_requests: {},
  vehicles: {},
  skills: {},
  languages: {},
  honor: {},
  ties: {},
  creation: {},
  training: {},
  check_requests: {},
  driving: {},
  voyages: {},
  places: {},
  port_repairs: {},
};

/** The sections that have an entry for each character. */
const BY_CHARACTER = /** @type {const} */ ([
  "characters",
  "skills",
  "languages",
  "honor",
  "ties",
  "training",
  "recoveries",
]);

/**
 * A new view. Sections and entries that did not change keep their identity.
 * @param {View} view
 * @param {UpdateFrame["changes"]} changes
 * @returns {View}
 */
export function withChanges(view, changes) {
  const changed = Object.entries(changes).map(([section, entries]) => {
    const merged = Object.entries({ ...view[/** @type {keyof View} */ (section)], ...entries });
    return [section, Object.fromEntries(merged.filter(([, entry]) => entry !== null))];
  });
  return inPartyOrder({ ...view, ...Object.fromEntries(changed) });
}

/**
 * Every panel lists the party by name, because the view does.
 * @param {View} view  It is changed in place.
 */
function inPartyOrder(view) {
  const name = (/** @type {string} */ id) => view.characters[id]?.name ?? view.languages[id]?.name;
  for (const section of BY_CHARACTER) {
    const entries = Object.entries(view[section]);
    const sorted = entries.toSorted(([a], [b]) => compare(name(a), name(b)) || compare(a, b));
    if (sorted.some((entry, at) => entry !== entries[at]))
      view[section] = Object.fromEntries(sorted);
  }
  return view;
}
