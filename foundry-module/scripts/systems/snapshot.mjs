/** @import { Bonus, LiveActor, Sheet } from "./adapter.mjs" */
/** @import { Reserves, Tally } from "./reserves.mjs" */
/** @import { FoundBonus } from "./bonuses.mjs" */
import { uncounted } from "./bonuses.mjs";
import { facesIn } from "./formulas.mjs";
import { goldOf } from "./purse.mjs";
import { count } from "./reserves.mjs";
import { abilityBonuses } from "./skills.mjs";

/** @typedef {Pick<Sheet, "skills" | "unlisted_skills" | "tools" | "tool_names" | "kits" | "jack_of_all_trades" | "remarkable_athlete" | "languages">} Proficiencies */

const ABILITIES = /** @type {const} */ (["str", "dex", "con", "int", "wis", "cha", "hon"]);
const HIGHEST_SCORE = 100;
const MOST_FACES = 100;
const MOST_BONUSES = 500;
const MOST_BONUS_FACES = 400;
const LONGEST_NAME = 200;

/**
 * Puts what a system read into the service's form. Players can type anything into a sheet, and one
 * odd value must not get the whole character refused, so each is brought within bounds.
 *
 * @param {LiveActor} actor Both systems keep scores, proficiency and coins at the same paths.
 * @param {Reserves} reserves
 * @param {Proficiencies} proficiencies
 * @param {FoundBonus[]} bonuses
 * @returns {Sheet}
 */
export function snapshot(actor, reserves, proficiencies, bonuses) {
  const { abilities, attributes } = actor.system;
  const { hp, hitDice, pools, tracks, supply = [], unhandled } = reserves;
  const { counted, left } = sortBonuses(bonuses);
  const scores = Object.fromEntries(
    ABILITIES.filter((key) => key in abilities).map((key) => [
      key,
      count(abilities[key].value, HIGHEST_SCORE),
    ]),
  );
  return {
    name: shortened(actor.name),
    proficiency_bonus: count(attributes.prof, HIGHEST_SCORE),
    abilities: scores,
    ability_bonuses: abilityBonuses(actor, scores),
    hp: {
      value: count(hp.value, hp.max),
      max: hp.max,
      temp: hp.temp,
      raised: hp.raised,
    },
    hit_dice: hitDice
      .filter(({ faces, max }) => faces > 0 && faces <= MOST_FACES && max > 0)
      .map(({ key, faces, value, max }) => ({ key, faces, value: count(value, max), max })),
    pools: pools.map(({ path, item, countsSpent, mayBeUnset, name, ...pool }) => ({
      ...pool,
      ...(name && { name: shortened(name) }),
      value: count(pool.value, pool.max),
    })),
    hit_die_heals_at_least: reserves.leastHealing,
    system_rolls: reserves.systemRolls,
    tracks: byKey(tracks),
    supply: byKey(supply),
    appetite: reserves.appetite,
    ...proficiencies,
    bonuses: counted.map(({ label, ...bonus }) => ({
      ...bonus,
      ...(label && { label: shortened(label) }),
    })),
    gold: goldOf(actor),
    unhandled: [...new Set(unhandled.map(shortened))],
    uncounted: [...new Set(left.map(shortened))],
  };
}

/**
 * The service counts exact odds, so it takes only so many bonus dice.
 *
 * @param {FoundBonus[]} bonuses
 */
function sortBonuses(bonuses) {
  const counted = [];
  const left = [];
  let room = MOST_BONUS_FACES;
  for (const bonus of bonuses) {
    if ("uncounted" in bonus) left.push(bonus.uncounted);
    else if (!isRolledHere(bonus)) continue;
    else if (facesIn(bonus.formula) > room || counted.length === MOST_BONUSES) {
      left.push(uncounted(bonus).uncounted);
    } else {
      room -= facesIn(bonus.formula);
      counted.push(bonus);
    }
  }
  return { counted, left };
}

/**
 * The service never rolls an ability that it does not know, such as Sanity.
 *
 * @param {Bonus} bonus
 * @returns {bonus is Bonus & {ability?: (typeof ABILITIES)[number]}}
 */
const isRolledHere = (bonus) => !bonus.ability || ABILITIES.some((key) => key === bonus.ability);

/** @param {Tally[]} tallies */
const byKey = (tallies) =>
  Object.fromEntries(tallies.map(({ key, value, max }) => [key, count(value, max)]));

/**
 * Cuts between characters, since half of a surrogate pair is not valid text.
 *
 * @param {string} name
 */
export function shortened(name) {
  return [...name].slice(0, LONGEST_NAME).join("").toWellFormed();
}
