// Source: common/utils/collection.d.mts. Unlike a Map, it iterates over values.
import { provide } from "../strict.mjs";

export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }

  get contents() {
    return [...this.values()];
  }

  getName(name) {
    return this.find((entry) => entry.name === name);
  }
}

for (const method of ["every", "filter", "find", "forEach", "map", "reduce", "some"]) {
  Collection.prototype[method] = function (...args) {
    return this.contents[method](...args);
  };
}

provide("foundry.utils", { Collection });
