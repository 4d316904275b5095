import { postCard } from "./cards.mjs";
import { progress, recordProgress } from "./progress.mjs";
import { explain } from "./wording.mjs";

/**
 * @import { Outcome } from "../link/protocol.mjs"
 * @import { Lease, Term } from "./lease.mjs"
 * @import { SendOnce } from "./client.mjs"
 * @import { Wording } from "../ui/wording.mjs"
 */

/**
 * @template [Change=any]
 * @typedef {{id: string, seq: number, change: {kind: string} & Change}} Effect
 */

/**
 * Makes one effect happen, in one write. It is called again if the acknowledgement is lost, and
 * must then change nothing. It throws if the effect cannot be applied.
 *
 * @callback Apply
 * @param {Effect} effect
 * @returns {Promise<object | undefined>} What really changed, if that can differ from the effect.
 */

const LONGEST_REASON = 1000;

/** Applies what the service has decided: effects first, and then the cards that tell of them. */
export class Outbox {
  /** @type {Map<string, Apply>} */
  #kinds = new Map();
  #workExpected = false;
  #sendOnce;
  #holder;
  #text;

  /** Whether an effect is on its way to Foundry's server. */
  applying = false;

  /**
   * @param {SendOnce} sendOnce
   * @param {Lease} lease
   * @param {Wording} text
   */
  constructor(sendOnce, { holder }, text) {
    this.#sendOnce = sendOnce;
    this.#holder = holder;
    this.#text = text;
  }

  /**
   * @param {string} kind An effect's `change.kind`.
   * @param {Apply} apply
   */
  handle(kind, apply) {
    this.#kinds.set(kind, apply);
  }

  expectWork() {
    this.#workExpected = true;
  }

  /** @param {Term} term */
  async drain(term) {
    if (!this.#workExpected || !term.current) return;
    this.#workExpected = false;
    try {
      // One round trip for both. Cards are read first, so no card's effects can be left out.
      const [cards, effects] = await Promise.all([this.#sendOnce("effects.cards"), this.#take()]);
      await this.#applyEffects(term, effects);
      await this.#postCards(term, cards);
    } catch (error) {
      this.expectWork();
      throw error;
    }
  }

  /** @returns {Promise<Effect[]>} */
  async #take() {
    return (await this.#sendOnce("effects.take", { holder: this.#holder })).effects;
  }

  /**
   * @param {Term} term
   * @param {Effect[]} effects The first to apply. More are taken until none are left.
   */
  async #applyEffects(term, effects) {
    while (effects.length) {
      const applied = [];
      const failed = [];
      let highest = progress().applied ?? 0;
      for (const effect of effects) {
        if (!term.current) return;
        try {
          applied.push({ id: effect.id, change: await this.#apply(effect) });
          highest = Math.max(highest, effect.seq);
        } catch (error) {
          const reason = explain(this.#text, error).slice(0, LONGEST_REASON);
          failed.push({ id: effect.id, reason });
        }
      }
      if (!term.current) return;
      await recordProgress(term.epoch, highest);
      await this.#sendOnce("effects.acknowledge", { holder: this.#holder, applied, failed });
      effects = term.current ? await this.#take() : [];
    }
  }

  /** @param {Effect} effect */
  async #apply(effect) {
    const apply = this.#kinds.get(effect.change.kind);
    if (!apply) throw new Error(game.i18n.localize("COMPANION.foundry.effect.unknown"));
    this.applying = true;
    try {
      return await apply(effect);
    } finally {
      this.applying = false;
    }
  }

  /**
   * @param {Term} term
   * @param {{cards: Outcome[], through: number}} waiting
   */
  async #postCards(term, { cards, through }) {
    if (!cards.length) return;
    for (const outcome of cards) {
      if (!term.current) return;
      // The tracker's log has the outcome too, so a card that Foundry rejects holds nothing up.
      await postCard(outcome, this.#text).catch(reportError);
    }
    await this.#sendOnce("effects.acknowledge", { holder: this.#holder, cards_through: through });
  }
}
