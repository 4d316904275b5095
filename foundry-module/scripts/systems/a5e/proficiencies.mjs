/** @import { LiveActor, LiveItem } from "../adapter.mjs" */
/** @import { LanguageList } from "../languages.mjs" */
/** @import { Proficiencies } from "../snapshot.mjs" */
import {
  kitKeys,
  LONGEST_NAME,
  languageKeys,
  proficiencyLevels,
  skillKey,
  toolKey,
} from "../keys.mjs";
import { withUnlisted } from "../skills.mjs";

/**
 * @param {LiveActor} actor
 * @returns {Proficiencies}
 */
export function proficienciesOf({ flags, items, system: { proficiencies, skills } }) {
  const untrained = flags.a5e?.jackOfAllTrades ? 0.5 : 0;
  /** @type {[string, number][]} */
  const listed = Object.entries(skills).map(([id, s]) => [skillKey(id), s.proficient || untrained]);
  /** @type {[key: string, name: string][]} */
  const tools = proficiencies.tools.map((/** @type {string} */ tool) => [
    toolKey(tool),
    tool.trim().slice(0, LONGEST_NAME),
  ]);
  // The system's own keys are plain letters. Anything else is what a player typed.
  const named = tools.filter(([key, name]) => key && /[^a-z]/i.test(name));
  return {
    ...withUnlisted(listed, flags),
    jack_of_all_trades: untrained ? "skills" : null,
    tools: proficiencyLevels(tools.map(([key]) => [key, 1])),
    ...(named.length && { tool_names: Object.fromEntries(named) }),
    kits: kitsIn(items),
    languages: languageKeys(proficiencies.languages),
  };
}

/** @param {Iterable<LiveItem>} items */
function kitsIn(items) {
  const tools = [...items].filter(({ system }) => system.objectType === "tool");
  return kitKeys(tools.filter(({ system }) => system.quantity !== 0).map(({ name }) => name));
}

/**
 * @param {LiveActor} actor
 * @returns {LanguageList}
 */
export const languageListOf = (actor) => ({
  stored: actor._source.system.proficiencies?.languages ?? [],
  offered: Object.keys(CONFIG.A5E.languages),
  update: (stored) => ({ "system.proficiencies.languages": stored }),
});
