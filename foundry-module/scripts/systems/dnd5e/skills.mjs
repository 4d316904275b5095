/** @import { MasteryOf, SkillList, SystemSkills } from "../skills.mjs" */
import { skillKey } from "../keys.mjs";
import { formulaTerm, modifiersFor } from "../modifiers.mjs";
import { substitute } from "../skills.mjs";
import { toolKey } from "./proficiencies.mjs";

/** A die modifier of our own: `sub5=8` has a 5 or lower count as 8. */
const MODIFIER = "sub";

/** @type {SystemSkills} */
export const skills = { applyMastery, list };

/** @param {SkillList} added */
function list(added) {
  const { abilities, skills: listed } = CONFIG.DND5E;
  const native = Object.keys(listed).map(skillKey);
  for (const [key, { name, ability }] of Object.entries(added)) {
    // With Honor switched off, the system could not roll Presentation.
    if (native.includes(key) || !(ability in abilities)) continue;
    listed[key] = { label: name, ability, fullKey: key.replaceAll("_", "") };
  }
  return native;
}

/** @param {MasteryOf} masteryOf */
function applyMastery(masteryOf) {
  /** @param {any} process */
  const masteryIn = ({ hookNames, subject, skill, tool }) =>
    hookNames.includes("skill") || hookNames.includes("tool")
      ? masteryOf(subject, skill ? skillKey(skill) : null, tool ? toolKey(tool) : null)
      : undefined;

  Hooks.on("dnd5e.preRollD20Test", (process) => {
    const mastery = masteryIn(process);
    if (!mastery?.value) return;
    const terms = modifiersFor([{ ...mastery, skill: null }]).map(formulaTerm);
    for (const roll of process.rolls) roll.parts = [...(roll.parts ?? []), ...terms];
  });

  const modifiers = /** @type {any} */ (CONFIG.Dice).BasicDie?.MODIFIERS;
  if (!modifiers) return;
  /** @this {any} @param {string} modifier */
  modifiers[MODIFIER] = function (modifier) {
    const [up_to, counts_as] = modifier.slice(MODIFIER.length).split("=").map(Number);
    const lowest = this.options.advantageMode < 0;
    substitute(this.results, { up_to, counts_as }, lowest);
  };

  // By now the dialog has closed, so ours comes after the system's own modifiers.
  Hooks.on("dnd5e.postD20TestRollConfiguration", (rolls, process) => {
    const substitutions = masteryIn(process)?.substitutions ?? [];
    for (const roll of substitutions.length ? rolls : []) {
      const added = substitutions.map((each) => `${MODIFIER}${each.up_to}=${each.counts_as}`);
      roll.d20.modifiers.push(...added);
      roll.resetFormula();
    }
  });
}
