/** @import {RestPreview, Text, View} from "../../link/protocol.mjs" */
/** @import {Context} from "../context.mjs" */

/** What the service says a rest would be, asked again whenever the choices or the campaign change. */
export class Preview {
  /** @type {RestPreview | null} The last answer stays up while the next is on its way. */
  answer = null;
  /** @type {Text | null} */
  refusal = null;
  /** @type {{args: string, view: View} | null} */
  #asked = null;

  /**
   * @param {Context} context
   * @param {{characters: string[], [name: string]: unknown}} args
   */
  follow({ view, readOnly, send, refresh }, args) {
    if (readOnly || !args.characters.length) {
      this.#asked = this.answer = this.refusal = null;
      return;
    }
    const asked = { args: JSON.stringify(args), view };
    if (asked.args === this.#asked?.args && view === this.#asked.view) return;
    this.#asked = asked;
    send("rest.preview", args, { resend: false })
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
