/**
 * The game system's own word for something, so that we call it what the sheet calls it.
 *
 * @param {string} key
 * @param {Record<string, string>} [values]
 */
export function systemText(key, values = {}) {
  return /** @type {ReadyGame} */ (game).i18n.format(key, values);
}
