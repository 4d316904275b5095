/** @import { LiveActor } from "../adapter.mjs" */
/** @import { MasteryOf, SkillList, SystemSkills } from "../skills.mjs" */
import { skillKey } from "../keys.mjs";
import { formulaTerm, modifiersFor } from "../modifiers.mjs";
import { raise, substitute } from "../skills.mjs";
import { actorPrototype, expected, wrap } from "../wrap.mjs";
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
  printMastery(masteryOf);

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

  const modifiers = expected(CONFIG.Dice, "BasicDie")?.MODIFIERS;
  if (!modifiers) return;
  /** @this {any} @param {string} modifier */
  modifiers[MODIFIER] = function (modifier) {
    const [up_to, counts_as] = modifier.slice(MODIFIER.length).split("=").map(Number);
    substitute(this, { up_to, counts_as });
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

/** @param {MasteryOf} masteryOf */
function printMastery(masteryOf) {
  /** @param {LiveActor} actor @param {1 | -1} sign */
  function print(actor, sign) {
    const { skills = {}, tools = {} } = actor.system;
    /** @param {string | null} skill @param {string | null} tool */
    const amount = (skill, tool) => sign * (masteryOf(actor, skill, tool)?.value ?? 0);
    for (const id in skills) raise(skills[id], ["total", "passive"], amount(skillKey(id), null));
    for (const id in tools) raise(tools[id], ["total"], amount(null, toolKey(id)));
  }

  wrap(actorPrototype(), "prepareData", (actor, prepare) => {
    // A transformed actor's rolls are brought up to its original's totals, and mastery comes on top.
    const id = actor.flags.dnd5e?.originalActor;
    const original = id && game.actors?.get(id);
    if (original) print(original, -1);
    prepare();
    if (original) print(original, 1);
    print(actor, 1);
  });
}
