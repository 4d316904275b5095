// Finding documents. Source: client/utils/helpers.d.mts (`fromUuid`, `fromUuidSync`).
import { during } from "../game.mjs";
import { provide, unmodelled } from "../strict.mjs";

/** The world's collections, by document name. */
export const worldCollections = {};

/** The document of that name and id in a parent, or in the world. */
export function child(parent, documentName, id) {
  if (!parent) return worldCollections[documentName]?.get(id);
  if (parent.documentName === "Token") return parent.actor?.id === id ? parent.actor : undefined;
  return parent[parent.constructor.embedded[documentName]].get(id);
}

export function fromUuidSync(uuid) {
  if (!uuid) return null;
  if (uuid.startsWith("Compendium.")) unmodelled("compendiums");
  let found = null;
  for (const [, documentName, id] of uuid.matchAll(/([^.]+)\.([^.]+)/g)) {
    found = child(found, documentName, id);
    if (!found) return null;
  }
  return found;
}

export function adopt(collection, documentName, source, parent) {
  if (collection.has(source._id)) collection.get(source._id)._adopt(source);
  else collection.set(source._id, new CONFIG[documentName].documentClass(source, { parent }));
}

export function reconcile(collection, documentName, sources, parent) {
  const ids = new Set(sources.map((source) => source._id));
  for (const id of [...collection.keys()]) if (!ids.has(id)) collection.delete(id);
  for (const source of sources) adopt(collection, documentName, source, parent);
}

// Preparing a document may look at any other, so it waits until all have been built.
during("preparation", () => {
  for (const collection of Object.values(worldCollections)) {
    for (const document of collection) document.reset();
  }
});

const finders = { fromUuidSync, fromUuid: async (uuid) => fromUuidSync(uuid) };
provide("", { ...finders, getDocumentClass: (name) => CONFIG[name].documentClass });
provide("foundry.utils", finders);
