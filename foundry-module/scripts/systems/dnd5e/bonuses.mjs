/** @import { Bonus, LiveActor } from "../adapter.mjs" */
/** @import { FoundBonus } from "../bonuses.mjs" */
import { dieRules, luckRules, plainBonuses } from "../bonuses.mjs";
import { skillKey } from "../keys.mjs";
import { effectRulesOf } from "./effect-rules.mjs";
import { toolKey } from "./proficiencies.mjs";

/**
 * What `Actor5e#_buildSkillToolConfig` adds to a check, apart from the modifier and proficiency.
 * Version 6 moved each bonus, and warns about reading the old place, so the new one is tried first.
 *
 * @param {LiveActor} actor
 * @returns {FoundBonus[]}
 */
export function bonusesOf(actor) {
  const { abilities, rolls, skills, tools } = actor.system;
  const data = actor.getRollData();
  /** @param {"check" | "skill" | "tool" | "save"} kind */
  const onEvery = (kind) =>
    rolls ? rolls.ability?.[kind]?.bonus : actor.system.bonuses.abilities[kind];
  /** @param {any} entry @param {any} roll */
  const onOne = (entry, roll) => roll?.bonus ?? entry.bonuses?.check;
  const exhaustion = {
    formula: exhaustionPenalty(actor, data),
    label: CONFIG.DND5E.conditionTypes.exhaustion.name,
  };

  const added = plainBonuses(
    [
      { formula: onEvery("check") },
      { formula: onEvery("skill"), skill: "*" },
      { formula: onEvery("tool"), tool: "*" },
      ...Object.entries(abilities).map(([ability, entry]) => ({
        formula: onOne(entry, entry.check?.roll),
        ability,
      })),
      ...Object.entries(skills).map(([id, entry]) => ({
        formula: onOne(entry, entry.roll),
        skill: skillKey(id),
      })),
      ...Object.entries(tools).map(([id, entry]) => ({
        formula: onOne(entry, entry.roll),
        tool: toolKey(id),
      })),
      exhaustion,
      ...[{ formula: onEvery("save") }, ...honorSave(actor), exhaustion].map((bonus) => ({
        ...bonus,
        save: true,
      })),
    ],
    data,
  );
  return [...added, ...rulesForTheDie(actor), ...effectRulesOf(actor, data)];
}

/** @param {LiveActor} actor */
function honorSave({
  system: {
    abilities: { hon },
    attributes,
  },
}) {
  if (!hon) return [];
  return [
    { formula: Math.floor(hon.proficient * attributes.prof) },
    { formula: hon.save?.roll?.bonus ?? hon.bonuses?.save },
  ];
}

/**
 * Reliable Talent, Halfling Luck, and what effects do to the d20 itself.
 *
 * @param {LiveActor} actor
 * @returns {Bonus[]}
 */
function rulesForTheDie({ flags, system: { abilities, rolls, skills, tools } }) {
  return [
    ...dieRules(rolls?.ability?.check, {}),
    ...dieRules(rolls?.ability?.skill, { skill: "*" }),
    ...dieRules(rolls?.ability?.tool, { tool: "*" }),
    ...dieRules(rolls?.ability?.save, { save: true }),
    ...dieRules({ min: flags.dnd5e?.reliableTalent ? 10 : null }, { if_proficient: true }),
    ...luckRules(flags.dnd5e?.halflingLucky),
    ...Object.entries(abilities).flatMap(([ability, { check }]) =>
      dieRules(check?.roll, { ability }),
    ),
    ...dieRules(abilities.hon?.save?.roll, { save: true }),
    ...Object.entries(skills).flatMap(([id, { roll }]) => dieRules(roll, { skill: skillKey(id) })),
    ...Object.entries(tools).flatMap(([id, { roll }]) => dieRules(roll, { tool: toolKey(id) })),
  ];
}

/**
 * The system knows whether its edition, or an immunity, spares the actor.
 *
 * @param {LiveActor} actor
 * @param {Record<string, unknown>} data Gains the values that the formula names.
 */
function exhaustionPenalty(actor, data) {
  /** @type {string[]} */
  const parts = [];
  if ("addConditionRollReduction" in actor) actor.addConditionRollReduction(parts, data);
  else actor.addRollExhaustion(parts, data);
  return parts.join(" + ");
}
