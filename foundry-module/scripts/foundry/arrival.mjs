import { PanelWindow } from "./panel-window.mjs";

const FRAME = {
  id: "companion-arrival",
  title: "COMPANION.ui.arrival.title",
  icon: "fa-solid fa-people-group",
  width: 660,
};

/**
 * @param {import("./client.mjs").Client} client
 * @param {import("../ui/vehicles/host.mjs").Host} host
 */
export function registerArrival(client, host) {
  /** @type {PanelWindow} */
  const window = new PanelWindow(client, FRAME, ({ arrival }) =>
    arrival(host, () => window.close()),
  );
  Hooks.on("companion.bringIn", () => void window.open());
}
