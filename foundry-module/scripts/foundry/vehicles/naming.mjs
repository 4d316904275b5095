import { shortened } from "../../systems/snapshot.mjs";
import { appearanceOf, tokensThatCount } from "../appearance.mjs";
import { ownersOf } from "../owners.mjs";
import { tokensOf } from "./token-size.mjs";

/**
 * What the players know of a vehicle. They know all of their own, whatever its token says.
 *
 * @param {Actor} actor
 * @returns {Partial<ReturnType<appearanceOf>> & {token_name: string | null}}
 *   With no `hidden` if no token decides it.
 */
export function disguiseOf(actor) {
  if (actor.token) return { token_name: null, hidden: actor.token.hidden };
  if (ownersOf(actor).length) return { token_name: null };
  // Unlinked tokens are other vehicles, but are all that players know of an actor with no linked one.
  const linked = tokensOf(actor).some(({ actorLink }) => actorLink);
  const tokens = tokensThatCount(actor).filter(({ actorLink }) => actorLink === linked);
  const { name, hidden, ...from } = appearanceOf(actor, tokens);
  return {
    token_name: name === shortened(actor.name) ? null : name,
    hidden: tokens.length ? hidden : undefined,
    ...from,
  };
}

/** @param {Actor} actor  Its disguise on the active scene, or else where players last saw it. */
export function lastSeen(actor) {
  const read = disguiseOf(actor);
  return (read.token_source !== "active_scene" && read.last_seen) || read;
}

/**
 * What a new name changes. A token that bore the old one must follow, or it would become a disguise.
 *
 * @param {Actor | undefined} actor
 * @param {string} name
 */
export function renaming(actor, name) {
  /** @param {{name?: string}} token */
  const follows = (token) => name !== actor?.name && token.name === actor?.name;
  return {
    tokens: actor ? tokensOf(actor).filter((token) => token.actorLink && follows(token)) : [],
    update: {
      ...(name !== actor?.name && { name }),
      ...(actor && follows(actor.prototypeToken) && { "prototypeToken.name": name }),
    },
  };
}

/** @type {(vehicle: string, name: string) => Promise<unknown>} */
export async function rename(vehicle, name) {
  const actor = fromUuidSync(vehicle);
  if (!(actor instanceof Actor)) return;
  if (actor.token) return actor.token.update({ name });
  const { tokens, update } = renaming(actor, name);
  await Promise.all([...tokens.map((token) => token.update({ name })), actor.update(update)]);
}
