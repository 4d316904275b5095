// Source: `transformInto` and `revertOriginalForm` in documents/actor/actor.mjs, and the presets in
// config.mjs, at 5.3.3. Only linked actors are modelled, and no temporary hit points, merged
// skills or token looks. Every effect is kept, as both presets keep one that has no origin.
const PRESETS = {
  wildshape: {
    keep: ["class", "feats", "hp", "languages", "mental", "tempHP", "type"],
    spellLists: ["subclass:moon"],
  },
  polymorph: { keep: ["hp", "type"] },
};

const MENTAL = ["int", "wis", "cha"];

const moveTokens = (from, to) =>
  canvas.scene?.updateEmbeddedDocuments(
    "Token",
    from.getActiveTokens(true, true).map(({ id }) => ({ _id: id, actorId: to.id })),
  );

export async function transformInto(actor, source, { preset }) {
  const { keep, spellLists = [] } = PRESETS[preset];
  if (actor.isToken) throw new Error("The stand-in does not transform unlinked tokens.");
  const own = actor.toObject();
  const { name, system, items } = source.toObject();
  const keeps = (what) => keep.includes(what);

  for (const field of ["resources", "currency", "bonuses"]) delete system[field];
  const { exhaustion, inspiration, hp } = own.system.attributes;
  system.attributes = { ...system.attributes, exhaustion, inspiration };
  system.spells = own.system.spells;
  if (keeps("hp")) system.attributes.hp = { ...hp, max: actor.system.attributes.hp.max };
  if (keeps("languages")) {
    system.traits = { ...system.traits, languages: own.system.traits?.languages };
  }
  if (keeps("mental")) for (const key of MENTAL) system.abilities[key] = own.system.abilities[key];
  const kept = own.items.filter(({ type }) => {
    if (["class", "subclass"].includes(type)) return keeps("class") || keeps("hp");
    return keeps({ feat: "feats", spell: "spells", race: "type" }[type] ?? "items");
  });

  const before = own.flags.dnd5e ?? {};
  const dnd5e = {
    ...before,
    transformOptions: { keep, spellLists },
    originalActor: (before.isPolymorphed && before.originalActor) || actor.id,
    isPolymorphed: true,
    previousActorIds: [...(before.previousActorIds ?? []), actor.id],
  };
  const data = {
    type: own.type,
    name: `${own.name} (${name})`,
    system,
    items: [...items, ...kept],
    effects: own.effects,
    ownership: own.ownership,
    flags: { ...own.flags, dnd5e },
  };
  // The system copies favorites by item id, so it counts on the items keeping theirs.
  const shape = await Actor.implementation.create(data, { keepEmbeddedIds: true });
  await moveTokens(actor, shape);
}

export async function revertOriginalForm(shape) {
  const { isPolymorphed, originalActor, previousActorIds, transformOptions } = shape.flags.dnd5e;
  if (!isPolymorphed) return undefined;
  const original = game.actors.get(originalActor);
  const { value, temp } = shape.system.attributes.hp;
  const keeps = (what) => transformOptions.keep.includes(what);
  const casts = keeps("spells") || transformOptions.spellLists.length;
  const slots = Object.entries(shape.system.spells).filter(([, { max }]) => max && casts);
  const update = {
    ...(keeps("hp") && { "system.attributes.hp.value": value }),
    ...(keeps("tempHP") && { "system.attributes.hp.temp": temp }),
    ...Object.fromEntries(slots.map(([key, slot]) => [`system.spells.${key}.value`, slot.value])),
  };
  await moveTokens(shape, original);

  const shapes = [...previousActorIds.filter((id) => id !== original.id), shape.id];
  if (game.user.isGM) await Actor.implementation.deleteDocuments(shapes);
  else {
    // A player cannot delete an actor. The system deletes these two flags, and `originalActor` stays.
    const cleared = { isPolymorphed: null, previousActorIds: null };
    await Actor.implementation.updateDocuments(
      shapes.map((_id) => ({ _id, "flags.dnd5e": cleared })),
    );
  }
  if (Object.keys(update).length) await original.update(update);
  return original;
}
