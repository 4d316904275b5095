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
 */
export async function resizing(actor, tokens, write) {
  const before = spaceOf(actor._source.prototypeToken);
  const written = await write();
  const after = spaceOf(actor._source.prototypeToken);
  /** @param {typeof before} space */
  const isOld = ({ width, height }) => width === before.width && height === before.height;
  if (!isOld(after)) {
    for (const token of tokens) if (isOld(spaceOf(token._source))) await token.update(after);
  }
  return written;
}
