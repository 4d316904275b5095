import { appearanceOf, onAppearance } from "./appearance.mjs";
import { characterOf } from "./characters.mjs";
import { ownersOf, playersWith } from "./owners.mjs";
import { markerOf } from "./sheet-effect.mjs";
import { explain, notify } from "./wording.mjs";

/**
 * @import { Link } from "../link/link.mjs"
 * @import { Adapter } from "../systems/adapter.mjs"
 * @import { Term } from "./lease.mjs"
 * @import { SendOnce } from "./client.mjs"
 * @import { Wording } from "../ui/wording.mjs"
 */

const EDITS = /** @type {const} */ ([
  ...["createActor", "updateActor"],
  ...["createItem", "updateItem", "deleteItem"],
  ...["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"],
]);

/**
 * Mirrors the characters in play to the service. Only who has changed is remembered: each sheet is
 * read at the moment of sending, so none is ever stale.
 */
export class Snapshots {
  /** @type {Set<string>} */
  #changed = new Set();
  /** @type {Set<string>} Only deletions seen to happen: a missing actor may be another world's. */
  #deleted = new Set();
  /** @type {Set<string>} Characters that no player owns, until the service first has them. */
  #enlisted = new Set();
  /** @type {Map<string, string>} */
  #lastSent = new Map();
  /** @type {Set<string>} Sheets that failed, which each pass tries again. */
  #unsent = new Set();
  #link;
  #sendOnce;
  #adapter;
  #text;

  /** @type {Map<string, {name: string, uncounted: string[], missing: string[]}>} By character. */
  gaps = new Map();

  /**
   * @param {Link} link
   * @param {SendOnce} sendOnce
   * @param {Adapter} adapter
   * @param {Wording} text
   */
  constructor(link, sendOnce, adapter, text) {
    this.#link = link;
    this.#sendOnce = sendOnce;
    this.#adapter = adapter;
    this.#text = text;
  }

  get waiting() {
    return this.#changed.size > 0;
  }

  /** @param {() => void} onEdit */
  watch(onEdit) {
    /** @param {foundry.abstract.Document.Any} edited */
    const noteEdit = (edited) => {
      const shape = actorOf(edited);
      const actor = shape && characterOf(shape);
      if (!actor || !this.inPlay(actor)) return;
      this.#changed.add(actor.uuid);
      onEdit();
    };
    for (const hook of EDITS) Hooks.on(hook, noteEdit);
    Hooks.on("deleteActor", (actor) => {
      this.#deleted.add(actor.uuid);
      if (characterOf(actor) !== actor) noteEdit(actor);
      onEdit();
    });
    onAppearance(() => {
      for (const character of Object.keys(this.#link.view.characters)) {
        const actor = fromUuidSync(character);
        if (actor instanceof Actor && !ownersOf(actor).length) noteEdit(actor);
      }
    });
    // A new user, or a new role, can change who owns whom.
    for (const hook of /** @type {const} */ (["createUser", "updateUser", "deleteUser"])) {
      Hooks.on(hook, () => game.actors.contents.forEach(noteEdit));
    }
    this.expireAll();
  }

  /** @param {Actor[]} actors Characters to mirror from now on, whoever owns them. */
  enlist(actors) {
    for (const { uuid } of actors.map(characterOf)) {
      this.#enlisted.add(uuid);
      this.#changed.add(uuid);
    }
  }

  expireAll() {
    this.#lastSent.clear();
    for (const actor of game.actors) {
      if (this.inPlay(actor)) this.#changed.add(actor.uuid);
      else if (characterOf(actor) !== actor) this.#deleted.add(actor.uuid);
    }
  }

  /** @param {Term} term */
  async send(term) {
    for (const character of this.#deleted) {
      if (!term.current) return;
      // A shape can be known from before it counted as its original.
      const actor = fromUuidSync(character);
      const isOwn = actor instanceof Actor && characterOf(actor) === actor;
      const gone = this.#known(character) && !isOwn;
      if (gone) await this.#sendOnce("character.remove", { character });
      this.#deleted.delete(character);
    }
    const characters = term.current ? new Set([...this.#changed, ...this.#unsent]) : [];
    await Promise.all([...characters].map((character) => this.#sync(character)));
  }

  /** Without the lease, sends only newcomers: they have no effects for a snapshot to race with. */
  async introduce() {
    this.#deleted.clear();
    for (const character of [...this.#changed]) {
      if (!this.#known(character)) await this.#sync(character);
      else for (const each of [this.#changed, this.#enlisted]) each.delete(character);
    }
  }

  /** @param {string} character */
  async #sync(character) {
    this.#changed.delete(character);
    const actor = fromUuidSync(character);
    if (!(actor instanceof Actor)) return;
    try {
      const npc = !this.#adapter.isCharacter(actor);
      const owners = ownersOf(actor);
      const observers = playersWith(actor, "OBSERVER").filter((id) => !owners.includes(id));
      const seen = owners.length ? null : appearanceOf(actor);
      const disguise = seen && { token_name: seen.name, hidden: seen.hidden };
      const sheet = { ...this.#adapter.snapshot(actor), owners, observers, npc, ...disguise };
      const { name, uncounted } = sheet;
      this.gaps.set(character, { name, uncounted, missing: this.#adapter.missingPaths(actor) });
      const { token_source, token_id, last_seen } = seen ?? {};
      const from = { token_source, token_id, last_seen };
      const args = { character, sheet, marker: markerOf(actor)?.id, ...from };
      const serialised = JSON.stringify(args);
      const unchanged = this.#known(character) && this.#lastSent.get(character) === serialised;
      if (!unchanged) await this.#sendOnce("character.sync", args);
      this.#lastSent.set(character, serialised);
      this.#unsent.delete(character);
      this.#enlisted.delete(character);
    } catch (error) {
      if (this.#link.status.state === "online") return this.#warn(actor, error);
      this.#changed.add(character);
      throw error;
    }
  }

  /**
   * One bad sheet holds up nobody else's, and the GM is told of it once.
   *
   * @param {Actor} actor
   * @param {unknown} error
   */
  #warn({ uuid, name }, error) {
    if (this.#unsent.has(uuid)) return;
    this.#unsent.add(uuid);
    const reason = explain(this.#text, error);
    notify("error", this.#text({ key: "foundry.sheet_not_sent", values: { name, reason } }));
  }

  /** @param {string} character */
  #known(character) {
    return character in this.#link.view.characters;
  }

  /** @param {Actor} actor */
  inPlay(actor) {
    if (actor.pack || actor.isToken || !this.#adapter.isCreature(actor)) return false;
    if (characterOf(actor) !== actor) return false;
    if (this.#known(actor.uuid) || this.#enlisted.has(actor.uuid)) return true;
    return this.#adapter.isCharacter(actor) && ownersOf(actor).length > 0;
  }
}

/**
 * @param {foundry.abstract.Document.Any | null} document An actor, or anything inside one.
 * @returns {Actor | null}
 */
function actorOf(document) {
  return !document || document instanceof Actor ? document : actorOf(document.parent);
}
