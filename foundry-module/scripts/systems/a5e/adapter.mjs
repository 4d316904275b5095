/** @import { Adapter, LiveActor } from "../adapter.mjs" */
import { changeLanguages } from "../languages.mjs";
import { changePurse } from "../purse.mjs";
import { NO_RESERVES } from "../reserves.mjs";
import { withScores } from "../skills.mjs";
import { snapshot } from "../snapshot.mjs";
import { writesFor } from "../writes.mjs";
import { bonusesOf } from "./bonuses.mjs";
import { defenses } from "./defenses.mjs";
import { languageListOf, proficienciesOf } from "./proficiencies.mjs";
import { reservesOf } from "./reserves.mjs";
import { interceptRests } from "./rests.mjs";
import { modifyRolls } from "./rolls.mjs";
import { skills } from "./skills.mjs";
import { vehicles } from "./vehicles.mjs";

/** @param {LiveActor} actor */
const reservesIfAny = (actor) => (adapter.isCharacter(actor) ? reservesOf(actor) : NO_RESERVES);

/** @type {Adapter} */
export const adapter = {
  isCharacter: (actor) => actor.type === "character",
  isCreature: (actor) => ["character", "npc"].includes(actor.type),
  snapshot: (actor) =>
    snapshot(actor, reservesIfAny(actor), proficienciesOf(actor), bonusesOf(actor)),
  writesFor(actor, change) {
    const writes = withScores(writesFor(reservesIfAny(actor), change), actor, change, {
      held: proficienciesOf(actor).skills,
      field: "proficient",
      step: 1,
    });
    changePurse(writes, actor, change);
    changeLanguages(writes, () => languageListOf(actor), change);
    return writes;
  },
  defenses,
  modifyRolls,
  interceptRests,
  skills,
  vehicles,
};
