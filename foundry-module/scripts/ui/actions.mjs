import { Refusal } from "../link/refusal.mjs";

/** What one panel's buttons are waiting for, and the last refusal, each under the button's key. */
export class Actions {
  /** @type {Map<string, {waitsForUser: boolean, timesTyped: number}>} As each began. */
  #pending = new Map();
  /** @type {{key: string, refusal: Refusal, placed?: boolean, basis?: unknown} | null} */
  #refused = null;
  #changed;
  #timesTyped = 0;
  /** Whether something was begun and done since the user last typed in a field or moved to one. */
  justDone = false;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** The user has typed, so what was refused may be refused no longer. */
  noteTyping() {
    this.#refused = null;
    this.#timesTyped++;
    this.justDone = false;
  }

  /** Whether work is under way that will finish with no more from the user. */
  get busy() {
    return [...this.#pending.values()].some(({ waitsForUser }) => !waitsForUser);
  }

  /** @param {string} key */
  isPending(key) {
    return this.#pending.has(key);
  }

  /**
   * @param {string} key
   * @param {unknown} [basis]  The refusal is dropped once this differs from when it was first shown.
   */
  refusal(key, basis) {
    if (this.#refused?.key !== key) return null;
    if (!this.#refused.placed) Object.assign(this.#refused, { placed: true, basis });
    if (this.#refused.basis !== basis) this.#refused = null;
    return this.#refused?.refusal ?? null;
  }

  /** What the button that was last pressed says, if it was refused. */
  get said() {
    return this.#refused?.refusal.text;
  }

  /** A refusal whose button had gone when it came. Read it after the buttons are drawn. */
  get unplaced() {
    return this.#refused?.placed ? undefined : this.#refused?.refusal;
  }

  /**
   * Does the work, unless the same key is still waiting. Whoever has typed since is told so.
   * @param {string} key
   * @param {() => unknown} work
   * @param {boolean} [waitsForUser]
   */
  async run(key, work, waitsForUser = false) {
    const [pending, timesTyped] = [this.#pending.get(key), this.#timesTyped];
    if (pending) {
      if (pending.waitsForUser || pending.timesTyped === timesTyped) return;
      this.#refused = { key, refusal: new Refusal("ui.still_sending") };
      return this.#changed();
    }
    this.#pending.set(key, { waitsForUser, timesTyped });
    this.#refused = null;
    this.#changed();
    try {
      await work();
      if (timesTyped === this.#timesTyped) this.justDone = true;
    } catch (error) {
      const refusal = error instanceof Refusal ? error : new Refusal("ui.unexpected");
      this.#refused = { key, refusal };
      if (refusal !== error) throw error;
    } finally {
      this.#pending.delete(key);
      this.#changed();
    }
  }
}
