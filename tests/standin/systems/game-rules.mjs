// Tables that both games take from the System Reference Document.
export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"];

export const SKILLS = {
  acr: ["Acrobatics", "dex"],
  ani: ["Animal Handling", "wis"],
  arc: ["Arcana", "int"],
  ath: ["Athletics", "str"],
  dec: ["Deception", "cha"],
  his: ["History", "int"],
  ins: ["Insight", "wis"],
  itm: ["Intimidation", "cha"],
  inv: ["Investigation", "int"],
  med: ["Medicine", "wis"],
  nat: ["Nature", "int"],
  prc: ["Perception", "wis"],
  prf: ["Performance", "cha"],
  per: ["Persuasion", "cha"],
  rel: ["Religion", "int"],
  slt: ["Sleight of Hand", "dex"],
  ste: ["Stealth", "dex"],
  sur: ["Survival", "wis"],
};

export const SPELL_LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** For each caster level from 1, a digit for each spell level. */
const SLOTS = `2 3 42 43 432 433 4331 4332 43331 43332 433321 433321 4333211 4333211 43332111
  43332111 433321111 433331111 433332111 433332211`.split(/\s+/);

export const slotsAt = (casterLevel, spellLevel) =>
  Number(SLOTS[casterLevel - 1]?.[spellLevel - 1] ?? 0);

export const modifierOf = (score) => Math.floor((score - 10) / 2);

export const proficiencyAt = (level) => Math.floor((level + 7) / 4);
