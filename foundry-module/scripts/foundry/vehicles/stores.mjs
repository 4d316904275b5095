import { Refusal } from "../../link/refusal.mjs";
import { changePurse, goldOf } from "../../systems/purse.mjs";
import { count } from "../../systems/reserves.mjs";
import { shortened } from "../../systems/snapshot.mjs";
import { actorToChange, changedBy, markerOf } from "../sheet-effect.mjs";

/**
 * @import { CargoItem, StoresChange } from "#wire"
 * @import { Writes } from "../../systems/adapter.mjs"
 * @import { ItemHandling } from "../../ui/vehicles/host.mjs"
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
const cargoAmong = ({ adapter }, items) =>
  items.flatMap((item) => {
    const each = adapter.vehicles.cargoItem(item);
    if (!each) return [];
    const quantity = count(item.system.quantity);
    const pounds = Math.max(0, Number((each.pounds * quantity).toFixed(2)));
    return { id: item.id, name: shortened(item.name), quantity, pounds, rations: each.rations };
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

/**
 * The items stay the actor's, so only its owners may change them.
 *
 * @param {Client} client
 * @param {string} vehicle
 * @returns {ItemHandling | undefined}
 */
export function itemHandling(client, vehicle) {
  const actor = fromUuidSync(vehicle);
  if (!(actor instanceof Actor)) return undefined;
  return {
    owned: actor.isOwner,
    open: (id) => actor.items.get(id)?.sheet?.render(true),
    remove: (id) => actor.items.get(id)?.delete(),
    drag({ dataTransfer }, id) {
      const data = { type: "Item", uuid: actor.items.get(id)?.uuid };
      dataTransfer?.setData("text/plain", JSON.stringify(data));
    },
    async stow(event) {
      if (!actor.isOwner) throw new Refusal("ui.vehicle.cargo.not_yours");
      /** @type {any} */
      const { type, uuid } = foundry.applications.ux.TextEditor.getDragEventData(event);
      /** @type {any} */
      const item = type === "Item" && (await fromUuid(uuid));
      if (item?.parent === actor) return;
      const items = item ? cargoAmong(client, [item]) : [];
      if (!items.length) throw new Refusal("ui.vehicle.cargo.not_an_item");
      await client.link.send("vehicle.check_cargo", { vehicle, stores: { items } });
      const copies = await client.adapter.vehicles.copiesOf(item);
      await actor.createEmbeddedDocuments("Item", copies, { keepId: true });
    },
  };
}
