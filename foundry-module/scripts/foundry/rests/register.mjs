import { inPlay } from "../../ui/subjects.mjs";
import { pairedService } from "../pairing.mjs";
import { isScratch } from "../self-check/scratch.mjs";
import { explain, notify } from "../wording.mjs";
import { registerRestButtons } from "./buttons.mjs";
import { registerRestSite } from "./rest-site.mjs";
import { RestWindows } from "./windows.mjs";

/** @import { Table } from "../table.mjs" */

/** @param {Table} table */
export function registerRests(table) {
  const windows = new RestWindows(table);
  registerRestSite(table);
  registerRestButtons(table, windows);
  Hooks.once("setup", () => takeOverNativeRests(table, windows));
  Hooks.on("combatStart", () => disturb(table));
}

/**
 * @param {Table} table
 * @param {RestWindows} windows
 */
function takeOverNativeRests(table, windows) {
  table.adapter.interceptRests({
    handles: (actor) =>
      Boolean(pairedService().campaign) &&
      inPlay(table.link.view, "rests") &&
      !actor.isToken &&
      !actor.pack &&
      !isScratch(actor),
    request(actors, kind) {
      if (game.user.isGM) windows.openDialog(actors, { kind });
      else for (const actor of actors) if (actor.isOwner) requestRest(table, actor, kind);
    },
  });
}

/**
 * @param {Table} table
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
 * @param {Table} table
 */
function disturb({ link, text }) {
  if (!game.user.isGM || !Object.keys(link.view.rests).length) return;
  link.send("rest.disturb").catch((error) => notify("warn", explain(text, error)));
}
