import { BELOW } from "../driving/tokens.mjs";
import { overwritten } from "./adoption.mjs";
import { tokensOf } from "./token-size.mjs";

/**
 * An actor's tokens, if they all stand for one vehicle: they are alike, and no scene has two.
 *
 * @param {Actor} actor
 */
export function tokensOfOne(actor) {
  const tokens = tokensOf(actor);
  const scenes = new Set(tokens.map(({ parent }) => parent));
  const states = new Set(tokens.map((each) => JSON.stringify([each.name, stateOf(each.actor)])));
  return scenes.size === tokens.length && states.size === 1 ? tokens : [];
}

/**
 * Makes an actor and the vehicle on the map one and the same. What happened to the token counts.
 *
 * @param {Actor} actor
 * @returns {Promise<import("./adoption.mjs").Overwritten>} What the tokens were.
 */
export async function linkTokens(actor) {
  const tokens = tokensOfOne(actor);
  const [own, theirs] = [actor, tokens[0]?.actor ?? actor].map(stateOf);
  if (JSON.stringify(own) !== JSON.stringify(theirs)) {
    await actor.update({ system: foundry.utils.diffObject(own.system, theirs.system) });
    for (const [kind, key] of [
      ["Item", "items"],
      ["ActiveEffect", "effects"],
    ]) {
      await replaceEmbedded(actor, kind, own[key], theirs[key]);
    }
  }
  const update = { actorLink: true, sort: BELOW };
  const were = tokens.flatMap((token) => overwritten(token, Object.keys(update)));
  for (const token of tokens) await token.update(update);
  return were;
}

/** @type {(actor: any) => Record<string, any>} */
function stateOf(actor) {
  const { system, items, effects } = actor.toObject();
  return { system, items, effects };
}

/** @type {(actor: any, kind: string, had: any[], wanted: any[]) => Promise<void>} */
async function replaceEmbedded(actor, kind, had, wanted) {
  const gone = new Set(had.map(({ _id }) => _id));
  const { kept, added } = Object.groupBy(wanted, ({ _id }) =>
    gone.delete(_id) ? "kept" : "added",
  );
  if (added) await actor.createEmbeddedDocuments(kind, added, { keepId: true });
  if (kept) await actor.updateEmbeddedDocuments(kind, kept);
  if (gone.size) await actor.deleteEmbeddedDocuments(kind, [...gone]);
}
