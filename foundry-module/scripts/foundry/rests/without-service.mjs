/** While the service cannot be reached, the GM may take the game system's own rest. */

import { characterOf } from "../characters.mjs";
import { ownersOf } from "../owners.mjs";
import { notify } from "../wording.mjs";

/**
 * @import { RestKind } from "../../systems/adapter.mjs"
 * @import { Client } from "../client.mjs"
 */

/** @type {Set<Actor>} */
const underWay = new Set();

/** @type {Promise<{close: () => unknown} | void>} */
let lastOffer = Promise.resolve();

/** @param {Actor} actor */
export const takesSystemRest = (actor) => underWay.has(actor);

/**
 * The service takes up the sheets as it does any others, when it is back.
 *
 * @param {Client} client
 * @param {Actor[]} chosen By default, the players' characters, if they have any. The dead are left out.
 * @param {RestKind} [asked]
 */
export async function offerSystemRest({ adapter, snapshots, text }, chosen, asked) {
  const inPlay = game.actors.filter((a) => snapshots.inPlay(a) && adapter.isCharacter(a));
  const owned = inPlay.filter((actor) => ownersOf(actor).length);
  const party = owned.length ? owned : inPlay;
  const actors = (chosen.length ? chosen : party).filter(
    (actor) => !adapter.snapshot(characterOf(actor)).dead,
  );
  if (!actors.length) {
    const dead = chosen.map(({ name }) => ({ key: "rest.dead", values: { name } }));
    for (const why of dead.length ? dead : [{ key: "link.offline" }]) notify("warn", text(why));
    return;
  }
  const names = actors.map(({ name }) => name);
  const offer = text({ key: "foundry.rest.without_service", values: { names } });
  const kinds = asked ? [asked] : ["short", "long"];
  const kind = await replaceOffer({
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

/** The offer says that the service is away, and its rest cannot be undone. */
export const closeOffer = () => lastOffer.then((dialog) => dialog?.close());

/**
 * One after another, so that a double click leaves one offer and nobody rests twice.
 *
 * @param {any} config The dialog's.
 * @returns {Promise<any>} The button that was pressed.
 */
function replaceOffer(config) {
  const closed = closeOffer();
  return new Promise((answer, fail) => {
    lastOffer = new Promise((shown) => {
      /** @type {(event: Event, dialog: {close: () => unknown}) => void} */
      const render = (_event, dialog) => shown(dialog);
      closed
        .then(() => foundry.applications.api.DialogV2.wait({ ...config, render }))
        .then(answer, fail)
        .finally(shown);
    });
  });
}
