/** @import {View} from "#wire" */

/**
 * The characters in play, without the NPCs that are tracked for their languages.
 * @param {View} view
 */
export const partyIn = ({ characters }) => Object.values(characters).filter(({ npc }) => !npc);
