// What `@` references in a formula can name. Source: getRollData in documents/actor/actor.mjs,
// data/actor/templates/creature.mjs and data/abstract/actor-data-model.mjs; and for scale values,
// documents/advancement/scale-value.mjs and data/advancement/scale-value.mjs. `@prof` is a plain
// number here, as it reads unless proficiency dice are switched on.

export function rollDataOf({ system, flags, name, itemTypes }) {
  const classes = {};
  const subclasses = {};
  for (const { identifier, subclass, system: own } of itemTypes.class) {
    classes[identifier] = { ...own, hitDice: own.hd.denomination, subclass: subclass?.system };
    if (subclass) subclasses[subclass.identifier] = { levels: own.levels };
  }
  return { ...system, prof: system.attributes?.prof ?? 0, classes, subclasses, flags, name };
}

/** A subclass goes by its class's level, and a species by the character's. */
export function scalesOf({ itemTypes, system }) {
  const holders = [
    ...itemTypes.class.flatMap((item) =>
      [item, item.subclass].filter(Boolean).map((each) => [each, item.system.levels]),
    ),
    ...itemTypes.race.map((item) => [item, system.details.level]),
  ];
  return Object.fromEntries(
    holders.map(([item, level]) => [item.identifier, scaleOf(item, level)]),
  );
}

/** A value whose first level is still to come is null. */
function scaleOf({ advancements }, reached) {
  const scales = advancements.filter(({ type }) => type === "ScaleValue");
  return Object.fromEntries(
    scales.map(({ title, configuration: { identifier, scale, type } }) => {
      const step = Object.entries(scale).findLast(([level]) => level <= reached)?.[1];
      const value = step && (type === "dice" ? dice(step) : step.value);
      return [identifier || title.toLowerCase().replaceAll(" ", "-"), value ?? null];
    }),
  );
}

function dice({ number, faces }) {
  return { number, faces, die: `d${faces}`, toString: () => `${number ?? ""}d${faces}` };
}
