import { inPlay } from "../../ui/subjects.mjs";
import { iconButton } from "../icon-button.mjs";
import { addControls } from "../switches.mjs";

/**
 * @import { Client } from "../client.mjs"
 * @import { RestWindows } from "./windows.mjs"
 */

const REST = { title: "COMPANION.foundry.rest.start", icon: "fa-solid fa-campground" };

/**
 * The ways into a rest from the map: the token controls and the token HUD.
 *
 * @param {Client} client
 * @param {RestWindows} windows
 */
export function registerRestButtons({ adapter, link }, windows) {
  addControls({ link }, "rests", () => ({
    companionRest: {
      ...REST,
      visible: game.user.isGM,
      onChange: () => windows.restSelected(),
    },
  }));

  Hooks.on("renderTokenHUD", (hud, element) => {
    const token = hud.document;
    if (!inPlay(link.view, "rests")) return;
    if (!game.user.isGM || !token?.actor || !adapter.isCharacter(token.actor)) return;
    const press = () => windows.restSelected(token);
    const button = iconButton({ ...REST, className: "control-icon companion-hud-rest", press });
    element.querySelector(".col.left")?.append(button);
  });
}
