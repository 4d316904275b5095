// Source: common/utils/helpers.d.mts, and common/data/operators.d.mts for `_del` and `_replace`.
import { onlyKeys, provide, unmodelled } from "../strict.mjs";

const OPERATOR = "__$OPERATOR$__";

class Operator {
  constructor(kind, value) {
    Object.assign(this, { [OPERATOR]: kind, value });
  }
}

export function isPlainObject(value) {
  if (value === null || typeof value !== "object") return false;
  return [Object.prototype, null].includes(Object.getPrototypeOf(value));
}

export function deepClone(value) {
  if (Array.isArray(value)) return value.map(deepClone);
  if (!isPlainObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, deepClone(inner)]));
}

export function getProperty(object, path) {
  if (!path || !object) return undefined;
  if (path in object) return object[path];
  const step = (at, key) => (at && typeof at === "object" && key in at ? at[key] : undefined);
  return path.split(".").reduce(step, object);
}

export function setProperty(object, path, value) {
  const keys = path.split(".");
  const last = keys.pop();
  let target = object;
  for (const key of keys) {
    target[key] ??= {};
    target = target[key];
  }
  const changed = target[last] !== value;
  target[last] = value;
  return changed;
}

export function expandObject(value) {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlainObject(value)) return value;
  const expanded = {};
  for (const [path, inner] of Object.entries(value)) {
    if (/(^|\.)[-=]=/.test(path)) unmodelled(`the deprecated special key in "${path}"`);
    setProperty(expanded, path, expandObject(inner));
  }
  return expanded;
}

export function flattenObject(object) {
  const entries = Object.entries(object).flatMap(([key, value]) => {
    if (!isPlainObject(value) || isEmpty(value)) return [[key, value]];
    return Object.entries(flattenObject(value)).map(([path, leaf]) => [`${key}.${path}`, leaf]);
  });
  return Object.fromEntries(entries);
}

export function mergeObject(original, other = {}, options = {}) {
  onlyKeys("the options of mergeObject", options, ["inplace"]);
  const merge = (target, changes) => {
    for (const [key, value] of Object.entries(changes)) {
      if (isPlainObject(value) && isPlainObject(target[key])) merge(target[key], value);
      else target[key] = value;
    }
    return target;
  };
  return merge(options.inplace === false ? deepClone(original) : original, expandObject(other));
}

export function equals(a, b) {
  const comparable = (Array.isArray(a) && Array.isArray(b)) || [a, b].every(isPlainObject);
  if (!comparable) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => equals(a[key], b[key]));
}

export function diffObject(original, other) {
  const differences = {};
  for (const [key, value] of Object.entries(other)) {
    const nested = isPlainObject(value) && isPlainObject(original[key]);
    const difference = nested ? diffObject(original[key], value) : value;
    const same = nested ? isEmpty(difference) : equals(original[key], value);
    if (!same && value !== undefined) differences[key] = difference;
  }
  return differences;
}

export function isEmpty(value) {
  if (value === undefined || value === null) return true;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return typeof value === "object" && Object.keys(value).length === 0;
}

provide("foundry.utils", {
  deepClone,
  diffObject,
  equals,
  expandObject,
  flattenObject,
  getProperty,
  hasProperty: (object, path) => getProperty(object, path) !== undefined,
  isEmpty,
  isPlainObject,
  mergeObject,
  setProperty,
});
provide("", {
  _del: new Operator("ForcedDeletion"),
  _replace: (value) => new Operator("ForcedReplacement", value),
});
