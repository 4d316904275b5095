/** @import {RestView, View} from "#wire" */
import { partyIn } from "../party.mjs";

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
 * @param {View} view
 * @param {string} id
 */
export const isResting = (view, id) => everyMember(view).some(({ character }) => character === id);

/** @param {View} view */
export const notResting = (view) => partyIn(view).filter(({ id }) => !isResting(view, id));
