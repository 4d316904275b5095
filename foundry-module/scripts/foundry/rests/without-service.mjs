/** While the service cannot be reached, the GM may take the game system's own rest. */

import { characterOf } from "../characters.mjs";
import { notify } from "../wording.mjs";

/**
 * @import { RestKind } from "../../systems/adapter.mjs"
 * @import { Client } from "../client.mjs"
 */

/** @type {Set<Actor>} */
const underWay = new Set();

/** @param {Actor} actor */
export const takesSystemRest = (actor) => underWay.has(actor);

/**
 * The service takes up the sheets as it does any others, when it is back.
 *
 * @param {Client} client
 * @param {Actor[]} chosen By default, the party. The dead are left out.
 * @param {RestKind} [asked]
 */
export async function offerSystemRest({ adapter, snapshots, text }, chosen, asked) {
  const party = game.actors.filter((a) => snapshots.inPlay(a) && adapter.isCharacter(a));
  const actors = (chosen.length ? chosen : party).filter(
    (actor) => !adapter.snapshot(characterOf(actor)).dead,
  );
  if (!actors.length) return notify("warn", text({ key: "link.offline" }));
  const names = actors.map(({ name }) => name);
  const offer = text({ key: "foundry.rest.without_service", values: { names } });
  const kinds = asked ? [asked] : ["short", "long"];
  /** @type {any} */
  const kind = await foundry.applications.api.DialogV2.wait({
    window: { title: "COMPANION.foundry.rest.start" },
    position: { width: 460 },
    content: `<p>${foundry.utils.escapeHTML(offer)}</p>`,
    buttons: [
      ...kinds.map((action) => ({ action, label: `COMPANION.foundry.rest.system_${action}` })),
      { action: "wait", label: "COMPANION.foundry.rest.wait", default: true },
    ],
  });
  if (!kinds.includes(kind)) return;
  for (const actor of actors) {
    underWay.add(actor);
    await adapter.rests.take(actor, kind).finally(() => underWay.delete(actor));
  }
}
