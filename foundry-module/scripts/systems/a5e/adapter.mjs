/** @import { Adapter } from "../adapter.mjs" */

import { sheets } from "../sheets.mjs";
import { bonusesOf } from "./bonuses.mjs";
import { defenses } from "./defenses.mjs";
import { featuresOf } from "./features.mjs";
import { languageListOf, proficienciesOf } from "./proficiencies.mjs";
import { reservesOf } from "./reserves.mjs";
import { interceptRests, rests } from "./rests.mjs";
import { modifyRolls } from "./rolls.mjs";
import { skills } from "./skills.mjs";
import { tabs } from "./tab.mjs";
import { trial } from "./trial.mjs";
import { vehicles } from "./vehicles.mjs";

/** @type {Adapter} */
export const adapter = {
  ...sheets({
    reservesOf,
    proficienciesOf,
    bonusesOf,
    featuresOf,
    languageListOf,
    languagePath: "system.proficiencies.languages",
    readPaths: [
      ["system.skills.ath.minRoll"],
      ["system.skills.ath.expertiseDice"],
      ["system.traits.damageImmunities"],
    ],
    skill: { field: "proficient", step: 1 },
  }),
  // The system has no transformations.
  originalOf: (actor) => actor,
  currentShape: (actor) => actor,
  defenses,
  modifyRolls,
  interceptRests,
  rests,
  skills,
  vehicles,
  tabs,
  difficultTerrain: "difficultTerrain",
  trial,
};
