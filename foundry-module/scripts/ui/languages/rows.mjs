/** @import {CharacterLanguages, LanguageRow} from "#wire" */
/** @import {Context} from "../context.mjs" */

/**
 * Every language as it stands for a character. The view holds only those that differ.
 * @param {Pick<Context, "view">} context
 * @param {CharacterLanguages} [linguist]
 * @returns {Record<string, LanguageRow>}
 */
export function rowsOf({ view }, linguist) {
  const known = Object.entries(view.campaign.languages?.known ?? {});
  return { ...Object.fromEntries(known.map(([key, { row }]) => [key, row])), ...linguist?.rows };
}
