import { Refusal } from "../../link/refusal.mjs";
import { explain, notify } from "../wording.mjs";
import { cargoAmong } from "./stores.mjs";

/**
 * @import { ItemHandling } from "../../ui/vehicles/host.mjs"
 * @import { Client } from "../client.mjs"
 */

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
    features: actor.items
      .filter((item) => !client.adapter.vehicles.cargoItem(item))
      .map(({ id, name }) => ({ id: String(id), name })),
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
      await carry(client, type === "Item" && (await fromUuid(uuid)), actor);
    },
  };
}

/**
 * Left to itself, a sheet would copy what is dropped to or from a vehicle, and so double the food.
 *
 * @param {Client} client
 */
export function handOverCargo(client) {
  Hooks.on("dropActorSheetData", (actor, _sheet, /** @type {any} */ { type, uuid }) => {
    /** @type {any} */
    const item = type === "Item" && uuid && !uuid.startsWith("Compendium.") && fromUuidSync(uuid);
    const isCargo = [item?.parent, actor].some((each) => each?.uuid in client.link.view.vehicles);
    if (!(item && isCargo && actor.isOwner && client.adapter.vehicles.cargoItem(item))) return true;
    carry(client, item, actor).catch((error) => notify("error", explain(client.text, error)));
    return false;
  });
}

/**
 * Moves an item and its contents from an actor of the user's, and copies them from anywhere else.
 *
 * @param {Client} client
 * @param {any} item
 * @param {Actor} to
 */
async function carry(client, item, to) {
  const { link, adapter } = client;
  const whole = item ? [item, ...(await adapter.vehicles.contentsOf(item))] : [];
  const items = cargoAmong(client, whole);
  if (!items.length) throw new Refusal("ui.vehicle.cargo.not_an_item");
  if (item.parent === to) return;
  if (to.uuid in link.view.vehicles) {
    await link.send("vehicle.check_cargo", { vehicle: to.uuid, stores: { items } });
  }
  const copies = await adapter.vehicles.copiesOf(item, to);
  const made = await to.createEmbeddedDocuments("Item", copies, { keepId: true });
  const arrived = made?.length && made.length === copies.length;
  if (arrived && item.parent?.isOwner && !item.pack) {
    await item.parent.deleteEmbeddedDocuments(
      "Item",
      whole.map(({ id }) => id),
    );
  }
}
