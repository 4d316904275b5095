import { alike } from "../../ui/pieces/edits.mjs";

/** @param {Actor} actor */
export const tokensOf = ({ id }) =>
  game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === id));

/** @type {(stored: {width?: number, height?: number}) => {width: number, height: number}} */
const spaceOf = ({ width = 1, height = 1 }) => ({ width, height });

/**
 * When an actor's size changes, a game system resizes only the tokens that are still to be placed.
 * This resizes those on the map, unless the GM has given them a size of their own.
 *
 * @template T
 * @param {Actor} actor
 * @param {TokenDocument[]} tokens
 * @param {() => Promise<T>} write Updates the actor.
 * @param {TokenDocument[]} [spared] Those of them that are vehicles of their own.
 */
export async function resizing(actor, tokens, write, spared = []) {
  const before = spaceOf(actor._source.prototypeToken);
  const written = await write();
  const after = spaceOf(actor._source.prototypeToken);
  for (const token of alike(before, after) ? [] : tokens) {
    const space = spaceOf(token._source);
    // A size of its own can no longer be told from the actor's, so a flag tells it to an undo.
    if (alike(space, after)) await token.setFlag("companion", "ownSize", true);
    else if (token.getFlag("companion", "ownSize")) await token.unsetFlag("companion", "ownSize");
    else if (alike(space, before) && !spared.includes(token)) await token.update(after);
  }
  return written;
}
