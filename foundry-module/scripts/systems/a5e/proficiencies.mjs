/** @import { LiveActor } from "../adapter.mjs" */
/** @import { Proficiencies } from "../snapshot.mjs" */
import { languageKeys, proficiencyLevels, skillKey, snakeCase } from "../keys.mjs";
import { withUnlisted } from "../skills.mjs";

/**
 * @param {LiveActor} actor
 * @returns {Proficiencies}
 */
export function proficienciesOf({ flags, system: { proficiencies, skills } }) {
  const untrained = flags.a5e?.jackOfAllTrades ? 0.5 : 0;
  /** @type {[string, number][]} */
  const listed = Object.entries(skills).map(([id, s]) => [skillKey(id), s.proficient || untrained]);
  return {
    ...withUnlisted(listed, flags),
    jack_of_all_trades: untrained ? "skills" : null,
    tools: proficiencyLevels(
      proficiencies.tools.map((/** @type {string} */ tool) => [snakeCase(tool), 1]),
    ),
    languages: languageKeys(proficiencies.languages),
  };
}
