// Source: `prepareSkill` and `prepareTools` in data/actor/templates/creature.mjs,
// `calculateAbilityCheckProficiency` in common.mjs, and documents/actor/proficiency.mjs. Bonuses and
// advantage are left out of the printed figures.
const ATHLETIC = ["str", "dex", "con"];

export function proficiencyOf({ flags, system }, multiplier, ability, ofSkill) {
  const legacy = dnd5e.settings.rulesVersion === "legacy";
  const reached = multiplier < 1 && (legacy || ofSkill);
  const athlete = reached && legacy && flags.dnd5e?.remarkableAthlete && ATHLETIC.includes(ability);
  const held = athlete || (reached && flags.dnd5e?.jackOfAllTrades) ? 0.5 : multiplier;
  const flat = (athlete ? Math.ceil : Math.floor)(held * system.attributes.prof);
  return { multiplier: held, rounding: athlete ? "up" : "down", flat };
}

export function prepareProficiencies(actor) {
  const { abilities, skills, tools } = actor.system;
  for (const entries of [skills, tools]) {
    for (const entry of Object.values(entries)) {
      entry.effectValue = entry.value;
      entry.prof = proficiencyOf(actor, entry.value, entry.ability, entries === skills);
      entry.value = entry.prof.multiplier;
      entry.total = (abilities[entry.ability]?.mod ?? 0) + entry.prof.flat;
    }
  }
  for (const skill of Object.values(skills)) skill.passive = 10 + skill.total;
}
