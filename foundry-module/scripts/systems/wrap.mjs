/** The names of what the game system was expected to have, and lacks. The GM is told of each. */
export const lacking = new Set(/** @type {string[]} */ ([]));

/**
 * For whatever a number depends on, in place of a silent `?.`.
 *
 * @param {any} target
 * @param {string} name
 * @returns {any} Undefined if this release of the system has no such thing.
 */
export function expected(target, name) {
  if (target && name in target && target[name] !== undefined) return target[name];
  lacking.add(name);
  return undefined;
}

/**
 * Where a system has no hook, its method is wrapped, in memory.
 *
 * @param {any} target
 * @param {string} method
 * @param {(self: any, original: () => any, ...args: any[]) => unknown} wrapper
 */
export function wrap(target, method, wrapper) {
  const original = expected(target, method);
  if (!original) return;
  target[method] = function (/** @type {unknown[]} */ ...args) {
    return wrapper(this, () => original.apply(this, args), ...args);
  };
}

/** Where the methods of every type of actor are. */
export const actorPrototype = () => CONFIG.Actor.documentClass.prototype;
