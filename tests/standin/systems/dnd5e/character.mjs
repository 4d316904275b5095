// Source: data/actor/character.mjs, data/actor/templates/{attributes,common,creature}.mjs,
// data/spellcasting/spellcasting-model.mjs and documents/advancement/hit-points.mjs.
import { modifierOf, proficiencyAt, SKILLS, SPELL_LEVELS, slotsAt } from "../game-rules.mjs";
import { fillIn, fixedTotal, forEachKey } from "../records.mjs";
import { exhaustionOf } from "./exhaustion.mjs";
import { prepareProficiencies } from "./proficiency.mjs";
import { scalesOf } from "./roll-data.mjs";

export const STORED = [
  "abilities.\\w+.(value|proficient|bonuses.(check|save))",
  "attributes.(exhaustion|inspiration|death.(success|failure)|hp.(value|max|temp|tempmax))",
  "bonuses.abilities.(check|save|skill)",
  "currency.(pp|gp|ep|sp|cp)",
  "resources.(primary|secondary|tertiary).(value|max|sr|lr|label)",
  "(skills|tools).\\w+.(value|ability|bonuses.check|roll.(min|mode))",
  "spells.(spell[1-9]|pact).(value|override)",
  "traits.languages.(value|custom)",
];

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export function prepareBase({ system, itemTypes }) {
  const { abilities, skills } = CONFIG.DND5E;
  const roll = { min: null, mode: 0 };
  const trained = (ability) => ({ value: 0, ability, bonuses: { check: "" }, roll });
  const slotKeys = [...SPELL_LEVELS.map((level) => `spell${level}`), "pact"];
  // A real record is whole for the system's own skills. One that a module added is stored only once
  // it is written to, and what that write leaves out is the schema's (templates/creature.mjs).
  for (const [key, skill] of Object.entries(system.skills ?? {})) {
    if (!(key in SKILLS)) skill.ability ??= "dex";
  }
  fillIn(system, {
    abilities: forEachKey(Object.keys(abilities), () => ({
      value: 10,
      proficient: 0,
      bonuses: { check: "", save: "" },
      check: { roll },
    })),
    attributes: {
      death: { success: 0, failure: 0 },
      inspiration: false,
      exhaustion: 0,
      hp: { value: 0, max: null, temp: 0, tempmax: 0, bonuses: { level: "", overall: "" } },
    },
    bonuses: { abilities: { check: "", save: "", skill: "" } },
    currency: { pp: 0, gp: 0, ep: 0, sp: 0, cp: 0 },
    details: {},
    resources: forEachKey(["primary", "secondary", "tertiary"], () => ({
      value: 0,
      max: 0,
      sr: false,
      lr: false,
      label: "",
    })),
    skills: forEachKey(Object.keys(skills), (key) => trained(skills[key].ability)),
    spells: forEachKey(slotKeys, () => ({ value: 0, override: null })),
    tools: forEachKey(Object.keys(system.tools ?? {}), () => trained("int")),
    traits: { size: "med", di: { value: [] }, languages: { value: [], custom: "" } },
  });
  system.traits.languages.value = new Set(system.traits.languages.value);
  system.details.level = sum(itemTypes.class.map((item) => item.system.levels));
  system.attributes.prof = proficiencyAt(system.details.level);
}

export function prepareDerived(actor) {
  const { system } = actor;
  const classes = actor.itemTypes.class;
  system.attributes.exhaustion = exhaustionOf(actor);
  for (const ability of Object.values(system.abilities)) ability.mod = modifierOf(ability.value);
  prepareProficiencies(actor);
  system.scale = scalesOf(actor);
  system.attributes.hd = {
    value: sum(classes.map((item) => item.system.hd.value)),
    max: sum(classes.map((item) => item.system.hd.max)),
  };
  prepareHitPoints(system, classes, actor.getRollData());
  prepareSlots(system.spells, classes);
}

function prepareHitPoints({ abilities, attributes: { hp }, details }, classes, rollData) {
  const gains = classes.flatMap(({ advancements, system }) => {
    const faces = Number(system.hd.denomination.slice(1));
    const taken = advancements.find(({ type }) => type === "HitPoints")?.value ?? {};
    return Object.values(taken).map((gain) => ({ max: faces, avg: faces / 2 + 1 })[gain] ?? gain);
  });
  hp.max ??=
    sum(gains.map((gain) => Math.max(gain + abilities.con.mod, 1))) +
    fixedTotal(hp.bonuses.level, rollData) * details.level +
    fixedTotal(hp.bonuses.overall, rollData);
  hp.effectiveMax = Math.max(hp.max + (hp.tempmax ?? 0), 0);
  hp.value = Math.min(hp.value, hp.effectiveMax);
}

const PROGRESSIONS = {
  full: { divisor: 1, round: Math.floor },
  half: { divisor: 2, round: Math.ceil },
  third: { divisor: 3, round: Math.floor },
};

export function prepareSlots(spells, classes) {
  const casters = classes.filter((item) => item.spellcasting.progression in PROGRESSIONS);
  const casterLevel = sum(
    casters.map(({ spellcasting, system: { levels } }) => {
      const { divisor, round } = PROGRESSIONS[spellcasting.progression];
      const shared = round(levels / divisor);
      return shared && casters.length === 1 ? Math.ceil(levels / divisor) : shared;
    }),
  );
  for (const level of SPELL_LEVELS) {
    const slot = spells[`spell${level}`];
    const max = slot.override ?? slotsAt(casterLevel, level);
    Object.assign(slot, { type: "spell", label: `Level ${level}`, level, max });
  }

  const warlocks = classes.filter((item) => item.spellcasting.progression === "pact");
  const pactLevel = sum(warlocks.map((item) => item.system.levels));
  const { pact } = spells;
  Object.assign(pact, { type: "pact", label: "Pact Magic" });
  if (!pactLevel && !pact.override) return;
  pact.max = pact.override ?? [1, 2, 11, 17].filter((level) => level <= pactLevel).length;
  pact.level = Math.min(Math.ceil(pactLevel / 2), 5) || 1;
  pact.value = Math.min(pact.value, pact.max);
}
