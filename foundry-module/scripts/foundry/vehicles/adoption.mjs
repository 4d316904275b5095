import { changedBy, markerOf } from "../sheet-effect.mjs";

/**
 * @import { Adoption } from "#wire"
 * @import { Effect } from "../outbox.mjs"
 */

/** A game system changes these by itself when the size changes. */
const FOLLOW_SIZE = ["prototypeToken.width", "prototypeToken.height"];

/**
 * What an update would overwrite, for the service to keep. A path with no value was not stored.
 *
 * @param {Actor | undefined} actor Nothing, if the update is to make one.
 * @param {object} update By dotted path.
 */
export function overwrittenBy(actor, update) {
  if (!actor) return JSON.stringify(null);
  const stored = actor.toObject();
  const entries = [...Object.keys(update), ...FOLLOW_SIZE].map((path) => {
    const value = foundry.utils.getProperty(stored, path);
    return value === undefined ? [path] : [path, value];
  });
  return JSON.stringify(entries);
}

/**
 * Gives an adopted actor its own figures back. One that was made for the vehicle is deleted,
 * unless the GM has since put it on a map.
 *
 * @param {Effect<Adoption>} effect
 * @returns {Promise<undefined>}
 */
export async function undoAdoption({ id, change }) {
  const actor = fromUuidSync(change.vehicle);
  if (!(actor instanceof Actor) || markerOf(actor)?.id === id) return;
  /** @type {[string, unknown?][] | null} */
  const was = JSON.parse(change.actor_was);
  if (was) {
    const update = Object.fromEntries(was.map(([path, value = _del]) => [path, value]));
    update["flags.companion.marker"] = { id, changed: "{}" };
    await actor.update(update);
    changedBy(id, actor);
  } else if (!isPlaced(actor)) {
    await actor.delete();
  }
}

/** @param {Actor} actor */
const isPlaced = ({ id }) =>
  game.scenes.some(({ tokens }) => tokens.some(({ actorId }) => actorId === id));
