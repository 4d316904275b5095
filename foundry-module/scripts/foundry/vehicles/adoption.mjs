import { goldOf } from "../../systems/purse.mjs";
import { changedBy, markerOf } from "../sheet-effect.mjs";
import { resizing, tokensOf } from "./token-size.mjs";

/**
 * @import { Adoption } from "#wire"
 * @import { Effect } from "../outbox.mjs"
 * @typedef {[path: string, value?: unknown]} Stored A path with no value was not stored.
 * @typedef {[uuids: string, values: Stored[]][]} Overwritten The UUIDs are parted by spaces.
 * @typedef {Record<string, any>} State
 */

/** @type {(actor: any) => State} */
export function stateOf(actor) {
  const { system, items, effects } = actor.toObject();
  return { system, Item: items, ActiveEffect: effects };
}

/** @type {(documents: State[], id: string) => boolean} */
export const has = (documents, id) => documents.some(({ _id }) => _id === id);

/** @type {(actor: any, steps: State) => Promise<void>} */
export async function follow(actor, { system, embedded }) {
  await actor.update({ system });
  for (const [kind, unwanted, wanted] of embedded) {
    const held = stateOf(actor)[kind];
    const { kept, added } = Object.groupBy(wanted, ({ _id }) =>
      has(held, _id) ? "kept" : "added",
    );
    const gone = unwanted.filter((/** @type {string} */ id) => has(held, id));
    if (added) await actor.createEmbeddedDocuments(kind, added, { keepId: true });
    if (kept) await actor.updateEmbeddedDocuments(kind, kept);
    if (gone.length) await actor.deleteEmbeddedDocuments(kind, gone);
  }
}

/**
 * Puts an adopted actor and its tokens back. One that was made for the vehicle is deleted,
 * unless it has since been put on a map or given something to carry.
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
    if (!(tokensOf(actor).length || actor.items.size || goldOf(actor))) await actor.delete();
    return;
  }
  if (!actor.getFlag("companion", "figures")) return; // a restore of the world has undone it already
  const own = actor.getFlag("companion", "own");
  // The module only ever hides an actor or makes it Limited. Any other default is the GM's own.
  const kept = /** @type {any} */ (actor.flags).companion?.ownership;
  const chosen = actor.ownership.default || kept || 0;
  const isOwn = chosen !== CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED;
  await resizing(actor, tokensOf(actor), async () => {
    // The actor comes last, so its marker stands for the tokens too.
    for (const [uuids, values] of were) {
      for (const uuid of uuids.split(" ")) {
        const update = Object.fromEntries(values.map(([path, value = _del]) => [path, value]));
        if (isOwn && uuid === actor.uuid) update["ownership.default"] = chosen;
        if (uuid === actor.uuid) update["flags.companion.marker"] = { id, changed: "{}" };
        await /** @type {any} */ (fromUuidSync(uuid))?.update(update);
      }
    }
  });
  if (own && !actor.getFlag("companion", "own")) await follow(actor, JSON.parse(own));
  changedBy(id, actor);
}
