/** @import { Adapter } from "./adapter.mjs" */
import { adapter as a5e } from "./a5e/adapter.mjs";
import { adapter as dnd5e } from "./dnd5e/adapter.mjs";

const ADAPTERS = new Map(Object.entries({ a5e, dnd5e }));

/**
 * @param {string} systemId
 * @returns {Adapter | undefined}
 */
export function adapterFor(systemId) {
  return ADAPTERS.get(systemId);
}
