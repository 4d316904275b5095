/** @import {RestView, View} from "#wire" */
import { partyIn, startsTicked } from "../party.mjs";

/** @typedef {RestView["kind"]} RestKind */

/** @type {RestKind[]} */
export const KINDS = ["short", "long"];

/**
 * Everyone in any rest, each with the id of that rest.
 * @param {View} view
 */
export const everyMember = (view) =>
  Object.values(view.rests).flatMap(({ id, members }) =>
    members.map((member) => ({ ...member, rest: id })),
  );

/**
 * The living who are in no rest.
 * @param {View} view
 */
export function notResting(view) {
  const resting = everyMember(view).map(({ character }) => character);
  return partyIn(view).filter(({ id, dead }) => !dead && !resting.includes(id));
}

/**
 * The ids of those who rest if the GM has selected nobody.
 * @param {View} view
 */
export const partyAwake = (view) =>
  notResting(view).flatMap(({ id }) => (startsTicked(view, id) ? [id] : []));
