import { changedBy, markerOf } from "../sheet-effect.mjs";
import { resizing, tokensOf } from "./token-size.mjs";

/**
 * @import { Adoption } from "#wire"
 * @import { Effect } from "../outbox.mjs"
 * @typedef {[path: string, value?: unknown]} Stored A path with no value was not stored.
 * @typedef {[uuid: string, values: Stored[]][]} Overwritten
 * @typedef {Record<string, any>} State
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

/** @type {(actor: any) => State} */
export function stateOf(actor) {
  const { system, items, effects } = actor.toObject();
  return { system, Item: items, ActiveEffect: effects };
}

/**
 * Gives an actor its token's figures, items and effects. The way back may be too long for the
 * service, so it is kept in a flag, and is followed by the undo that removes that flag.
 *
 * @param {Actor} actor
 * @param {State} theirs
 * @returns {Promise<Overwritten>}
 */
export async function takeOver(actor, theirs) {
  const own = stateOf(actor);
  await actor.setFlag("companion", "own", JSON.stringify(steps(theirs, own)));
  await follow(actor, steps(own, theirs));
  return [[String(actor.uuid), [["flags.companion.own"]]]];
}

/** @type {(from: State, to: State) => State} Only what differs, so that later changes are kept. */
function steps(from, to) {
  /** @type {(some: any[], others: any[]) => any[]} */
  const without = (some, others) =>
    some.filter((each) => !others.some((other) => JSON.stringify(each) === JSON.stringify(other)));
  return {
    system: foundry.utils.diffObject(from.system, to.system),
    embedded: ["Item", "ActiveEffect"].map((kind) => [
      kind,
      from[kind].flatMap((/** @type {State} */ { _id }) => (has(to[kind], _id) ? [] : [_id])),
      without(to[kind], from[kind]),
    ]),
  };
}

/** @type {(documents: State[], id: string) => boolean} */
const has = (documents, id) => documents.some(({ _id }) => _id === id);

/** @type {(actor: any, steps: State) => Promise<void>} */
async function follow(actor, { system, embedded }) {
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
  const own = actor.getFlag("companion", "own");
  await resizing(actor, tokensOf(actor), async () => {
    // The actor comes last, so its marker stands for the tokens too.
    for (const [uuid, values] of were) {
      const update = Object.fromEntries(values.map(([path, value = _del]) => [path, value]));
      if (uuid === actor.uuid) update["flags.companion.marker"] = { id, changed: "{}" };
      await /** @type {any} */ (fromUuidSync(uuid))?.update(update);
    }
  });
  if (own && !actor.getFlag("companion", "own")) await follow(actor, JSON.parse(own));
  changedBy(id, actor);
}
