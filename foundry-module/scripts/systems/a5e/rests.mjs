/** @import { LiveActor, RestRequests } from "../adapter.mjs" */

import { actorPrototype, wrap } from "../wrap.mjs";
import { systemText } from "./system-text.mjs";

/** @param {RestRequests} rests */
export function interceptRests({ handles, request }) {
  wrap(actorPrototype(), "triggerRest", async (actor, nativeRest, options = {}) => {
    if (actor.type !== "character" || !handles(actor)) return nativeRest();
    const kind = Object.keys(options).length ? (options.restType ?? "short") : await askKind(actor);
    if (kind) request([actor], kind);
  });
}

/**
 * The sheet has one button for both rests. The system's dialog would ask which, but it also spends
 * hit dice on the spot.
 *
 * @param {LiveActor} actor
 * @returns {Promise<unknown>} "short", "long", or null if dismissed.
 */
function askKind(actor) {
  return foundry.applications.api.DialogV2.wait({
    window: { title: systemText("A5E.rest.configurationPrompt", { name: actor.name }) },
    content: `<p>${systemText("A5E.rest.type")}</p>`,
    buttons: [
      { action: "short", label: "A5E.rest.short" },
      { action: "long", label: "A5E.rest.long" },
    ],
  });
}
