/** @import {Arguments, Results, Text} from "#wire" */
/** @import {CommandName} from "../link/protocol.mjs" */
/** @import {Context} from "./context.mjs" */
import { written } from "./pieces/edits.mjs";

/**
 * The answer to a query, asked again when the choices change or the service calls it stale.
 * @template {CommandName} Query
 */
export class Preview {
  /** @type {Results[Query] | null} The last answer stays up while the next is on its way. */
  answer = null;
  /** @type {Text | null} */
  refusal = null;
  /** @type {{args: string} | null} */
  #asked = null;
  #answered = "";
  #query;

  /** @param {Query} query */
  constructor(query) {
    this.#query = query;
  }

  /** For when the answer may have changed though the service has told nobody of a change. */
  askAgain() {
    this.#asked = null;
  }

  /**
   * @param {Context} context
   * @param {Arguments[Query] | null} args  Null while there is nothing to ask.
   */
  follow({ readOnly, send, refresh }, args) {
    const asked = { args: written(args) };
    if (readOnly || !args) {
      // In an outage the last answer stays up, for as long as the question does.
      if (asked.args !== this.#answered) this.answer = null;
      this.#asked = this.refusal = null;
      return;
    }
    if (asked.args === this.#asked?.args) return;
    this.#asked = asked;
    const onStale = () => {
      if (this.#asked !== asked) return;
      this.askAgain();
      refresh();
    };
    send(this.#query, args, { resend: false, onStale })
      .then(
        (answer) => ({ answer, refusal: null }),
        ({ text }) => ({ answer: null, refusal: text }),
      )
      .then((reply) => {
        if (this.#asked !== asked) return;
        Object.assign(this, reply);
        this.#answered = asked.args;
        refresh();
      });
  }
}
