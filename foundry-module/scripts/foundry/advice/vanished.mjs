import { writtenFigures } from "../vehicles/actors.mjs";

/**
 * @import { Advice } from "../../ui/advice.mjs"
 * @import { Client } from "../client.mjs"
 */

/** Scripts and the web page may add characters and vehicles that never had an actor. */
const UUID = /^(Actor|Scene)\./;

/**
 * Finds what the world lost while no GM was connected.
 *
 * @param {Client} client
 * @returns {() => Advice[]}
 */
export function watchForVanished(client) {
  const { link, sync } = client;
  /** @type {string[] | null} Noted on coming into step: a later change is seen to happen. */
  let noted = null;

  return () => {
    if (!sync.synced || link.view.campaign.foundry?.paused) {
      noted = null;
      return [];
    }
    const all = [...aboutActors(client), ...aboutAdoptions(client)];
    noted ??= all.map(({ key }) => key);
    return all.filter(({ key }) => noted?.includes(key));
  };
}

/**
 * Their records could be months of play, so only the GM removes them.
 *
 * @param {Client} client
 * @returns {Advice[]}
 */
function aboutActors({ link, sync }) {
  const { characters, vehicles } = link.view;
  return [
    ...Object.values(characters).map(({ id, name }) => ({
      id,
      name,
      undoing: "foundry.advice.vanished.for_good",
      remove: () => link.send("character.remove", { character: id }),
    })),
    ...Object.values(vehicles).map(({ id, name }) => ({
      id,
      name,
      undoing: "foundry.advice.vanished.undoable",
      remove: () => link.send("vehicle.remove", { vehicle: id }),
    })),
  ]
    .filter(({ id }) => UUID.test(id) && !fromUuidSync(id))
    .map(({ id, name, undoing, remove }) => ({
      key: `vanished ${id}`,
      title: { key: "foundry.advice.vanished.title", values: { name } },
      body: { key: "foundry.advice.vanished.body", values: { undoing: { key: undoing } } },
      keepsRecords: true,
      remedy: {
        label: { key: "foundry.advice.vanished.remove", values: { name } },
        warning: { key: "ui.remove_warning", values: { name } },
        run: () => remove().then(() => sync.run()),
      },
    }));
}

/** @type {(client: Client) => Advice[]} A restored world may be older than an adoption. */
function aboutAdoptions(client) {
  return Object.values(client.link.view.vehicles).flatMap(({ id, name }) => {
    const actor = UUID.test(id) && fromUuidSync(id);
    if (!(actor instanceof Actor) || actor.isToken || writtenFigures(actor)) return [];
    return {
      key: `unadopted ${id}`,
      title: { key: "foundry.advice.unadopted.title", values: { name } },
      body: { key: "foundry.advice.unadopted.body" },
      remedy: {
        label: { key: "foundry.advice.unadopted.remedy", values: { name } },
        warning: { key: "foundry.advice.unadopted.warning" },
        run: async () => (await import("../panels.mjs")).adoptAgain(client, actor),
      },
    };
  });
}
