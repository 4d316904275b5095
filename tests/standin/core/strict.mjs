// The stand-in never guesses: whatever it does not model fails the test that reaches for it.

/** Names that promises, JSON, lit-html and Playwright probe on any object. */
const PROBES = /^(then|toJSON|nodeType|_\$lit.*|__.*)$/;

/** Logs as well as throws, so that a `catch` in the code under test cannot hide it. */
export function unmodelled(what) {
  const error = new Error(`The stand-in does not model ${what}`);
  console.error(error.stack);
  throw error;
}

/** Wraps an object so that reading a property that it lacks throws. */
export function strict(name, object) {
  return new Proxy(object, {
    get(target, key, receiver) {
      if (key in target || typeof key === "symbol") return Reflect.get(target, key, receiver);
      if (PROBES.test(key)) return undefined;
      return unmodelled(`${name ?? receiver.constructor.name}.${key}`);
    },
  });
}

/** A base class whose instances are strict, and still keep their identity and private fields. */
export class Strict {}
Object.setPrototypeOf(Strict.prototype, strict(null, {}));

export function onlyKeys(what, object, known) {
  for (const key of Object.keys(object)) {
    if (!known.includes(key)) unmodelled(`"${key}" in ${what}`);
  }
}

/** Publishes members under a global path such as "foundry.utils", or as globals for "". */
export function provide(path, members) {
  let namespace = globalThis;
  const keys = path ? path.split(".") : [];
  keys.forEach((key, depth) => {
    if (!(key in namespace)) namespace[key] = strict(keys.slice(0, depth + 1).join("."), {});
    namespace = namespace[key];
  });
  Object.defineProperties(namespace, Object.getOwnPropertyDescriptors(members));
}
