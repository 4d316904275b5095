/** What the two systems share about ability scores, skills and mastery. */

/** @import { LiveActor, SheetChange, Writes } from "./adapter.mjs" */
/** @import {Substitution} from "#wire" */
import { proficiencyLevels, skillKey } from "./keys.mjs";
import { count } from "./reserves.mjs";
import { expected } from "./wrap.mjs";

/**
 * @typedef {Record<string, {name: string, ability: string}>} SkillList
 * @typedef {{label: string, value: number, substitutions: Substitution[]}} Mastery
 *   `value` is what to add to the system's own total.
 * @typedef {(actor: LiveActor, skill: string | null, tool: string | null) => Mastery | undefined} MasteryOf
 *
 * @typedef {object} SystemSkills
 * @property {(masteryOf: MasteryOf) => void} applyMastery
 *   Has native skill and tool rolls take mastery, and the figures that sheets print for them. Call
 *   once, in `setup`, on every client, and reset an actor whose mastery changes.
 * @property {(skills: SkillList) => string[]} [list]
 *   Adds skills to the system's own list, and returns our keys for those that it had. Call in `init`.
 */

/**
 * A proficiency that the system cannot store, such as one in a skill that it does not list, is kept
 * in a flag. It still counts if the system comes to list the skill, as when Honor is switched on.
 *
 * @param {[string, number][]} listed The system's own multipliers, by our keys.
 * @param {LiveActor["flags"]} flags
 */
export function withUnlisted(listed, flags) {
  const own = proficiencyLevels(listed);
  const kept = Object.entries(proficiencyLevels(Object.entries(flags.companion?.skills ?? {})));
  const unlisted = kept.filter(([key, value]) => skillKey(key) === key && value > (own[key] ?? 0));
  return {
    skills: { ...own, ...Object.fromEntries(unlisted) },
    unlisted_skills: Object.fromEntries(unlisted.map(([key]) => [key, own[key] ?? 0])),
  };
}

/**
 * @param {LiveActor} actor
 * @param {string} key Ours.
 * @param {string} field The one that stores a skill's multiplier.
 * @returns {number} The multiplier without what effects and features add.
 */
function storedSkill({ _source, flags, system }, key, field) {
  const native = Object.keys(system.skills).find((id) => skillKey(id) === key);
  const places = [
    native && _source.system.skills?.[native]?.[field],
    flags.companion?.skills?.[key],
  ];
  return Math.min(2, Math.max(...places.map((multiplier) => count(multiplier * 2) / 2)));
}

/**
 * The stored multiplier of each skill that the sheet shows otherwise.
 *
 * @param {LiveActor} actor
 * @param {Record<string, number>} shown
 * @param {string} field
 */
export function storedSkills(actor, shown, field) {
  const stored = Object.keys(shown).map(
    (key) => /** @type {const} */ ([key, storedSkill(actor, key, field)]),
  );
  return Object.fromEntries(stored.filter(([key, multiplier]) => multiplier !== shown[key]));
}

/**
 * The part of each score that effects add, and so is not stored.
 *
 * @param {LiveActor} actor
 * @param {Record<string, number>} scores
 */
export function abilityBonuses(actor, scores) {
  const bonuses = Object.entries(scores).map(([key, score]) => {
    const stored = storedScore(actor, key, score);
    return [key, Math.max(-100, Math.min(100, Math.round(score - stored)))];
  });
  return Object.fromEntries(bonuses.filter(([, bonus]) => bonus));
}

/**
 * An ability that was switched on after the actor was made has no stored score, and starts at 10.
 *
 * @param {LiveActor} actor
 * @param {string} key
 * @param {number} score With effects.
 * @returns {number}
 */
function storedScore(actor, key, score) {
  const isAffected = foundry.utils.hasProperty(actor.overrides, `system.abilities.${key}.value`);
  return actor._source.system.abilities?.[key]?.value ?? (isAffected ? 10 : score);
}

/**
 * Adds the ability scores and skills of a change to its other writes.
 *
 * @param {Writes} writes
 * @param {LiveActor} actor
 * @param {SheetChange} change
 * @param {{field: string, step: number}} skills
 *   The field that stores a multiplier, and the finest that it can hold.
 */
export function withScores(writes, actor, change, { field, step }) {
  const { actor: update, changed } = writes;
  for (const [key, amount] of Object.entries(change.abilities ?? {})) {
    if (!amount || !(key in actor.system.abilities)) continue;
    const stored = storedScore(actor, key, actor.system.abilities[key].value);
    const next = Math.max(0, stored + amount);
    update[`system.abilities.${key}.value`] = next;
    changed.abilities = { ...changed.abilities, [key]: next - stored };
  }
  for (const [key, amount] of Object.entries(change.skills ?? {})) {
    const before = storedSkill(actor, key, field);
    const wanted = Math.max(0, Math.min(2, before + amount));
    const native = Object.keys(actor.system.skills).find((id) => skillKey(id) === key);
    const held = native ? wanted - (wanted % step) : 0;
    if (native) update[`system.skills.${native}.${field}`] = held;
    // An added skill is not stored until now, and dnd5e would give it Dexterity.
    if (native && !actor._source.system.skills?.[native]) {
      update[`system.skills.${native}.ability`] = actor.system.skills[native].ability;
    }
    if (held < wanted || key in (actor.flags.companion?.skills ?? {})) {
      update[`flags.companion.skills.${key}`] = held < wanted ? wanted : 0;
    }
    changed.skills = { ...changed.skills, [key]: wanted - before };
  }
  return writes;
}

/**
 * Adds to the figures that a sheet prints for a skill or a tool. No roll is made from them.
 *
 * @param {any} entry
 * @param {string[]} figures
 * @param {number} [amount]
 */
export function raise(entry, figures, amount) {
  if (!amount) return;
  for (const figure of figures) {
    if (typeof expected(entry, figure) === "number") entry[figure] += amount;
  }
}

/**
 * Substitutes on each die of a rolled d20, and only then chooses between them. The systems choose
 * first, which would keep a 6 over a 5 that counts as 8.
 *
 * @param {object} d20
 * @param {{result: number, count?: number, active?: boolean, discarded?: boolean}[]} d20.results
 * @param {string[]} d20.modifiers Disadvantage is `kl` or `dis`, by system and release.
 * @param {Substitution} substitution
 */
export function substitute({ results, modifiers }, { up_to, counts_as }) {
  const lowest = modifiers.some((modifier) => /^(kl|dis)/.test(modifier));
  const dice = results.filter(({ active, discarded }) => active || discarded);
  /** @param {(typeof dice)[number]} die */
  const counted = (die) => die.count ?? die.result;
  for (const die of dice) if (die.result <= up_to) die.count = Math.max(counted(die), counts_as);
  const wanted = (lowest ? Math.min : Math.max)(...dice.map(counted));
  const kept = dice.find((die) => counted(die) === wanted);
  for (const die of dice) Object.assign(die, { active: die === kept, discarded: die !== kept });
}
