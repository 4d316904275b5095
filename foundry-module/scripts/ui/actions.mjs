import { Refusal } from "../link/refusal.mjs";

/** What one panel's buttons are waiting for, and the last refusal, each under the button's key. */
export class Actions {
  /** @type {Map<string, boolean>} Whether each waits for the user. */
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
    return [...this.#pending.values()].includes(false);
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
   * Does the work, unless the same key is still waiting.
   * @param {string} key
   * @param {() => unknown} work
   * @param {boolean} [waitsForUser]
   */
  async run(key, work, waitsForUser = false) {
    if (this.#pending.has(key)) return;
    this.#pending.set(key, waitsForUser);
    this.#refused = null;
    this.#changed();
    const timesTyped = this.#timesTyped;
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
