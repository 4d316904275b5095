/** The steps of a rest, a dawn or a dusk that only Foundry can take. */

/** @import { LiveActor, Period, SheetChange, SystemRests, Writes } from "../../systems/adapter.mjs" */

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
    for (const { key, name, roll } of rests.recoveryRolls?.(actor, period) ?? []) {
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
 * Our own card cannot have these rolls, so the actor's owners are shown them apart.
 *
 * @param {Actor} actor
 * @param {{rolls: Roll[], names: string[]}} recoveries
 */
export async function showRecoveries(actor, { rolls, names }) {
  if (!rolls.length) return;
  await ChatMessage.implementation.create({
    flavor: foundry.utils.escapeHTML(names.join(", ")),
    speaker: { alias: actor.name },
    whisper: game.users.filter((user) => actor.testUserPermission(user, "OWNER")).map((u) => u.id),
    rolls,
  });
}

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
  const ending = new Set(periodsOf(change).flatMap(([period]) => rests.ending(actor, period)));
  const operations = [];
  for (const document of ending) {
    const { id, uuid, documentName, parent } = document;
    if (ending.has(parent)) continue;
    const data = JSON.stringify(document.toObject());
    writes.changed.removed = { ...writes.changed.removed, [uuid.slice(actor.uuid.length)]: data };
    writes.items = writes.items.filter(({ _id }) => _id !== id);
    for (const key of Object.keys(writes.changed.pools ?? {})) {
      if (key.startsWith(id)) delete writes.changed.pools?.[key];
    }
    operations.push({ action: "delete", documentName, ids: [id], parent });
  }
  return operations;
}

/**
 * Passes over what is already back, and an enchantment whose item has since gone.
 *
 * @param {LiveActor} actor
 * @param {SheetChange} change
 * @param {Writes} writes
 * @returns {object[]} Operations for a batch.
 */
export function restorations(actor, { restored = {} }, { changed }) {
  return Object.entries(restored).flatMap(([place, data]) => {
    const path = `${actor.uuid}${place}`.split(".");
    const parent = fromUuidSync(path.slice(0, -2).join("."));
    if (!place.startsWith(".") || !parent || fromUuidSync(path.join("."))) return [];
    changed.restored = { ...changed.restored, [place]: data };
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
