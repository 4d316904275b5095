import { Refusal } from "../../link/refusal.mjs";
import { appearanceOf } from "../appearance.mjs";
import { characterOf } from "../characters.mjs";
import { explain, notify } from "../wording.mjs";
import { adoptableActors, createVehicle } from "./actors.mjs";
import { undoAdoption } from "./adoption.mjs";
import { sendDamageThroughArmor } from "./card-damage.mjs";
import { applyHullEffect } from "./hull-effect.mjs";
import { Hulls } from "./hulls.mjs";
import { handOverCargo, itemHandling } from "./items.mjs";
import { rename } from "./naming.mjs";
import { registerVehicleSheet } from "./sheet.mjs";
import { applyStoresEffect } from "./stores.mjs";
import { followTargeting } from "./targeting.mjs";

/**
 * @import { Host } from "../../ui/vehicles/host.mjs"
 * @import { Client } from "../client.mjs"
 */

/** @param {Client} client */
export function registerVehicles(client) {
  const host = hostFor(client);
  client.window.hosts.vehicles = host;
  client.adapter.vehicles.addTools?.();
  client.sync.include(new Hulls(client));
  client.outbox.handle("hull", (effect) => applyHullEffect(client, effect));
  client.outbox.handle("adoption", undoAdoption);
  client.outbox.handle("stores", applyStoresEffect);
  registerVehicleSheet(client, host);
  sendDamageThroughArmor(client);
  handOverCargo(client);
  Hooks.on("createActor", () => client.window.refresh());
  return host;
}

/**
 * @param {Client} client
 * @returns {Host}
 */
function hostFor(client) {
  /** @param {Actor} shape */
  function occupant(shape) {
    const actor = characterOf(shape);
    if (game.user.isGM && client.adapter.isCharacter(actor)) client.snapshots.enlist([actor]);
    return { id: actor.uuid, ...appearanceOf(actor) };
  }

  /**
   * Seats those whom an adopted actor lists. The GM is told of any for whom there is no place.
   *
   * @param {string} vehicle
   * @param {number} places For crew, beside the driver.
   */
  async function seatItsPeople(vehicle, places) {
    const listed = client.adapter.vehicles.people?.(fromUuidSync(vehicle)) ?? [];
    let crew = 0;
    for (const [uuid, listedAs] of listed) {
      const actor = fromUuidSync(uuid);
      if (!(actor instanceof Actor) || actor.pack) continue;
      const { id: character, ...seen } = occupant(actor);
      const station = listedAs === "crew" && ++crew > places ? "driver" : listedAs;
      await client.link
        .send("vehicle.board", { vehicle, character, ...seen, station })
        .catch((error) => notify("warn", `${seen.name}: ${explain(client.text, error)}`));
    }
  }

  return {
    async create(design, start, uuid) {
      const vehicle = await createVehicle(client, design, start, uuid);
      await seatItsPeople(vehicle, design.crew - 1);
      return vehicle;
    },
    items: (vehicle) => itemHandling(client, vehicle),
    targeting: followTargeting(),
    adoptable: () => adoptableActors(client),
    rename,
    dropped(event) {
      /** @type {any} */
      const { type, uuid } = foundry.applications.ux.TextEditor.getDragEventData(event);
      const actor = type === "Actor" && !uuid.startsWith("Compendium.") && fromUuidSync(uuid);
      if (actor instanceof Actor) return occupant(actor);
      throw new Refusal("ui.vehicle.seat.no_actor");
    },
    selected: () =>
      (canvas.tokens?.controlled ?? [])
        .flatMap(({ actor }) =>
          actor && !(actor.uuid in client.link.view.vehicles) ? [actor] : [],
        )
        .map(occupant),
  };
}
