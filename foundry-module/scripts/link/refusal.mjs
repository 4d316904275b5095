/** @import {Text} from "#wire" */
/** @import {Values} from "./protocol.mjs" */

/** A "no" that can be shown to the user, from the service or from the link itself. */
export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {Text} [text]
   */
  constructor(code, text = { key: code }) {
    super(code);
    this.name = "Refusal";
    this.code = code;
    this.text = text;
  }

  /**
   * @param {string} key
   * @param {Values} values
   */
  static saying(key, values) {
    return new Refusal(key, { key, values });
  }
}
