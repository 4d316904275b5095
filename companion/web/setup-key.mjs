/** @import {Answers, Bodies, DatedCampaign, Pairing} from "#wire" */
import { post } from "../../foundry-module/scripts/link/pairing.mjs";
import { Refusal } from "../../foundry-module/scripts/link/refusal.mjs";
import { ADDRESS } from "./service.mjs";

const STORAGE_KEY = `companion.setup.${ADDRESS}`;

/** What a set-up link is traded for. It outlasts the sample, and ends with a campaign of one's own. */
export class SetupKey {
  /** @type {DatedCampaign[]} */
  campaigns = [];

  get isHeld() {
    return localStorage.getItem(STORAGE_KEY) !== null;
  }

  /** @param {string} link  The secret in it. */
  async enter(link) {
    try {
      const { key } = await post(ADDRESS, "setup/enter", { link }, "key");
      localStorage.setItem(STORAGE_KEY, key);
    } catch (error) {
      if (!this.isHeld) throw error; // Whoever used the link may well click it again.
    }
    await this.list();
  }

  async list() {
    this.campaigns = (await this.#ask("setup/campaigns", {}, "campaigns")).campaigns;
  }

  /** @returns {Promise<Pairing>} */
  sample() {
    return this.#ask("setup/sample", {}, "token");
  }

  /**
   * @template {"setup/create" | "setup/open"} Step
   * @param {Step} step
   * @param {Omit<Bodies[Step], "key">} choice
   * @returns {Promise<Pairing>}
   */
  async spend(step, choice) {
    const pairing = await this.#ask(step, choice, "token");
    this.forget();
    return pairing;
  }

  forget() {
    localStorage.removeItem(STORAGE_KEY);
  }

  /**
   * @template {keyof Bodies} Step
   * @param {Step} step
   * @param {Omit<Bodies[Step], "key">} body
   * @param {keyof Answers[Step]} expected
   */
  async #ask(step, body, expected) {
    const key = localStorage.getItem(STORAGE_KEY);
    if (key === null) throw new Refusal("refusal.setup.closed");
    try {
      return await post(ADDRESS, step, /** @type {Bodies[Step]} */ ({ key, ...body }), expected);
    } catch (error) {
      if (error instanceof Refusal && error.code === "setup.closed") this.forget();
      throw error;
    }
  }
}
