/** The steps of a rest, a dawn or a dusk that only Foundry can take. */

import { ownersOf } from "../owners.mjs";
import { notify } from "../wording.mjs";

/** @import { Announcer, LiveActor, Period, SheetChange } from "../../systems/adapter.mjs" */
/** @import { SystemRests, Writes } from "../../systems/adapter.mjs" */

/**
 * @param {SheetChange} change
 * @returns {[Period, number][]} How many of each have passed. An undo has none.
 */
export function periodsOf({ periods = {} }) {
  return /** @type {[Period, number][]} */ (Object.entries(periods)).filter(([, n]) => n > 0);
}

/**
 * Adds the recoveries that the service cannot roll.
 *
 * @param {SystemRests} rests
 * @param {LiveActor} actor
 * @param {SheetChange} change
 */
export async function rollRecoveries(rests, actor, change) {
  const pools = { ...change.pools };
  const rolls = [];
  const names = new Set();
  for (const [period, times] of periodsOf(change)) {
    const isRuined = change.ruined && (period === "short" || period === "long");
    for (const { key, name, kind, roll } of rests.recoveryRolls?.(actor, period) ?? []) {
      if (isRuined && kind === "item") continue;
      for (let time = 0; time < times; time++) {
        const rolled = await roll();
        pools[key] = (pools[key] ?? 0) + Math.floor(rolled.total ?? 0);
        rolls.push(rolled);
        names.add(name);
      }
    }
  }
  return { change: { ...change, pools }, rolls, names: [...names] };
}

/**
 * Our own card cannot have these rolls, so the actor's owners are shown them apart. Every player
 * sees that a whispered roll was made, so those of the GM's own creatures stay out of chat.
 *
 * @param {Actor} actor
 * @param {{rolls: Roll[], names: string[]}} recoveries
 */
export async function showRecoveries(actor, { rolls, names }) {
  if (!rolls.length) return;
  if (!ownersOf(actor).length) {
    const totals = rolls.map(({ total }) => total).join(", ");
    const values = { name: actor.name, features: names.join(", "), totals };
    return notify("info", game.i18n.format("COMPANION.rest.uses_rolled", values));
  }
  await ChatMessage.implementation.create({
    flavor: foundry.utils.escapeHTML(names.join(", ")),
    speaker: { alias: actor.name },
    whisper: game.users.filter((user) => actor.testUserPermission(user, "OWNER")).map((u) => u.id),
    rolls,
  });
}

/**
 * Foundry sends a whisper to every browser, and the system's card says whose it is. So for one of
 * the GM's own creatures, a notification names what the card would have offered.
 *
 * @param {Announcer} announcer
 * @param {Actor} actor
 */
export async function announce(announcer, actor) {
  const unposted = await announcer.after(ownersOf(actor).length > 0);
  if (!unposted?.length) return;
  const values = { name: actor.name, features: [...new Set(unposted)].join(", ") };
  notify("info", game.i18n.format("COMPANION.rest.may_use", values));
}

/**
 * Other modules refill their own resources by adding to a rest's updates. Where they change one of
 * ours, ours stands, since the card and undo go by it.
 *
 * @param {Announcer} announcer
 * @param {LiveActor} actor
 * @param {Writes} writes Gains what they add.
 */
export function admitAdditions(announcer, actor, writes) {
  const { expandObject, mergeObject } = foundry.utils;
  /** @param {Record<string, unknown>[]} updates The last has the last word. @returns {any} */
  const merged = (updates) =>
    updates.reduce((all, each) => mergeObject(all, expandObject(each)), {});
  const theirs = announcer.before(structuredClone({ actor: writes.actor, items: writes.items }));
  const items = [...theirs.items, ...writes.items].filter(({ _id }) => actor.items.has(_id));
  writes.actor = merged([theirs.actor, writes.actor]);
  writes.items = [...Map.groupBy(items, ({ _id }) => _id).values()].map(merged);
}

/**
 * The actor, and any shape that it has taken. A document's place is its UUID within one of them,
 * after that one's `prefix`.
 *
 * @param {LiveActor} actor
 * @param {Writes} writes
 */
const bodiesOf = (actor, writes) => [
  { prefix: "", body: actor, updates: writes },
  ...(writes.shape
    ? [{ prefix: "shape", body: writes.shape.document, updates: writes.shape }]
    : []),
];

/**
 * Deletes the effects and items that end, and adds their data to what `writes` reports. The service
 * hands that back as `restored` on an undo.
 *
 * @param {SystemRests} rests
 * @param {LiveActor} actor
 * @param {SheetChange} change
 * @param {Writes} writes Loses its updates to any item that goes.
 * @returns {object[]} Operations for a batch.
 */
export function removals(rests, actor, change, writes) {
  const { changed } = writes;
  const operations = [];
  for (const { prefix, body, updates } of bodiesOf(actor, writes)) {
    const ending = new Set(periodsOf(change).flatMap(([period]) => rests.ending(body, period)));
    for (const document of ending) {
      const { id, uuid, documentName, parent } = document;
      if (ending.has(parent)) continue;
      const place = prefix + uuid.slice(body.uuid.length);
      changed.removed = { ...changed.removed, [place]: JSON.stringify(document.toObject()) };
      updates.items = updates.items.filter(({ _id }) => _id !== id);
      for (const key of Object.keys(changed.pools ?? {})) {
        if (key.startsWith(id)) delete changed.pools?.[key];
      }
      operations.push({ action: "delete", documentName, ids: [id], parent });
    }
  }
  return operations;
}

/**
 * Passes over what is already back, and an effect whose item or shape has since gone.
 *
 * @param {LiveActor} actor
 * @param {SheetChange} change
 * @param {Writes} writes
 * @returns {object[]} Operations for a batch.
 */
export function restorations(actor, { restored = {} }, writes) {
  return Object.entries(restored).flatMap(([place, data]) => {
    const [within, ...steps] = place.split(".");
    const { body } = bodiesOf(actor, writes).find(({ prefix }) => prefix === within) ?? {};
    if (!body || steps.length < 2) return [];
    const path = [body.uuid, ...steps];
    const parent = fromUuidSync(path.slice(0, -2).join("."));
    if (!parent || fromUuidSync(path.join("."))) return [];
    writes.changed.restored = { ...writes.changed.restored, [place]: data };
    const ids = { keepId: true, keepEmbeddedIds: true };
    return {
      action: "create",
      documentName: path.at(-2),
      data: [JSON.parse(data)],
      parent,
      ...ids,
    };
  });
}
