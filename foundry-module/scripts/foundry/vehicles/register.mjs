import { Refusal } from "../../link/refusal.mjs";
import { onAppearance } from "../appearance.mjs";
import { selectedTokens } from "../driving/tokens.mjs";
import { adoptableActors, occupant } from "./actors.mjs";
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
  followAdoptable(client);
  return host;
}

/**
 * The service knows nothing of an actor that is not in play, so no push redraws the offer of one.
 *
 * @param {Client} client
 */
function followAdoptable({ adapter, window }) {
  const refresh = () => game.user.isGM && window.refresh();
  /** @param {Actor | null} actor */
  const changed = (actor) => void (actor?.type === adapter.vehicles.type && refresh());
  for (const change of /** @type {const} */ (["create", "update", "delete"])) {
    Hooks.on(`${change}Actor`, changed);
    Hooks.on(`${change}Item`, (/** @type {Item} */ { actor }) => changed(actor));
  }
  onAppearance(refresh);
}

/**
 * @param {Client} client
 * @returns {Host}
 */
function hostFor(client) {
  return {
    create: async (...made) => (await import("../panels.mjs")).bringIntoPlay(client, ...made),
    items: (vehicle) => itemHandling(client, vehicle),
    targeting: followTargeting(),
    adoptable: () => adoptableActors(client),
    rename,
    dropped(event) {
      /** @type {any} */
      const { type, uuid } = foundry.applications.ux.TextEditor.getDragEventData(event);
      const actor = type === "Actor" && !uuid.startsWith("Compendium.") && fromUuidSync(uuid);
      if (actor instanceof Actor) return occupant(client, actor);
      throw new Refusal("ui.vehicle.seat.no_actor");
    },
    selected: () =>
      selectedTokens()
        .flatMap(({ actor }) =>
          actor && !(actor.uuid in client.link.view.vehicles) ? [actor] : [],
        )
        .map((actor) => occupant(client, actor)),
  };
}
