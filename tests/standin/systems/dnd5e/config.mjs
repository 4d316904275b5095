// Source: config.mjs, after its labels are localized, with Honor and Sanity switched off.
import { strict } from "/standin/strict.mjs";
import { ABILITIES, SKILLS } from "../game-rules.mjs";
import { forEachKey } from "../records.mjs";

const named = (keys) => forEachKey(keys.split(" "), (key) => key);

export const DND5E = strict("CONFIG.DND5E", {
  abilities: forEachKey(ABILITIES, (key) => ({ label: key.toUpperCase() })),
  skills: forEachKey(Object.keys(SKILLS), (key) => ({
    label: SKILLS[key][0],
    ability: SKILLS[key][1],
  })),
  tools: {},
  toolProficiencies: {},
  conditionTypes: { exhaustion: { name: "Exhaustion", levels: 6, reduction: { rolls: 2 } } },
  languages: {
    standard: {
      label: "Standard Languages",
      selectable: false,
      children: named("common draconic dwarvish elvish giant gnomish goblin halfling orc sign"),
    },
    exotic: {
      label: "Rare Languages",
      selectable: false,
      children: {
        ...named("aarakocra abyssal cant celestial deep druidic gith gnoll infernal"),
        primordial: { label: "Primordial", children: named("aquan auran ignan terran") },
        ...named("sylvan undercommon"),
      },
    },
  },
  restTypes: {
    short: {
      label: "Short Rest",
      activationPeriods: ["shortRest"],
      recoverPeriods: ["sr"],
      recoverSpellSlotTypes: new Set(["pact"]),
    },
    long: {
      label: "Long Rest",
      newDay: true,
      exhaustionDelta: -1,
      activationPeriods: ["longRest"],
      recoverHitDice: true,
      recoverHitPoints: true,
      recoverPeriods: ["lr", "sr"],
      recoverSpellSlotTypes: new Set(["spell", "pact"]),
    },
  },
});
