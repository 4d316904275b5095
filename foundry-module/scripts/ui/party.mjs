/** @import {View} from "#wire" */

/**
 * The characters in play, by name, without the NPCs that are tracked for their languages.
 * @param {View} view
 */
export const partyIn = ({ characters }) =>
  Object.values(characters)
    .filter(({ npc }) => !npc)
    .sort((a, b) => a.name.localeCompare(b.name));
