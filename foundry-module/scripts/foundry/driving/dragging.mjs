import { aboard } from "../../ui/vehicles/aboard.mjs";
import { characterId } from "../characters.mjs";
import { iconButton } from "../icon-button.mjs";
import { notify } from "../wording.mjs";
import { centerOf, isAt, mayTouch, selectedTokens, slideTogether } from "./tokens.mjs";

/**
 * @import { Client } from "../client.mjs"
 * @import { Wheel } from "./wheel.mjs"
 */

/**
 * Turns what a hand does to a vehicle's token into an order. Foundry cannot wait for an answer, so
 * its own move is cancelled, and the token moves when the service's effect arrives.
 *
 * @param {Client} client
 * @param {Wheel} wheel
 */
export function interceptDragging({ adapter, link, text }, wheel) {
  /** Whether the GM has freed vehicles from the rules. It lasts while a driven one is selected. */
  let repositioning = false;

  /** @param {{actor?: {uuid: string} | null} | null} token */
  const hasDriver = (token) => token?.actor && link.view.driving[token.actor.uuid]?.driver;

  /**
   * The vehicle that moving this token drives, if any. A GM drives only one that has a driver, and
   * a player, who need not own the vehicle, can drag the driver instead. A driver who is away from
   * it, or has no GM to reach, walks.
   *
   * @param {TokenDocument} token
   */
  function drivenBy(token) {
    const { actor, parent } = token;
    if (!actor || repositioning) return undefined;
    const { driving } = link.view;
    if (game.user.isGM) return hasDriver(token) && actor.uuid;
    if (actor.uuid in driving) return actor.uuid;
    const vehicle = Object.keys(driving).find((key) => driving[key]?.driver === characterId(actor));
    if (!vehicle || link.status.state !== "online") return undefined;
    const hulls = parent?.tokens.filter((each) => each.actor?.uuid === vehicle);
    return hulls?.some((hull) => mayTouch(hull, token)) && vehicle;
  }

  /**
   * Foundry moves all that is selected together. Those who have a seat in the vehicle that this
   * token drives must wait for it, or they would walk off.
   *
   * @param {TokenDocument} token
   */
  function ridersWith(token) {
    const vehicle = link.view.vehicles[drivenBy(token) || ""];
    if (!vehicle) return [];
    const seated = aboard(vehicle);
    return selectedTokens().filter(({ actor }) =>
      seated.some(({ id }) => actor && id === characterId(actor)),
    );
  }

  adapter.vehicles.unblock?.(drivenBy);
  Hooks.on("preMoveToken", (token, { method, passed, pending }) => {
    const scene = token.parent?.id;
    if (method === "api" || !scene) return true;
    const vehicle = drivenBy(token);
    const byHand = method === "dragging" || method === "keyboard";
    const rides = () => selectedTokens().some((each) => ridersWith(each).includes(token));
    if (!(vehicle || (byHand && rides()))) return true;
    const path = [...passed.waypoints, ...pending.waypoints]
      .filter(({ intermediate }) => !intermediate)
      .map((waypoint) => centerOf(token, waypoint));
    if (path.every((point) => isAt(token, point))) return true; // It only climbs or descends.
    if (!vehicle) return false;

    const { isGM } = game.user;
    if (byHand) {
      const order = { vehicle, scene, token: token.id, path };
      const riders = ridersWith(token);
      const reposition = isGM ? () => slideTogether(token, riders, path) : undefined;
      wheel.steer(order, { tentative: method === "keyboard", reposition });
      return false;
    }
    const values = { name: token.name };
    if (!isGM) notify("warn", text({ key: "foundry.drive.not_by_hand", values }));
    return isGM;
  });

  Hooks.on("preUpdateToken", (token, changes) => {
    const { rotation } = changes;
    if (game.user.isGM || typeof rotation !== "number" || "x" in changes || "y" in changes) {
      return true;
    }
    const vehicle = drivenBy(token);
    const turn = ((rotation - token._source.rotation + 540) % 360) - 180;
    const scene = token.parent?.id;
    if (!turn || !scene || !vehicle || vehicle !== token.actor?.uuid) return true;
    wheel.steer({ vehicle, scene, token: token.id, turn }, { tentative: true });
    return false;
  });

  Hooks.on("controlToken", () =>
    // Selecting the next vehicle releases the last one first.
    queueMicrotask(() => {
      repositioning &&= selectedTokens().some(hasDriver);
    }),
  );

  Hooks.on("renderTokenHUD", ({ document: token }, element) => {
    if (!game.user.isGM || !hasDriver(token)) return;
    const button = iconButton({
      title: "COMPANION.foundry.drive.reposition",
      icon: "fa-solid fa-truck-ramp-box",
      className: "control-icon companion-hud-reposition",
      press() {
        repositioning = !repositioning;
        showState();
      },
    });
    function showState() {
      button.ariaPressed = String(button.classList.toggle("active", repositioning));
    }
    showState();
    element.querySelector(".col.left")?.append(button);
  });
}
