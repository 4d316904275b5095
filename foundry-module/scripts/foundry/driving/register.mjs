import { Refusal } from "../../link/refusal.mjs";
import { followCombat } from "./combat.mjs";
import { interceptDragging } from "./dragging.mjs";
import { applyTokenMove, applyWound } from "./effects.mjs";
import { Occupants } from "./occupants.mjs";
import { showScenesWhenNeeded } from "./showing.mjs";
import { keepVehiclesBelow } from "./tokens.mjs";
import { Wheel } from "./wheel.mjs";

/**
 * @import { Host } from "../../ui/vehicles/host.mjs"
 * @import { Client } from "../client.mjs"
 */

/**
 * @param {Client} client
 * @param {Host} host
 */
export function registerDriving(client, host) {
  const wheel = new Wheel(client);
  client.outbox.handle("token_move", (effect) => applyTokenMove(client, effect));
  client.outbox.handle("wound", (effect) => applyWound(client.guard, effect));
  client.sync.include(new Occupants(client));
  showScenesWhenNeeded(client);
  keepVehiclesBelow(client);
  interceptDragging(client, wheel);
  followCombat(client);
  host.steer = (order, name) => {
    const scene = game.scenes.current?.id;
    if (!scene) throw Refusal.saying("refusal.drive.no_token", { name });
    return wheel.steer({ ...order, scene });
  };
}
