import { caughtUp } from "./catching-up.mjs";
import {
  admitAdditions,
  announce,
  periodsOf,
  removals,
  restorations,
  rollRecoveries,
  showRecoveries,
} from "./rests/system-steps.mjs";

/**
 * @import { Adapter, SheetChange, Writes } from "../systems/adapter.mjs"
 * @import { Effect } from "./outbox.mjs"
 */

/**
 * The last effect applied to an actor. What it changed is kept as JSON, because Foundry would merge
 * an object with the one before it.
 *
 * @param {Actor} actor
 */
export function markerOf(actor) {
  return actor.getFlag("companion", "marker");
}

/**
 * Changes a sheet and marks it in one batch, so that the two happen together or not at all.
 *
 * @param {Adapter} adapter
 * @param {Effect<{character: string} & SheetChange>} effect
 * @returns {Promise<object>} What really changed.
 */
export async function applySheetEffect(adapter, { id, change }) {
  const { kind, character } = change;
  const actor = actorToChange(character);
  if (markerOf(actor)?.id !== id) await write(adapter, actor, id, change);
  return { ...changedBy(id, actor), kind, character };
}

/**
 * @param {Adapter} adapter
 * @param {Actor} actor
 * @param {string} id
 * @param {SheetChange} asked
 */
async function write(adapter, actor, id, asked) {
  const { rests } = adapter;
  const { change, rolls, names } = await rollRecoveries(rests, actor, asked);
  const writes = adapter.writesFor(actor, change);
  const announcers = periodsOf(change).flatMap(([period]) =>
    period === "short" || period === "long" ? rests.announcer(actor, period, writes, rolls) : [],
  );
  for (const announcer of announcers) admitAdditions(announcer, actor, writes);
  const batch = [...restorations(actor, change, writes), ...removals(rests, actor, change, writes)];
  if (writes.shape) batch.push(...updatesOf(writes.shape.document, writes.shape));
  const marker = { id, changed: JSON.stringify(writes.changed) };
  batch.push(...updatesOf(actor, writes, { "flags.companion.marker": marker }));
  const options = change.damage ? {} : adapter.harmless;
  // @ts-expect-error `modifyBatch` is new in Foundry 14.
  await foundry.documents.modifyBatch(batch.map((operation) => ({ ...operation, ...options })));
  await caughtUp(actor, writes.lagging ?? {});
  if (markerOf(actor)?.id !== id) return;
  await showRecoveries(actor, { rolls, names }).catch(reportError);
  for (const announcer of announcers) await announce(announcer, actor).catch(reportError);
}

/**
 * @param {Actor} parent
 * @param {Writes} writes
 * @param {object} [more] Further changes to the actor.
 */
function updatesOf(parent, { actor, items }, more) {
  const own = [{ _id: parent.id, ...actor, ...more }];
  return [
    { action: "update", documentName: "Item", updates: items, parent },
    { action: "update", documentName: "Actor", updates: own },
  ].filter(({ updates }) => updates.length);
}

/** @param {string} uuid */
export function actorToChange(uuid) {
  const actor = fromUuidSync(uuid);
  if (actor instanceof Actor) return actor;
  throw new Error(game.i18n.localize("COMPANION.foundry.effect.no_actor"));
}

/**
 * What an effect really changed. Another module can cancel a write without an error, so the marker
 * is the only proof.
 *
 * @param {string} effect
 * @param {Actor} actor
 * @returns {object}
 */
export function changedBy(effect, actor) {
  const marker = markerOf(actor);
  if (marker?.id === effect) return JSON.parse(marker.changed);
  throw new Error(game.i18n.localize("COMPANION.foundry.effect.cancelled"));
}
