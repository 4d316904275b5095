/** @import {Dossier} from "#wire" */
/** @import {Context} from "../context.mjs" */

/**
 * @typedef {object} Choice
 * @property {Dossier} [chosen]  If it has been removed, as it was last seen.
 * @property {boolean} isRemoved
 */

/**
 * The organization in front of the user. Another may come to be first by name, or this one may be
 * removed, and neither must put a different one under the GM's hand.
 * @param {Context} context
 * @returns {Choice}
 */
export function choiceIn({ view, isGm, recall, remember }) {
  const known = view.campaign.organizations?.known ?? [];
  const id = recall("organization", "");
  const seen = recall("seen", /** @type {Dossier | null} */ (null));
  const found = known.find((each) => each.id === id);
  const isMissing = isGm && view.campaign.organizations && !found;
  if (isMissing && seen?.id === id) return { chosen: seen, isRemoved: true };
  const chosen = found ?? known[0];
  if (chosen && chosen !== seen) remember("seen", chosen);
  if (chosen && chosen.id !== id) remember("organization", chosen.id);
  return { chosen, isRemoved: false };
}
