/** @import { Adapter, LiveActor } from "./adapter.mjs" */
/** @import { FoundBonus } from "./bonuses.mjs" */
/** @import { LanguageList } from "./languages.mjs" */
/** @import { Reserves } from "./reserves.mjs" */
/** @import { Proficiencies } from "./snapshot.mjs" */

import { keepDeathSaves } from "./body.mjs";
import { changeInspiration, featuresIn, INSPIRATION_PATH } from "./features.mjs";
import { changeLanguages } from "./languages.mjs";
import { avoiding, holds, missingPlaces } from "./paths.mjs";
import { changePurse } from "./purse.mjs";
import { storedSkills, withScores } from "./skills.mjs";
import { snapshot } from "./snapshot.mjs";
import { unaffectedReserves } from "./stored.mjs";
import { writesFor } from "./writes.mjs";

/**
 * @typedef {object} SystemSheet How one system's sheet is read.
 * @property {(actor: LiveActor) => Reserves} reservesOf
 * @property {(actor: LiveActor) => Proficiencies} proficienciesOf
 * @property {(actor: LiveActor) => FoundBonus[]} bonusesOf
 * @property {(actor: LiveActor) => LanguageList} languageListOf
 * @property {(actor: LiveActor) => import("./features.mjs").FoundFeatures} featuresOf
 * @property {string} languagePath
 * @property {string[][]} readPaths Fields that numbers are read from, each at any of its places.
 * @property {{field: string, step: number}} skill Where a multiplier is, and the finest it holds.
 */

/** @param {LiveActor} actor A system with no type for vehicles has NPCs stand for them. */
const isVehicle = (actor) => Boolean(actor.flags.companion?.figures);

/** @param {LiveActor} actor Neither system sets the status at the third failed death save. */
const isDead = ({ statuses, system: { attributes } }) =>
  statuses.has("dead") || (attributes.hp.value <= 0 && attributes.death.failure >= 3);

/**
 * The part of an adapter that reads and changes sheets.
 *
 * @param {SystemSheet} system
 * @returns {Pick<Adapter, "isCharacter" | "isCreature" | "snapshot" | "writesFor" | "missingPaths">}
 */
export function sheets(system) {
  const { proficienciesOf, bonusesOf, languageListOf, skill } = system;
  const paths = {
    skills: `system.skills.ath.${skill.field}`,
    languages: system.languagePath,
    inspiration: INSPIRATION_PATH,
  };
  /** @param {LiveActor} actor */
  const isCharacter = (actor) => actor.type === "character";
  /** @param {LiveActor} actor */
  const reservesOf = (actor) => unaffectedReserves(actor, system.reservesOf(actor));

  return {
    isCharacter,
    isCreature: (actor) => isCharacter(actor) || (actor.type === "npc" && !isVehicle(actor)),
    snapshot(actor) {
      const sheet = snapshot(actor, reservesOf(actor), proficienciesOf(actor), bonusesOf(actor));
      return {
        ...sheet,
        ...featuresIn(actor, system.featuresOf(actor)),
        dead: isDead(actor),
        stored_skills: storedSkills(actor, sheet.skills, skill.field),
      };
    },
    missingPaths: (actor) => [
      ...new Set(missingPlaces(actor, reservesOf(actor), paths).map(({ path }) => path)),
      ...system.readPaths
        .filter((places) => !places.some((path) => holds(actor, path)))
        .map(([path]) => path),
    ],
    writesFor(actor, wanted) {
      const reserves = reservesOf(actor);
      const change = avoiding(wanted, missingPlaces(actor, reserves, paths));
      const writes = withScores(writesFor(reserves, change), actor, change, skill);
      changeInspiration(writes, actor, change);
      changePurse(writes, actor, change);
      keepDeathSaves(writes, actor, change);
      changeLanguages(writes, () => languageListOf(actor), change);
      return writes;
    },
  };
}
