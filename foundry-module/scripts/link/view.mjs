/** @import {UpdateFrame, View} from "#wire" */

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
};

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
  return { ...view, ...Object.fromEntries(changed) };
}
