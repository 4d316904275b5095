import { follow, has, stateOf } from "./adoption.mjs";

/** @import { Overwritten, State, Stored } from "./adoption.mjs" */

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
 * Those that were alike share an entry, or a fleet of tokens would be too long for the service.
 *
 * @param {TokenDocument[]} tokens
 * @param {string[]} paths
 * @returns {Overwritten}
 */
export function overwrittenOnEach(tokens, paths) {
  const each = tokens.flatMap((token) => overwritten(token, paths));
  const groups = Map.groupBy(each, ([, values]) => JSON.stringify(values));
  return [...groups.values()].map((alike) => [alike.map(([uuid]) => uuid).join(" "), alike[0][1]]);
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
