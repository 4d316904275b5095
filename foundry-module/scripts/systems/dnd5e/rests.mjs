/** @import { LiveActor, LiveItem, Period, RestKind, RestRequests } from "../adapter.mjs" */
/** @import { SystemRests, Updates } from "../adapter.mjs" */
import { wrap } from "../wrap.mjs";
import { perishing, recoveryRolls } from "./uses.mjs";

/** @type {SystemRests} */
export const rests = {
  take: (actor, type) => actor.initiateRest({ type, dialog: type === "short", advanceTime: false }),
  recoveryRolls,
  ending: (actor, period) => [...perishing(actor, period), ...expiring(actor, period)],
  announcer,
};

/** @param {RestRequests} requests */
export function interceptRests({ handles, request }) {
  /**
   * @param {LiveActor} actor
   * @param {RestKind} kind
   * @returns {boolean} Whether the system's own rest goes ahead.
   */
  const beforeRest = (actor, kind) => {
    /** @type {LiveActor[]} */
    const creatures = actor.type === "group" ? actor.system.creatures : [actor];
    const ours = creatures.filter((creature) => handles(creature));
    if (!ours.some(({ type }) => type === "character")) return true;
    request(ours, kind);
    return false;
  };
  Hooks.on("dnd5e.preShortRest", (actor) => beforeRest(actor, "short"));
  Hooks.on("dnd5e.preLongRest", (actor) => beforeRest(actor, "long"));

  // With `allowRests` off, a player has no buttons and no hook is called. They may still ask.
  wrap(CONFIG.Actor.documentClass.prototype, "initiateRest", async (actor, rest, config) => {
    const forbidden = !game.user.isGM && !game.settings.get("dnd5e", "allowRests");
    const asks = forbidden && ["short", "long"].includes(config?.type);
    return asks && !beforeRest(actor, config.type) ? undefined : rest();
  });
  const { prototype } = dnd5e.applications.actor.CharacterActorSheet;
  wrap(prototype, "_prepareHeaderContext", async ({ actor }, prepare) => {
    const context = await prepare();
    context.showRests ||= actor.isOwner && handles(actor);
    return context;
  });
}

/**
 * Before version 6 no effect ends with a rest, except by another module's `restCompleted` hook.
 *
 * @param {LiveActor} actor
 * @param {Period} period
 * @returns {LiveItem[]}
 */
function expiring(actor, period) {
  if (period !== "short" && period !== "long") return [];
  /** @type {string[]} */
  const events = CONFIG.DND5E.restTypes[period].expiryEvents ?? [];
  if (!events.length) return [];
  const enchantments = actor.items.contents.flatMap((/** @type {LiveItem} */ { effects }) =>
    effects.filter((/** @type {LiveItem} */ effect) => effect.isAppliedEnchantment),
  );
  return [...actor.effects, ...enchantments].filter(
    (effect) =>
      !effect.flags.dnd5e?.dependentOn && events.some((event) => effect.isExpiryEvent(event)),
  );
}

/**
 * The rest is reported as taking no time, since the service has already moved the clock.
 *
 * @type {SystemRests["announcer"]}
 */
function announcer(actor, type, writes, rolls) {
  const clone = actor.clone();
  const newDay = type === "long";
  const dhp = writes.changed.hp ?? 0;
  const dhd = Object.values(writes.changed.hit_dice ?? {}).reduce((sum, dice) => sum + dice, 0);
  const config = { type, newDay, dialog: false, chat: false, duration: 0, advanceTime: false };
  /** @param {Updates} updates */
  const resultOf = (updates) => ({
    ...{ type, newDay, longRest: type === "long", clone, rolls, dhp, dhd },
    deltas: { hitPoints: dhp, hitDice: dhd },
    updateData: updates.actor,
    updateItems: updates.items,
    deleteItems: [...clone.items.keys()].filter((id) => !actor.items.has(id)),
  });
  return {
    before(updates) {
      const result = resultOf(updates);
      Hooks.callAll("dnd5e.preRestCompleted", actor, result, config);
      return { actor: result.updateData, items: result.updateItems };
    },
    async after(mayPost) {
      const { ActivationsField } = dnd5e.dataModels.chatMessage.fields;
      const periods = CONFIG.DND5E.restTypes[type].activationPeriods;
      /** @type {string[]} Each begins `.Item.<id>`. */
      const activations = ActivationsField.getActivations(actor, periods);
      const posts = mayPost && activations.length > 0;
      const message = posts ? await offer(actor, type, activations).catch(reportError) : undefined;
      Hooks.callAll("dnd5e.restCompleted", actor, { ...resultOf(writes), message }, config);
      return mayPost ? [] : activations.map((path) => actor.items.get(path.split(".")[2])?.name);
    },
  };
}

/**
 * The system's own rest card, for its buttons alone: ours says what was regained.
 *
 * @param {LiveActor} actor
 * @param {RestKind} type
 * @param {string[]} activations
 */
async function offer(actor, type, activations) {
  const owners = game.users.filter((user) => actor.testUserPermission(user, "OWNER"));
  /** @type {any} */
  const card = {
    type: "rest",
    flavor: CONFIG.DND5E.restTypes[type].label,
    speaker: ChatMessage.implementation.getSpeaker({ actor, alias: actor.name }),
    whisper: owners.map(({ id }) => id),
    system: { type, activations },
  };
  return ChatMessage.implementation.create(card);
}
