/** @import {View} from "#wire" */
import { everyMember } from "./resting.mjs";

/** @param {View} view */
export const disturbedIn = (view) =>
  everyMember(view).filter(({ mine, disturbed }) => mine && disturbed);

/** @param {View} view */
export const recoveriesIn = (view) => Object.values(view.recoveries);

/**
 * A key for each rest that a player asks for.
 * @param {View} view
 */
export const restsAskedFor = (view) =>
  Object.values(view.rest_requests).map(({ kind, character }) => `${kind} ${character}`);

/** @param {View} view */
export const campersIn = (view) =>
  everyMember(view).filter(({ mine, yet_to_camp }) => mine && yet_to_camp);

/**
 * @param {View} view
 * @param {{character: string}} recovery
 */
const isFighting = (view, { character }) =>
  everyMember(view).some((member) => member.character === character && member.in_combat);

/**
 * A key for each question to put before this user now. The end of a rest waits for a fight.
 * @param {View} view
 */
export const openPrompts = (view) => [
  ...disturbedIn(view).map(({ rest, character }) => `disturbed:${rest}:${character}`),
  ...campersIn(view).map(({ rest, character }) => `camp:${rest}:${character}`),
  ...recoveriesIn(view)
    .filter((recovery) => !isFighting(view, recovery))
    .map(({ rest, character }) => `recovery:${rest}:${character}`),
];
