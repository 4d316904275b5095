// Source: documents/actor/character.ts, documents/item/class.ts, managers/HitDiceManager.ts and the
// caster tables in config.ts. With no grants, exertion's maximum is the stored one.
import { proficiencyAt, SPELL_LEVELS, slotsAt } from "../game-rules.mjs";
import { BaseActorA5e } from "./actor.mjs";

const MULTIPLIERS = { fullCaster: 1, halfCaster: 0.5, tertiaryCaster: 0.33 };
const WARLOCK_POINTS = [2, 4, 6, 8, 10, 11, 12, 13, 14, 17, 21, 22, 24, 25, 26, 27, 28, 29, 30, 31];

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export class CharacterActorA5E extends BaseActorA5e {
  get classes() {
    return Object.fromEntries(this.itemTypes.class.map((item) => [item.slug, item]));
  }

  prepareBaseData() {
    super.prepareBaseData();
    const classes = Object.values(this.classes);
    const automated = (flag) => this.getFlag("a5e", flag) ?? classes.length > 0;
    this.classAutomationFlags = {
      classes: automated("automateClasses"),
      hitDice: automated("automateHitDice"),
      hitPoints: automated("automateHitPoints"),
      spellResources: automated("automateSpellResources"),
    };
    const level = this.classAutomationFlags.classes
      ? sum(classes.map((item) => item.system.classLevels))
      : this.system.details.level;
    this.levels = { character: level };
    this.system.attributes.prof = Math.max(2, proficiencyAt(level));
  }

  prepareDerivedData() {
    super.prepareDerivedData();
    const { abilities, attributes, resources, spellResources } = this.system;
    const classes = Object.values(this.classes);
    const automated = this.classAutomationFlags;
    if (automated.hitDice) Object.assign(attributes.hitDice, hitDiceBySize(classes));
    if (automated.hitPoints) {
      const gained = sum(classes.flatMap((item) => Object.values(item.system.hp.levels)));
      attributes.hp.max =
        gained + abilities.con.check.mod * this.levels.character + attributes.hp.bonus;
    }
    prepareSpellResources(spellResources, automated.spellResources ? classes : []);
    const { classResources: stored, ...generic } = resources;
    this.system.resources = { ...generic, ...classResources(classes, stored) };
  }

  getRollData(item) {
    return { ...super.getRollData(item), level: this.levels.character };
  }
}

function hitDiceBySize(classes) {
  const bySize = {};
  for (const { hitDice } of classes) {
    const { current = 0, total = 0 } = bySize[`d${hitDice.size}`] ?? {};
    bySize[`d${hitDice.size}`] = {
      current: current + hitDice.current,
      total: total + hitDice.total,
    };
  }
  return bySize;
}

function prepareSpellResources({ points, slots }, classes) {
  const casters = classes.filter((item) => item.casterType in MULTIPLIERS);
  const round = casters.length === 1 ? Math.ceil : Math.floor;
  const casterLevel = sum(
    casters.map((item) => round(item.system.classLevels * MULTIPLIERS[item.casterType])),
  );
  for (const level of SPELL_LEVELS)
    slots[level].max = slots[level].override || slotsAt(casterLevel, level);
  const warlock = classes.find((item) => item.casterType === "warlockA5e");
  points.max = points.override || (warlock ? WARLOCK_POINTS[warlock.system.classLevels - 1] : 0);
}

function classResources(classes, stored) {
  return Object.fromEntries(
    classes.flatMap(({ system }) =>
      system.resources
        .filter(({ consumable, displayOnCore }) => consumable && displayOnCore)
        .map(({ slug, name, reference, recovery }) => {
          const max = reference[system.classLevels] ?? 0;
          return [slug, { label: name, value: stored[slug] ?? max, max, per: recovery }];
        }),
    ),
  );
}
