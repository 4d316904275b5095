import { isDown } from "../../systems/body.mjs";
import { aboard } from "../../ui/vehicles/aboard.mjs";
import { appearanceOf, onAppearance } from "../appearance.mjs";
import { characterId, shapeOf } from "../characters.mjs";
import { onDeletion } from "../vehicles/deletions.mjs";
import { showScene } from "./showing.mjs";

/**
 * @import { VehiclePerson } from "#wire"
 * @import { Term } from "../lease.mjs"
 * @import { Client } from "../client.mjs"
 */

/** Tells the service what becomes of those who have a seat: hidden, down, deleted or walked off. */
export class Occupants {
  /** @type {Set<string>} Only deletions seen to happen: a missing actor may be another world's. */
  #deleted = new Set();
  /** @type {Map<string, string>} What was last reported of each one's token, as JSON. */
  #tokens = new Map();
  #client;

  waiting = false;

  /** @param {Client} client */
  constructor(client) {
    this.#client = client;
    // A step is marked on the token, so that one taken while no GM is online is judged later.
    Hooks.on("preUpdateToken", ({ actor }, changes) => {
      const steps = ("x" in changes || "y" in changes) && !client.outbox.applying;
      if (steps && actor && this.#seats().some(({ id }) => id === characterId(actor))) {
        foundry.utils.setProperty(changes, "flags.companion.walked", true);
      }
    });
  }

  /** @param {() => void} onEdit */
  watch(onEdit) {
    const edited = () => {
      if (!this.#seats().length) return;
      this.waiting = true;
      onEdit();
    };
    onAppearance(edited);
    const hooks = ["updateActor", "createActiveEffect", "deleteActiveEffect"];
    for (const hook of hooks) Hooks.on(/** @type {"updateActor"} */ (hook), edited);
    Hooks.on("updateToken", (token, changes) => {
      if ("delta" in changes || hasWalked(token)) edited();
    });
    onDeletion((took) => {
      for (const { id } of this.#seats()) if (took(id)) this.#deleted.add(id);
      edited();
    });
    // A character stays aboard with no token, as when the ship's own stands for the whole party.
    Hooks.on("deleteToken", ({ actorLink, actorId }) => {
      const id = `Actor.${actorId}`;
      const last = !allTokens().some((each) => each.actorId === actorId);
      if (!last || id in this.#client.link.view.characters) return;
      if (actorLink && this.#seats().some((each) => each.id === id)) this.#deleted.add(id);
    });
  }

  /** @param {Term} term */
  async send(term) {
    const { link } = this.#client;
    const deleted = [...this.#deleted];
    for (const seat of this.#seats()) {
      const { vehicle, id: character } = seat;
      if (!term.current) return;
      if (deleted.includes(character)) {
        await link.sendOnce("vehicle.leave", { vehicle, character, deleted: true });
      } else if (!(character in link.view.characters)) await this.#report(seat);
    }
    for (const id of deleted) this.#deleted.delete(id);
    for (const token of allTokens().filter(hasWalked)) {
      const { actor, parent } = token;
      if (!term.current) return;
      await token.update(/** @type {any} */ ({ "flags.companion.walked": false }));
      if (actor && parent?.id && (await showScene(this.#client, parent))) {
        await link.sendOnce("drive.walk", { scene: parent.id, character: characterId(actor) });
      }
    }
  }

  /**
   * What a sheet would say, of someone who has none in the service.
   *
   * @param {VehiclePerson & {vehicle: string}} seat
   */
  async #report({ vehicle, id: character, name, hidden }) {
    const { link } = this.#client;
    const found = fromUuidSync(character);
    const actor = found instanceof Actor && found;
    if (actor) {
      const seen = appearanceOf(actor);
      const differs = seen.hidden !== hidden || seen.name !== name;
      const isNew = this.#tokens.get(character) !== JSON.stringify(seen);
      if (isNew || (differs && seen.token_source === "active_scene")) {
        await link.sendOnce("character.note_token", { character, ...seen });
        this.#tokens.set(character, JSON.stringify(seen));
      }
    }
    const down = actor ? isDown(shapeOf(actor)) : character.startsWith("Scene.");
    if (down !== link.view.driving[vehicle]?.marked_down.includes(character)) {
      await link.sendOnce("vehicle.mark_down", { character, down });
    }
  }

  #seats() {
    return Object.values(this.#client.link.view.vehicles).flatMap((each) =>
      aboard(each).map((occupant) => ({ ...occupant, vehicle: each.id })),
    );
  }
}

const allTokens = () => game.scenes.contents.flatMap(({ tokens }) => tokens.contents);

/** @param {TokenDocument} token */
const hasWalked = (token) => /** @type {any} */ (token.flags).companion?.walked;
