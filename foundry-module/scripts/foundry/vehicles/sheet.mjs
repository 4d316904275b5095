import { vehicleSheet } from "../../ui/vehicles/sheet.mjs";
import { WindowContent } from "../panel-window.mjs";

/**
 * @import { Host } from "../../ui/vehicles/shapes.mjs"
 * @import { Table } from "../table.mjs"
 */

/**
 * @param {Table} table
 * @param {Host} host
 */
export function registerVehicleSheet(table, host) {
  const { ActorSheetV2 } = foundry.applications.sheets;

  // Actors name their sheet by this class's name.
  class VehicleSheet extends ActorSheetV2 {
    /** @override */
    static DEFAULT_OPTIONS = {
      classes: ["companion-window"],
      position: { width: 660, height: 780 },
      window: { resizable: true },
      // The panel's inputs are its own, and must never be saved to the actor.
      form: { handler: async () => {} },
    };

    #panel = new WindowContent(table, () => vehicleSheet(this.actor.uuid, host));

    /** @override */
    async _renderHTML() {}

    /**
     * @override
     * @param {unknown} _rendered
     * @param {HTMLElement} content
     */
    _replaceHTML(_rendered, content) {
      this.#panel.showIn(content);
    }

    /**
     * @override
     * @param {foundry.applications.api.DocumentSheetV2.RenderOptions} options
     */
    _onClose(options) {
      super._onClose(options);
      this.#panel.close();
    }

    /**
     * The service judges who may do what, so a player needs no ownership to use their station.
     *
     * @override
     */
    _toggleDisabled() {}
  }

  foundry.applications.apps.DocumentSheetConfig.registerSheet(Actor, "companion", VehicleSheet, {
    types: [table.adapter.vehicles.type],
    makeDefault: false,
    label: "COMPANION.foundry.vehicle.sheet",
  });
}
