const EFFECT_EDITS = /** @type {const} */ ([
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
]);
const PATIENCE_MS = 3000;

/**
 * dnd5e's exhaustion in force is an effect's, which the system edits after the actor's own update.
 * Until then the sheet shows the old level, and a second change would start from it.
 *
 * @param {Actor} actor
 * @param {Record<string, number>} values By path.
 * @returns {Promise<void>} Resolves when the sheet shows them, or it is plain that it will not.
 */
export async function caughtUp(actor, values) {
  const { getProperty } = foundry.utils;
  const shown = () =>
    Object.entries(values).every(([path, value]) => getProperty(actor, path) === value);
  if (shown()) return;

  const { promise, resolve } = Promise.withResolvers();
  const look = () => void (shown() && resolve(null));
  const timer = setTimeout(resolve, PATIENCE_MS);
  for (const hook of EFFECT_EDITS) Hooks.on(hook, look);
  await promise;
  for (const hook of EFFECT_EDITS) Hooks.off(hook, look);
  clearTimeout(timer);
}
