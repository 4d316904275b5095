/** @import {Text, View} from "../link/protocol.mjs" */
/** @import {Context} from "./context.mjs" */

/**
 * The answer to a query, asked again whenever the choices or the campaign change.
 * @template Answer
 */
export class Preview {
  /** @type {Answer | null} The last answer stays up while the next is on its way. */
  answer = null;
  /** @type {Text | null} */
  refusal = null;
  /** @type {{args: string, view: View} | null} */
  #asked = null;
  #query;

  /** @param {string} query */
  constructor(query) {
    this.#query = query;
  }

  /** For when the answer may have changed though the view has not. */
  askAgain() {
    this.#asked = null;
  }

  /**
   * @param {Context} context
   * @param {Record<string, unknown> | null} args  Null while there is nothing to ask.
   */
  follow({ view, readOnly, send, refresh }, args) {
    if (readOnly || !args) {
      this.#asked = this.answer = this.refusal = null;
      return;
    }
    const asked = { args: JSON.stringify(args), view };
    if (asked.args === this.#asked?.args && view === this.#asked.view) return;
    this.#asked = asked;
    send(this.#query, args, { resend: false })
      .then(
        (answer) => ({ answer, refusal: null }),
        ({ text }) => ({ answer: null, refusal: text }),
      )
      .then((reply) => {
        if (this.#asked !== asked) return;
        Object.assign(this, reply);
        refresh();
      });
  }
}
