import { inPlay } from "../../ui/subjects.mjs";
import { addControls } from "../switches.mjs";

/**
 * @import { Client } from "../client.mjs"
 * @import { RestWindows } from "./windows.mjs"
 */

/**
 * The ways into a rest from the map: the token controls and the token HUD.
 *
 * @param {Client} client
 * @param {RestWindows} windows
 */
export function registerRestButtons({ adapter, link, text }, windows) {
  addControls({ link }, "rests", () => ({
    companionRest: {
      title: "COMPANION.foundry.rest.start",
      icon: "fa-solid fa-campground",
      visible: game.user.isGM,
      onChange: () => windows.restSelected(),
    },
    companionTracker: {
      title: "COMPANION.foundry.rest.tracker",
      icon: "fa-solid fa-hourglass-half",
      onChange: () => windows.tracker.open(),
    },
  }));

  Hooks.on("renderTokenHUD", (hud, element) => {
    const token = hud.document;
    if (!inPlay(link.view, "rests")) return;
    if (!game.user.isGM || !token?.actor || !adapter.isCharacter(token.actor)) return;
    const button = Object.assign(document.createElement("button"), {
      type: "button",
      className: "control-icon companion-hud-rest",
      ariaLabel: text({ key: "foundry.rest.start" }),
      innerHTML: '<i class="fa-solid fa-campground" inert></i>',
    });
    button.dataset.tooltip = "COMPANION.foundry.rest.start";
    button.addEventListener("click", () => windows.restSelected(token));
    element.querySelector(".col.left")?.append(button);
  });
}
