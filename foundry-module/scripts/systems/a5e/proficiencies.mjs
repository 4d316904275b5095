/** @import { LiveActor } from "../adapter.mjs" */
/** @import { Proficiencies } from "../snapshot.mjs" */
import { languageKeys, proficiencyLevels, skillKey, snakeCase } from "../keys.mjs";

/**
 * @param {LiveActor} actor
 * @returns {Proficiencies}
 */
export function proficienciesOf({ flags, system: { proficiencies, skills } }) {
  const untrained = flags.a5e?.jackOfAllTrades ? 0.5 : 0;
  return {
    skills: proficiencyLevels(
      Object.entries(skills).map(([id, skill]) => [skillKey(id), skill.proficient || untrained]),
    ),
    tools: proficiencyLevels(
      proficiencies.tools.map((/** @type {string} */ tool) => [snakeCase(tool), 1]),
    ),
    languages: languageKeys(proficiencies.languages),
  };
}
