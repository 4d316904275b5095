/**
 * a5e has no hook before a roll or a rest, so its methods are wrapped, in memory. If a release has
 * dropped the method, this one convenience is lost and the module carries on.
 *
 * @param {any} target
 * @param {string} method
 * @param {(self: any, original: () => any, ...args: any[]) => unknown} wrapper
 */
export function wrap(target, method, wrapper) {
  const original = target?.[method];
  if (typeof original !== "function") {
    console.warn(`Companion | This version of a5e has no ${method} to wrap.`);
    return;
  }
  target[method] = function (/** @type {unknown[]} */ ...args) {
    return wrapper(this, () => original.apply(this, args), ...args);
  };
}

/** Where characters' methods are. Later releases may have one class for every actor. */
export function characterPrototype() {
  return (CONFIG.A5E.Actor?.documentClasses?.character ?? CONFIG.Actor.documentClass).prototype;
}
