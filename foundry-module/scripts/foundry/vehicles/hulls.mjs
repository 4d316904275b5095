import { count } from "../../systems/reserves.mjs";
import { shortened } from "../../systems/snapshot.mjs";
import { onAppearance } from "../appearance.mjs";
import { markerOf } from "../sheet-effect.mjs";
import { explain, notify } from "../wording.mjs";
import { figuresUpdate, lastFigures, ownDefenses, writtenFigures } from "./actors.mjs";
import { onDeletion } from "./deletions.mjs";
import { hasHull, inheritedHull, keepFigures } from "./hull-effect.mjs";
import { disguiseOf } from "./naming.mjs";
import { reportStores } from "./stores.mjs";
import { resizing, tokensOf } from "./token-size.mjs";

/**
 * @import { Term } from "../lease.mjs"
 * @import { Client } from "../client.mjs"
 */

const MOST_HP = 1_000_000;
const EFFECT_HOOKS = /** @type {const} */ ([
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
]);

/**
 * Keeps vehicles and their actors in step: hit points, names and resistances go to the service, and
 * the other figures come from it. Each pass compares the two afresh, so nothing stays missed.
 */
export class Hulls {
  /** @type {Set<string>} Only deletions seen to happen: a missing actor may be another world's. */
  #deleted = new Set();
  /** @type {Set<string>} */
  #unreadable = new Set();
  /** @type {Map<string, string>} What was last reported of each one's token, as JSON. */
  #tokens = new Map();
  #client;

  waiting = false;

  /** @param {Client} client */
  constructor(client) {
    this.#client = client;
  }

  /** @param {() => void} onEdit */
  watch(onEdit) {
    const { link } = this.#client;
    const edited = () => {
      this.waiting = true;
      onEdit();
    };
    Hooks.on("updateActor", (actor) => writtenFigures(actor) && edited());
    for (const hook of /** @type {const} */ (["createItem", "updateItem", "deleteItem"])) {
      Hooks.on(hook, (/** @type {Item} */ { actor }) => actor && writtenFigures(actor) && edited());
    }
    for (const hook of EFFECT_HOOKS) {
      Hooks.on(hook, (/** @type {ActiveEffect} */ { parent }) => {
        const actor = parent instanceof Actor ? parent : parent?.actor;
        if (actor && writtenFigures(actor)) edited();
      });
    }
    onAppearance(() => Object.keys(link.view.vehicles).length && edited());
    Hooks.on("updateToken", (token, changes) => {
      if (("delta" in changes || "actorLink" in changes) && this.#isCopy(token)) edited();
    });
    onDeletion((took) => {
      const gone = Object.keys(link.view.vehicles).filter(took);
      for (const vehicle of gone) this.#deleted.add(vehicle);
      if (gone.length) edited();
    });
    // A change of figures that tells the table nothing starts no pass by itself.
    let seen = link.view.vehicles;
    link.subscribe(() => {
      if (seen !== link.view.vehicles) onEdit();
      seen = link.view.vehicles;
      for (const vehicle of this.#tokens.keys()) {
        if (!(vehicle in seen)) this.#tokens.delete(vehicle);
      }
    });
  }

  /** @param {Term} term */
  async send(term) {
    const { link } = this.#client;
    for (const vehicle of this.#deleted) {
      if (!term.current) return;
      const holder = fromUuidSync(vehicle.split(".Actor.")[0]);
      const isLinked = holder instanceof TokenDocument && holder.actorLink;
      if (vehicle in link.view.vehicles && (isLinked || !fromUuidSync(vehicle))) {
        await link.sendOnce("vehicle.remove", { vehicle, actor_deleted: true });
      }
      this.#deleted.delete(vehicle);
    }
    for (const actor of this.#actors()) {
      if (!term.current) return;
      try {
        if (hasHull(this.#client, actor)) await this.#report(actor);
        await reportStores(this.#client, actor);
        await this.#carryOverThreshold(actor);
        await this.#writeFigures(actor);
        this.#unreadable.delete(actor.uuid);
      } catch (error) {
        if (link.status.state !== "online") throw error;
        this.#warn(actor, error);
      }
    }
  }

  /** The actor of each vehicle, and of each unlinked token that is about to become one. */
  #actors() {
    // Actors sort before tokens, since a copy stays hidden while its original is.
    const known = Object.keys(this.#client.link.view.vehicles).sort();
    if (!known.length) return [];
    const copies = game.scenes.contents.flatMap(({ tokens }) =>
      tokens.filter((token) => this.#isCopy(token)).map(({ actor }) => actor),
    );
    return [...new Set([...known.map((uuid) => fromUuidSync(uuid)), ...copies])]
      .filter((actor) => actor instanceof Actor)
      .filter(writtenFigures);
  }

  /** @param {TokenDocument} token */
  #isCopy({ actorLink, actorId }) {
    return !actorLink && `Actor.${actorId}` in this.#client.link.view.vehicles;
  }

  /** @param {Actor} actor */
  async #report(actor) {
    const { link, adapter } = this.#client;
    const { token, uuid: vehicle } = actor;
    const inherited = token ? inheritedHull(this.#client, token) : {};
    if (Object.keys(inherited).length) await token?.update(inherited);
    const { hp, max } = adapter.vehicles.hitPoints(actor);
    const max_hp = Math.max(1, count(max, MOST_HP));
    const disguise = disguiseOf(actor);
    const { token_name, ...seen } = disguise;
    const name = shortened(token?.name || actor.name);
    const defenses = ownDefenses(this.#client, actor);
    const hull = { name, token_name, hp: count(hp, max_hp), max_hp, ...defenses };
    const known = link.view.vehicles[vehicle];
    const called = seen.token_source !== "active_scene" || known?.token_name === token_name;
    const same =
      known?.name === name && called && known.hp.value === hull.hp && known.hp.max === max_hp;
    const defended = Object.entries(defenses).every(
      ([kind, types]) => `${Reflect.get(known ?? {}, kind)}` === `${types}`,
    );
    if (same && defended && this.#tokens.get(vehicle) === JSON.stringify(disguise)) return;
    const copy_of = token && `Actor.${token.actorId}`;
    const marker = markerOf(actor)?.id;
    await link.sendOnce("vehicle.sync", { vehicle, hull, marker, copy_of, ...seen });
    this.#tokens.set(vehicle, JSON.stringify(disguise));
  }

  /** @param {Actor} actor One that was adopted before vehicles had a threshold still has its own. */
  async #carryOverThreshold(actor) {
    const { link, adapter } = this.#client;
    if ("damage_threshold" in lastFigures(actor)) return;
    const { damage_threshold } = adapter.vehicles.read(actor).design;
    if (damage_threshold && link.view.vehicles[actor.uuid]?.design.damage_threshold === 0) {
      await link.sendOnce("vehicle.refit", { vehicle: actor.uuid, damage_threshold });
    }
  }

  /** @param {Actor} actor */
  async #writeFigures(actor) {
    const { link, adapter, guard } = this.#client;
    const vehicle = link.view.vehicles[actor.uuid];
    if (!vehicle) return;
    const before = JSON.parse(writtenFigures(actor) ?? "null");
    const wanted = figuresUpdate(adapter.vehicles, vehicle, actor, before);
    /** @type {any} */
    const update = guard.placed(actor, wanted, adapter.vehicles.maps);
    if (update["flags.companion.figures"] === writtenFigures(actor)) return;
    const all = actor.isToken ? [] : tokensOf(actor);
    const tokens = all.filter(({ actorLink }) => actorLink);
    await keepFigures(
      all.filter(({ actorLink }) => !actorLink),
      update,
    );
    await resizing(actor, tokens, () => actor.update(update));
  }

  /**
   * One bad actor holds up nothing else, and the GM is told of it once.
   *
   * @param {Actor} actor
   * @param {unknown} error
   */
  #warn({ uuid, name }, error) {
    if (this.#unreadable.has(uuid)) return;
    this.#unreadable.add(uuid);
    const { text } = this.#client;
    const values = { name, reason: explain(text, error) };
    notify("error", text({ key: "foundry.vehicle.out_of_step", values }));
  }
}
