import { changePurse, goldOf } from "../../systems/purse.mjs";
import { count } from "../../systems/reserves.mjs";
import { shortened } from "../../systems/snapshot.mjs";
import { actorToChange, changedBy, markerOf } from "../sheet-effect.mjs";

/**
 * @import { CargoItem, StoresChange } from "#wire"
 * @import { Writes } from "../../systems/adapter.mjs"
 * @import { Client } from "../client.mjs"
 * @import { Effect } from "../outbox.mjs"
 */

/**
 * Those of these items that are things, and not features or spells.
 *
 * @param {Client} client
 * @param {any[]} items
 * @returns {CargoItem[]}
 */
export const cargoAmong = ({ adapter }, items) =>
  items.flatMap((item) => {
    const each = adapter.vehicles.cargoItem(item);
    if (!each) return [];
    const quantity = count(item.system.quantity);
    const pounds = Math.max(0, Number((each.pounds * quantity).toFixed(2)));
    const { rations, bulky = false } = each;
    return { id: item.id, name: shortened(item.name), quantity, pounds, rations, bulky };
  });

/**
 * Tells the service what a vehicle's actor holds, if it has something else.
 *
 * @param {Client} client
 * @param {Actor} actor
 */
export async function reportStores(client, actor) {
  const { link } = client;
  const known = link.view.vehicles[actor.uuid]?.stores;
  const stores = { items: cargoAmong(client, actor.items.contents), gold: goldOf(actor) };
  if (!known || JSON.stringify(known) === JSON.stringify(stores)) return;
  const marker = markerOf(actor)?.id;
  await link.sendOnce("vehicle.sync_stores", { vehicle: actor.uuid, stores, marker });
}

/**
 * Changes a vehicle's rations and coins, and marks its actor, in one batch.
 *
 * @param {Effect<StoresChange>} effect
 */
export async function applyStoresEffect({ id, change }) {
  const { kind, vehicle, copper, coins } = change;
  const actor = actorToChange(vehicle);
  if (markerOf(actor)?.id !== id) {
    /** @type {Writes} */
    const writes = { actor: {}, items: [], changed: {} };
    changePurse(writes, actor, { copper, coins });
    /** @type {Record<string, number>} */
    const rations = {};
    for (const [_id, amount] of Object.entries(change.rations)) {
      const had = /** @type {any} */ (actor.items.get(_id))?.system.quantity;
      if (had === undefined) continue;
      rations[_id] = count(had + amount) - had;
      writes.items.push({ _id, "system.quantity": had + rations[_id] });
    }
    const marker = { id, changed: JSON.stringify({ ...writes.changed, rations }) };
    const own = { _id: actor.id, ...writes.actor, "flags.companion.marker": marker };
    const batch = [
      { action: "update", documentName: "Item", updates: writes.items, parent: actor },
      { action: "update", documentName: "Actor", updates: [own], parent: actor.token },
    ];
    // @ts-expect-error `modifyBatch` is new in Foundry 14.
    await foundry.documents.modifyBatch(batch.filter(({ updates }) => updates.length));
  }
  return { ...changedBy(id, actor), kind, vehicle };
}
