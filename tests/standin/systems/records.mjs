// What both systems get from their data models: initial values, and a schema that holds only what
// is stored.
const { deepClone, flattenObject, isPlainObject } = foundry.utils;

/** Gives `data` each initial value that it lacks. */
export function fillIn(data, initial) {
  for (const [key, value] of Object.entries(initial)) {
    if (data[key] === undefined) data[key] = deepClone(value);
    else if (isPlainObject(value)) fillIn(data[key], value);
  }
  return data;
}

/** A real model drops a write to a derived or unknown path in silence. Here it fails the test. */
export function requireStored(changes, paths) {
  for (const path of Object.keys(flattenObject(changes.system ?? {}))) {
    if (paths.some((pattern) => new RegExp(`^(${pattern})$`).test(path))) continue;
    const error = new Error(`system.${path} is derived, or the stand-in does not model it`);
    console.error(error.stack);
    throw error;
  }
}

export const forEachKey = (keys, valueFor) =>
  Object.fromEntries(keys.map((key) => [key, valueFor(key)]));

export const fixedTotal = (formula, data) =>
  new Roll(String(formula || 0), data).evaluateSync().total;
