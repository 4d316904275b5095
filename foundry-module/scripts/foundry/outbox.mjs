import { postCard } from "./cards.mjs";
import { progress, recordProgress } from "./progress.mjs";
import { explain } from "./wording.mjs";

/**
 * @import { AppliedInput, DeliveredEffect, FailedInput } from "#wire"
 * @import { Lease, Term } from "./lease.mjs"
 * @import { SendOnce } from "./client.mjs"
 * @import { Wording } from "../ui/wording.mjs"
 */

/**
 * @template [Change=DeliveredEffect["change"]]
 * @typedef {Omit<DeliveredEffect, "change"> & {change: Change & {kind: string}}} Effect
 */

/**
 * Makes one effect happen, in one write. It is called again if the acknowledgement is lost, and
 * must then change nothing. It throws if the effect cannot be applied.
 *
 * @template [Change=DeliveredEffect["change"]]
 * @callback Apply
 * @param {Effect<Change>} effect
 * @returns {Promise<object | undefined>} What really changed, if that can differ.
 */

const LONGEST_REASON = 1000;

/** Does the work that the service delivers: effects first, and then the cards that tell of them. */
export class Outbox {
  /** @type {Map<string, Apply>} */
  #kinds = new Map();
  #posting = Promise.resolve();
  #sendOnce;
  #lease;
  #text;

  /** Whether an effect is on its way to Foundry's server. */
  applying = false;

  /**
   * @param {SendOnce} sendOnce
   * @param {Lease} lease
   * @param {Wording} text
   */
  constructor(sendOnce, lease, text) {
    this.#sendOnce = sendOnce;
    this.#lease = lease;
    this.#text = text;
  }

  /**
   * @template {DeliveredEffect["change"]["kind"]} Kind
   * @param {Kind} kind
   * @param {Apply<Extract<DeliveredEffect["change"], {kind: Kind}>>} apply
   */
  handle(kind, apply) {
    this.#kinds.set(kind, /** @type {Apply} */ (apply));
  }

  /**
   * Applies the effects in hand, and acknowledges them together, until none are left.
   *
   * @param {Term} term
   */
  async drain(term) {
    while (term.effects.size) {
      const effects = [...term.effects.values()];
      const cards = term.cards.splice(0);
      const { applied, failed, highest } = await this.#applyAll(term, effects);
      if (!term.current) return;
      this.#post(term, cards);
      await recordProgress(term.epoch, highest);
      await this.#sendOnce("effects.acknowledge", { ...this.#lease.signature, applied, failed });
      // A term that began meanwhile was delivered them too.
      for (const { id } of effects)
        for (const each of [term, this.#lease.term]) each?.effects.delete(id);
    }
    this.postCards(term);
  }

  /**
   * Posts the cards in hand, unless they have to wait for an effect.
   *
   * @param {Term} term
   */
  postCards(term) {
    if (!term.effects.size) this.#post(term, term.cards.splice(0));
  }

  /**
   * No two effects have one target, so those of a kind go to Foundry's server together.
   *
   * @param {Term} term
   * @param {Effect[]} effects
   */
  async #applyAll(term, effects) {
    /** @type {AppliedInput[]} */
    const applied = [];
    /** @type {FailedInput[]} */
    const failed = [];
    let highest = progress().applied ?? 0;
    /** @param {Effect} effect */
    const attempt = async (effect) => {
      try {
        const apply = this.#kinds.get(effect.change.kind);
        if (!apply) throw new Error(game.i18n.localize("COMPANION.foundry.effect.unknown"));
        const change = /** @type {AppliedInput["change"]} */ (await apply(effect));
        applied.push({ id: effect.id, change });
        highest = Math.max(highest, effect.seq);
      } catch (error) {
        failed.push({ id: effect.id, reason: explain(this.#text, error).slice(0, LONGEST_REASON) });
      }
    };
    this.applying = true;
    for (const alike of Map.groupBy(effects, ({ change }) => change.kind).values()) {
      if (term.current) await Promise.all(alike.map(attempt));
    }
    this.applying = false;
    return { applied, failed, highest };
  }

  /**
   * @param {Term} term
   * @param {Term["cards"]} cards
   */
  #post(term, cards) {
    for (const outcome of cards) {
      this.#posting = this.#posting.then(async () => {
        if (!term.current || outcome.seq <= term.posted) return;
        // The log has the outcome too, so a card that Foundry rejects holds nothing up.
        await postCard(outcome, this.#text, this.#sendOnce).catch(reportError);
        term.posted = outcome.seq;
      });
    }
  }
}
