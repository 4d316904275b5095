/** Documents that exist only while the self-check runs. */

const MARK = { "flags.companion.scratch": true };

/** @param {any} document */
export const isScratch = (document) => document.flags.companion?.scratch === true;

/**
 * @param {"Actor" | "Scene" | "ChatMessage"} kind
 * @param {Record<string, unknown>} data
 * @param {object} [options]
 * @returns {Promise<any>}
 */
export async function createScratch(kind, data, options = {}) {
  const name = game.i18n.localize("COMPANION.foundry.self_check.title");
  const own = kind === "ChatMessage" ? { whisper: [game.user.id] } : { name };
  /** @type {any} */
  const { documentClass } = CONFIG[kind];
  const created = await documentClass.create(
    { ...structuredClone(data), ...own, ...MARK },
    options,
  );
  if (!created) throw new Error(game.i18n.localize("COMPANION.foundry.effect.cancelled"));
  return created;
}

/**
 * Also removes whatever a run that was cut short left behind.
 *
 * @returns {Promise<number>} How many could not be removed.
 */
export async function removeScratch() {
  const all = () => [...game.messages, ...game.scenes, ...game.actors].filter(isScratch);
  for (const document of all()) await document.delete();
  return all().length;
}
