import { changedBy, markerOf } from "../sheet-effect.mjs";
import { resizing, tokensOf } from "./token-size.mjs";

/**
 * @import { Adoption } from "#wire"
 * @import { Effect } from "../outbox.mjs"
 * @typedef {[path: string, value?: unknown]} Stored A path with no value was not stored.
 * @typedef {[uuid: string, values: Stored[]][]} Overwritten
 */

/** A game system changes these by itself when the size changes. */
const FOLLOW_SIZE = ["prototypeToken.width", "prototypeToken.height"];

/**
 * @param {foundry.abstract.Document.Any} document
 * @param {string[]} paths
 * @returns {Overwritten}
 */
export function overwritten(document, paths) {
  const stored = document.toObject();
  const values = paths.map((path) => {
    const value = foundry.utils.getProperty(stored, path);
    return /** @type {Stored} */ (value === undefined ? [path] : [path, value]);
  });
  return [[String(document.uuid), values]];
}

/**
 * What an adoption overwrites, for the service to keep.
 *
 * @param {Actor | undefined} actor Nothing, if the update is to make one.
 * @param {object} update By dotted path.
 * @param {Overwritten} tokens
 */
export const overwrittenBy = (actor, update, tokens = []) =>
  JSON.stringify(
    actor ? [...tokens, ...overwritten(actor, [...Object.keys(update), ...FOLLOW_SIZE])] : null,
  );

/**
 * Puts an adopted actor and its tokens back. One that was made for the vehicle is deleted,
 * unless the GM has since put it on a map.
 *
 * @param {Effect<Adoption>} effect
 * @returns {Promise<undefined>}
 */
export async function undoAdoption({ id, change }) {
  const actor = fromUuidSync(change.vehicle);
  if (!(actor instanceof Actor) || markerOf(actor)?.id === id) return;
  /** @type {Overwritten | null} */
  const were = JSON.parse(change.actor_was);
  if (!were) {
    if (!tokensOf(actor).length) await actor.delete();
    return;
  }
  await resizing(actor, tokensOf(actor), async () => {
    // The actor comes last, so its marker stands for the tokens too.
    for (const [uuid, values] of were) {
      const update = Object.fromEntries(values.map(([path, value = _del]) => [path, value]));
      if (uuid === actor.uuid) update["flags.companion.marker"] = { id, changed: "{}" };
      await /** @type {any} */ (fromUuidSync(uuid))?.update(update);
    }
  });
  changedBy(id, actor);
}
