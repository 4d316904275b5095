// Source: `rollDeathSave` in dnd5e's documents/actor/actor.mjs and `preUpdateHP` in its
// data/actor/templates/attributes.mjs; `_preUpdate` in a5e's
// documents/actor/base.svelte.ts. Neither system marks a character as dead at the third failure.
const DEATH = "system.attributes.death";
const CLEARED = { [`${DEATH}.success`]: 0, [`${DEATH}.failure`]: 0 };

/** In both systems, rising from 0 hit points clears the death saves. */
export function clearDeathSavesOnHealing(actor, changes) {
  const { getProperty, setProperty } = foundry.utils;
  const rises = getProperty(changes, "system.attributes.hp.value") > 0;
  if (!rises || !(actor.system.attributes?.hp?.value <= 0)) return;
  for (const [path, value] of Object.entries(CLEARED)) setProperty(changes, path, value);
}

/** What a death save writes in dnd5e. A third success leaves the character stable, at 0. */
export function deathSaveUpdates({ success, failure }, total, natural) {
  if (total < 10) return { [`${DEATH}.failure`]: Math.min(failure + (natural === 1 ? 2 : 1), 3) };
  if (natural === 20) return { ...CLEARED, "system.attributes.hp.value": 1 };
  return success >= 2 ? CLEARED : { [`${DEATH}.success`]: success + 1 };
}
