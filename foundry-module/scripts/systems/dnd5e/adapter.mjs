/** @import { Adapter } from "../adapter.mjs" */

import { sheets } from "../sheets.mjs";
import { bonusesOf } from "./bonuses.mjs";
import { defenses } from "./defenses.mjs";
import { featuresOf } from "./features.mjs";
import { languageListOf, proficienciesOf } from "./proficiencies.mjs";
import { reservesOf } from "./reserves.mjs";
import { interceptRests, rests } from "./rests.mjs";
import { modifyRolls } from "./rolls.mjs";
import { inEitherShape } from "./shapes.mjs";
import { skills } from "./skills.mjs";
import { tabs } from "./tab.mjs";
import { trial } from "./trial.mjs";
import { vehicles } from "./vehicles.mjs";

/** @type {Adapter} */
export const adapter = {
  ...inEitherShape(
    sheets({
      reservesOf,
      proficienciesOf,
      bonusesOf,
      featuresOf,
      languageListOf,
      languagePath: "system.traits.languages.value",
      readPaths: [
        ["system.bonuses.abilities.check", "system.rolls"],
        ["system.skills.ath.bonuses.check", "system.skills.ath.roll.bonus"],
        ["system.abilities.str.bonuses.check", "system.abilities.str.check.roll.bonus"],
        ["system.skills.ath.roll.mode"],
        ["system.abilities.str.check.roll.mode"],
        ["system.traits.di.value"],
      ],
      skill: { field: "value", step: 0.5 },
    }),
  ),
  // As in the system's own rests, or losing temporary hit points would test concentration.
  harmless: { isRest: true },
  defenses,
  modifyRolls,
  interceptRests,
  rests,
  skills,
  vehicles,
  tabs,
  difficultTerrain: "dnd5e.difficultTerrain",
  trial,
};
