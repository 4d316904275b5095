/** @import { LiveActor, LiveItem, RestRequests, SystemRests, Updates } from "../adapter.mjs" */
import { actorPrototype, wrap } from "../wrap.mjs";
import { systemText } from "./system-text.mjs";

/** @type {SystemRests} */
export const rests = {
  // Only the system's dialog spends hit dice, and it asks for the kind of rest again.
  take: (actor) => actor.triggerRest(),
  ending: (actor, period) =>
    period === "long" && game.settings.get("a5e", "removeActiveEffectsOnLongRest")
      ? actor.effects.filter((/** @type {LiveItem} */ { system }) => system.effectType === "onUse")
      : [],
  announcer(actor, restType, writes) {
    const data = { restType, consumeSupply: Boolean(writes.changed.supply) };
    /** @param {"a5e.preRest" | "a5e.restCompleted"} hook @param {Updates} updates */
    const call = (hook, updates) => {
      const manager = new /** @type {any} */ (game).a5e.managers.RestManager(actor, data);
      // Version 1.2 passes the rest's data itself, and later ones pass it under `data`.
      Hooks.callAll(hook, manager, { ...data, data, updates, summary: [] });
      return updates;
    };
    return {
      before: (updates) => call("a5e.preRest", updates),
      async after() {
        call("a5e.restCompleted", { actor: writes.actor, items: writes.items });
      },
    };
  },
};

/** @param {RestRequests} requests */
export function interceptRests({ handles, request }) {
  /** @type {LiveActor[] | undefined} */
  let arriving;
  wrap(actorPrototype(), "triggerRest", async (actor, nativeRest, options = {}) => {
    if (!handles(actor)) return nativeRest();
    // A party's rest calls this for each member without waiting, so they are all here a tick later.
    arriving ??= [];
    const party = arriving;
    party.push(actor);
    await Promise.resolve();
    arriving = undefined;
    if (!party.some(({ type }) => type === "character")) return nativeRest();
    if (actor !== party[0]) return;
    const kind = Object.keys(options).length ? (options.restType ?? "short") : await askKind(actor);
    if (kind) request(party, kind);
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
