/** @import { LiveActor, RestRequests } from "../adapter.mjs" */

/** @param {RestRequests} rests */
export function interceptRests({ handles, request }) {
  /**
   * @param {LiveActor} actor
   * @param {"short" | "long"} kind
   * @returns {boolean} Whether the system's own rest goes ahead.
   */
  const beforeRest = (actor, kind) => {
    const ours = charactersIn(actor).filter((character) => handles(character));
    if (ours.length) request(ours, kind);
    return !ours.length;
  };
  Hooks.on("dnd5e.preShortRest", (actor) => beforeRest(actor, "short"));
  Hooks.on("dnd5e.preLongRest", (actor) => beforeRest(actor, "long"));
}

/**
 * @param {LiveActor} actor
 * @returns {LiveActor[]}
 */
function charactersIn(actor) {
  if (actor.type === "group") return actor.system.playerCharacters;
  return actor.type === "character" ? [actor] : [];
}
