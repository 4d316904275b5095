// Source: Actor5e#_onUpdateExhaustion and prepareExhaustionLevel in data/actor/templates/
// attributes.mjs. The level in force is an effect's, which follows the stored one a write later.
const ID = "dnd5eexhaustion0";

export const exhaustionOf = ({ effects }) => effects.get(ID)?.flags.dnd5e.exhaustionLevel ?? 0;

export async function followExhaustion(actor, changes) {
  const level = changes.system?.attributes?.exhaustion;
  if (level === undefined) return;
  const effect = actor.effects.get(ID);
  const flags = { dnd5e: { exhaustionLevel: level } };
  if (!level) await effect?.delete();
  else if (effect) await effect.update({ flags });
  else {
    const data = { _id: ID, name: "Exhaustion", statuses: ["exhaustion"], flags };
    await actor.createEmbeddedDocuments("ActiveEffect", [data], { keepId: true });
  }
}
