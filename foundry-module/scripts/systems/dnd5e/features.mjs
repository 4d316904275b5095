/** @import { LiveActor, LiveItem } from "../adapter.mjs" */
/** @import { FoundFeatures } from "../features.mjs" */
import { isDormant } from "./uses.mjs";

/**
 * @param {LiveActor} actor
 * @returns {FoundFeatures}
 */
export function featuresOf({ items, itemTypes }) {
  const usual = dnd5e.settings.rulesVersion === "modern" ? "2024" : "2014";
  const held = items.filter((/** @type {LiveItem} */ item) => isInUse(item) && !isDormant(item));
  return {
    features: held.map((/** @type {LiveItem} */ item) => ({
      identifier: item.system.identifier || item.name,
      name: item.name,
      edition: ["2014", "2024"].find((each) => each === item.system.source?.rules) ?? usual,
      uses: usesOf(item),
    })),
    classes: itemTypes.class.map((/** @type {LiveItem} */ { name, system }) => [
      system.identifier || name,
      system.levels,
    ]),
    preparesSpells: itemTypes.spell.some(
      (/** @type {LiveItem} */ { system }) => system.level && system.canPrepare && !system.prepared,
    ),
    canAttune: items.some(
      (/** @type {LiveItem} */ { system }) => system.attunement && !system.attuned,
    ),
  };
}

/** @param {LiveItem} item */
const isInUse = ({ type, system }) =>
  type === "feat" || (system.equipped && (system.attuned || system.attunement !== "required"));

/**
 * The item's own uses, or else those of its last activity that has any. The 2024 Natural Recovery
 * has one for its free spell, and then one for its slots.
 *
 * @param {LiveItem} item
 */
function usesOf({ id, system }) {
  if (system.uses?.max) return id;
  const counted = system.activities?.contents.findLast((/** @type {LiveItem} */ a) => a.uses?.max);
  return counted && `${id}.${counted.id}`;
}
