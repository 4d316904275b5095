import { BELOW } from "../driving/tokens.mjs";
import { tokensOfOne } from "./actors.mjs";
import { stateOf } from "./adoption.mjs";
import { overwritten, takeOver } from "./overwriting.mjs";

/**
 * Makes an actor and the vehicle on the map one and the same. What happened to the token counts.
 *
 * @param {Actor} actor
 * @returns {Promise<import("./adoption.mjs").Overwritten>} What an undo puts back.
 */
export async function linkTokens(actor) {
  const tokens = tokensOfOne(actor);
  const [own, theirs] = [actor, tokens[0]?.actor ?? actor].map(stateOf);
  const taken = JSON.stringify(own) === JSON.stringify(theirs) ? [] : await takeOver(actor, theirs);
  const update = { actorLink: true, sort: BELOW };
  const were = tokens.flatMap((token) => overwritten(token, Object.keys(update)));
  for (const token of tokens) await token.update(update);
  return [...were, ...taken];
}
