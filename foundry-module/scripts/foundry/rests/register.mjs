import { everyMember } from "../../ui/rests/resting.mjs";
import { inPlay } from "../../ui/subjects.mjs";
import { characterOf } from "../characters.mjs";
import { pairedService } from "../pairing.mjs";
import { isScratch } from "../self-check/scratch.mjs";
import { explain, notify } from "../wording.mjs";
import { registerRestButtons } from "./buttons.mjs";
import { registerRestSite } from "./rest-site.mjs";
import { RestWindows } from "./windows.mjs";
import { closeOffer, takesSystemRest } from "./without-service.mjs";

/** @import { Client } from "../client.mjs" */

/** @param {Client} client */
export function registerRests(client) {
  const windows = new RestWindows(client);
  registerRestSite(client);
  registerRestButtons(client, windows);
  Hooks.once("setup", () => takeOverNativeRests(client, windows));
  Hooks.on("combatStart", () => disturb(client));
  Hooks.on("deleteCombat", (combat, _options, userId) => {
    if (userId === game.userId) endDisturbance(client, combat);
  });
  let wasHeard = false;
  client.link.subscribe(() => {
    const { link } = client;
    const isBack = hearsOfRests(link) && !wasHeard;
    wasHeard = hearsOfRests(link);
    if (!isBack) return;
    closeOffer();
    // A combat may have ended while the service was away, or while rests were off.
    if (everyMember(link.view).some((each) => each.in_combat)) endDisturbance(client);
  });
}

/** @param {Client["link"]} link */
const hearsOfRests = ({ status, view }) => status.state === "online" && inPlay(view, "rests");

/**
 * @param {Client} client
 * @param {RestWindows} windows
 */
function takeOverNativeRests(client, windows) {
  client.adapter.interceptRests({
    handles: (actor) =>
      Boolean(pairedService().campaign) &&
      inPlay(client.link.view, "rests") &&
      client.adapter.isCreature(actor) &&
      !takesSystemRest(actor) &&
      !actor.isToken &&
      !actor.pack &&
      !isScratch(actor),
    request(actors, kind) {
      if (game.user.isGM) return windows.openDialog(actors, { kind });
      const own = actors.filter((actor) => client.adapter.isCharacter(actor) && actor.isOwner);
      if (!own.length) notify("warn", client.text({ key: "foundry.rest.none_of_yours" }));
      for (const actor of own) requestRest(client, characterOf(actor), kind);
    },
  });
}

/**
 * @param {Client} client
 * @param {Actor} actor
 * @param {"short" | "long"} kind
 */
async function requestRest({ link, text }, { uuid, name }, kind) {
  try {
    await link.send("rest.request", { character: uuid, kind });
    notify("info", text({ key: `foundry.rest.requested_${kind}`, values: { name } }));
  } catch (error) {
    notify("warn", explain(text, error));
  }
}

/**
 * Foundry calls `combatStart` only in the tab that began the combat, so this is sent once.
 *
 * @param {Client} client
 */
function disturb({ link, text }) {
  if (!game.user.isGM || !Object.keys(link.view.rests).length) return;
  link.send("rest.disturb", {}).catch((error) => {
    notify(
      "warn",
      text({ key: "foundry.rest.not_asked", values: { reason: explain(text, error) } }),
    );
  });
}

/**
 * It is sent even if nobody rests, since an undo may put back those who stopped for the combat.
 *
 * @param {Client} client
 * @param {Combat} [ended]
 */
function endDisturbance({ link, text }, ended) {
  if (!game.user.isGM || !hearsOfRests(link)) return;
  if (game.combats.some(({ id, started }) => started && id !== ended?.id)) return;
  link.send("rest.combat_over", {}).catch((error) => notify("warn", explain(text, error)));
}
