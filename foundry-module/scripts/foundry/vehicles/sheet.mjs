import { publicName } from "../appearance.mjs";
import { mountPanel, showingPanel } from "../panel-window.mjs";

/**
 * @import { Host } from "../../ui/vehicles/host.mjs"
 * @import { Client } from "../client.mjs"
 */

/**
 * @param {Client} client
 * @param {Host} host
 */
export function registerVehicleSheet(client, host) {
  const { ActorSheetV2 } = foundry.applications.sheets;

  class VehicleSheet extends showingPanel(ActorSheetV2) {
    /** Actors store their choice of sheet by this name, which minifying would change. */
    static name = "VehicleSheet";

    /** @override */
    static DEFAULT_OPTIONS = {
      classes: ["companion-window"],
      position: { width: 660, height: 780 },
      window: { resizable: true },
      // The panel's inputs are its own, and must never be saved to the actor.
      form: { handler: async () => {} },
    };

    /**
     * @override
     * @param {HTMLElement} container
     */
    mountIn(container) {
      return mountPanel(client, container, ({ vehicleSheet }) => {
        const panel = vehicleSheet(this.actor.uuid, host);
        return (context) => {
          if (this.window.title) this.window.title.textContent = this.title;
          return panel(context);
        };
      });
    }

    /**
     * Foundry renders a sheet again when its actor changes, of which the service may know nothing.
     *
     * @override
     */
    _renderHTML() {
      this.refresh();
      return super._renderHTML();
    }

    /**
     * An unlinked token's vehicle is named after the token, not the actor.
     *
     * @override
     */
    get title() {
      const { actor } = this;
      const known = client.link.view.vehicles[actor.uuid];
      return known?.name ?? (game.user.isGM ? actor.name : publicName(actor));
    }

    /**
     * The service judges who may do what, so a player needs no ownership to use their station.
     *
     * @override
     */
    _toggleDisabled() {}
  }

  foundry.applications.apps.DocumentSheetConfig.registerSheet(Actor, "companion", VehicleSheet, {
    types: [client.adapter.vehicles.type],
    makeDefault: false,
    label: "COMPANION.foundry.vehicle.sheet",
  });
}
