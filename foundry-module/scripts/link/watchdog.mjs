const IDLE_MS = 15_000;
export const PATIENCE_MS = 10_000;

/** Notices a connection that died without closing, which a browser can take minutes to report. */
export class Watchdog {
  #probe;
  #giveUp;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #expecting = false;

  /**
   * @param {() => void} probe  Asks something that the other end must answer.
   * @param {() => void} giveUp
   */
  constructor(probe, giveUp) {
    this.#probe = probe;
    this.#giveUp = giveUp;
  }

  asked() {
    if (this.#expecting) return;
    this.stop();
    this.#expecting = true;
    this.#timer = setTimeout(this.#giveUp, PATIENCE_MS);
  }

  heard() {
    this.stop();
    this.#timer = setTimeout(this.#probe, IDLE_MS);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#expecting = false;
  }
}
