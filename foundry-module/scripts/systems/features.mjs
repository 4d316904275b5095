/** What a sheet says that a rest's features turn on. The service's ruleset knows what each does. */

/** @import { ListedInput as Listed } from "#wire" */
/** @import { LiveActor, Sheet, SheetChange, Writes } from "./adapter.mjs" */
import { snakeCase } from "./keys.mjs";
import { count } from "./reserves.mjs";
import { shortened } from "./snapshot.mjs";

/**
 * @typedef {object} FoundFeatures
 * @property {{identifier: string, name: string, edition: Listed["edition"], uses?: string}[]} features
 *   `uses` is the key of the pool that counts its uses.
 * @property {[identifier: string, level: number][]} classes
 * @property {boolean} preparesSpells
 * @property {boolean} canAttune Whether they hold an item that waits to be attuned.
 */

export const INSPIRATION_PATH = "system.attributes.inspiration";
const MOST_FEATURES = 1_000;

/**
 * @param {LiveActor} actor Both systems keep inspiration at the same path.
 * @param {FoundFeatures} found
 * @returns {Pick<Sheet, "features" | "classes" | "prepares_spells" | "can_attune" | "inspiration">}
 */
export function featuresIn(actor, { features, classes, preparesSpells, canAttune }) {
  const levels = classes.map(([identifier, level]) => [snakeCase(identifier), count(level)]);
  return {
    features: features.slice(0, MOST_FEATURES).map(({ identifier, name, ...feature }) => ({
      key: snakeCase(identifier) || "unnamed",
      name: shortened(name),
      ...feature,
    })),
    classes: Object.fromEntries(levels.filter(([key]) => key)),
    prepares_spells: preparesSpells,
    can_attune: canAttune,
    inspiration: Boolean(actor.system.attributes.inspiration),
  };
}

/**
 * @param {Writes} writes
 * @param {LiveActor} actor
 * @param {SheetChange} change
 */
export function changeInspiration(writes, actor, { inspiration = 0 }) {
  if (!inspiration || inspiration > 0 === Boolean(actor.system.attributes.inspiration)) return;
  writes.actor[INSPIRATION_PATH] = inspiration > 0;
  writes.changed.inspiration = Math.sign(inspiration);
}
