/** @import {View} from "#wire" */

/**
 * The characters in play, without the NPCs that are tracked for their languages.
 * @param {View} view
 */
export const partyIn = ({ characters }) => Object.values(characters).filter(({ npc }) => !npc);

/**
 * Whether a form for the whole party opens with them ticked. The GM's own characters are in play for
 * many reasons, so they are ticked only if the players have none.
 * @param {View} view
 * @param {string} character
 */
export function startsTicked(view, character) {
  const { dead, unowned } = view.characters[character] ?? {};
  return !dead && (!unowned || partyIn(view).every((each) => each.unowned));
}

/**
 * A list from the service, in the order that every panel lists the party.
 * @template {{character?: string, patient?: string | null}} Row
 * @param {View} view
 * @param {Row[]} rows
 */
export function inPartyOrder({ characters }, rows) {
  const order = Object.keys(characters);
  const place = (/** @type {Row} */ row) => order.indexOf(row.character ?? row.patient ?? "");
  return rows.toSorted((a, b) => place(a) - place(b));
}
