/** @import { Adapter } from "../adapter.mjs" */
import { withScores } from "../skills.mjs";
import { snapshot } from "../snapshot.mjs";
import { writesFor } from "../writes.mjs";
import { bonusesOf } from "./bonuses.mjs";
import { defenses } from "./defenses.mjs";
import { proficienciesOf } from "./proficiencies.mjs";
import { reservesOf } from "./reserves.mjs";
import { interceptRests } from "./rests.mjs";
import { modifyRolls } from "./rolls.mjs";
import { skills } from "./skills.mjs";
import { vehicles } from "./vehicles.mjs";

/** @type {Adapter} */
export const adapter = {
  isCharacter: (actor) => actor.type === "character",
  snapshot: (actor) => snapshot(actor, reservesOf(actor), proficienciesOf(actor), bonusesOf(actor)),
  writesFor: (actor, change) =>
    withScores(writesFor(reservesOf(actor), change), actor, change, {
      held: proficienciesOf(actor).skills,
      field: "proficient",
      step: 1,
    }),
  defenses,
  modifyRolls,
  interceptRests,
  skills,
  vehicles,
};
