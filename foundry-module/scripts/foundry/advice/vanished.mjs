/**
 * @import { Advice } from "../../ui/advice.mjs"
 * @import { Client } from "../client.mjs"
 */

/** Scripts and the web page may add characters and vehicles that never had an actor. */
const UUID = /^(Actor|Scene)\./;

/**
 * Finds those whose actors went while no GM was connected. Their records could be months of play,
 * so only the GM removes them.
 *
 * @param {Client} client
 * @returns {() => Advice[]}
 */
export function watchForVanished({ link, sync }) {
  /** @type {string[] | null} Noted on coming into step: a later deletion is seen to happen. */
  let noted = null;

  function missing() {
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
    ].filter(({ id }) => UUID.test(id) && !fromUuidSync(id));
  }

  return () => {
    if (!sync.synced || link.view.campaign.foundry?.paused) {
      noted = null;
      return [];
    }
    noted ??= missing().map(({ id }) => id);
    return missing()
      .filter(({ id }) => noted?.includes(id))
      .map(({ id, name, undoing, remove }) => ({
        key: `vanished ${id}`,
        title: { key: "foundry.advice.vanished.title", values: { name } },
        body: { key: "foundry.advice.vanished.body", values: { undoing: { key: undoing } } },
        remedy: {
          label: { key: "foundry.advice.vanished.remove", values: { name } },
          warning: { key: "ui.remove_warning", values: { name } },
          run: () => remove().then(() => sync.run()),
        },
      }));
  };
}
