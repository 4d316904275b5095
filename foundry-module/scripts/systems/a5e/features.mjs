/** @import { LiveActor, LiveItem } from "../adapter.mjs" */
/** @import { FoundFeatures } from "../features.mjs" */

/** `CONFIG.A5E.EQUIPPED_STATES.EQUIPPED`. */
const EQUIPPED = 2;

/**
 * Features have no identifier here. The system also ships the 2014 ones, under their own source.
 *
 * @param {LiveActor} actor
 * @returns {FoundFeatures}
 */
export function featuresOf({ items, itemTypes }) {
  const spells = itemTypes.spell.filter((/** @type {LiveItem} */ { system }) => system.level);
  return {
    features: items.filter(isInUse).map((/** @type {LiveItem} */ { id, name, system }) => ({
      identifier: name,
      name,
      edition: system.source === "systemReferenceDocument" ? "2014" : "level_up",
      uses: system.uses?.max ? id : undefined,
    })),
    classes: itemTypes.class.map((/** @type {LiveItem} */ { name, system }) => [
      system.slug || name,
      system.classLevels,
    ]),
    // One who knows spells, and prepares none, marks none of them.
    preparesSpells: spells.some((/** @type {LiveItem} */ { system }) => system.prepared === 1),
    canAttune: items.some(
      (/** @type {LiveItem} */ { system }) => system.requiresAttunement && !system.attuned,
    ),
  };
}

/** @param {LiveItem} item */
const isInUse = ({ type, system }) =>
  type === "feature" ||
  (system.equippedState === EQUIPPED && (system.attuned || !system.requiresAttunement));
