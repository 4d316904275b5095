/** @import {Context} from "../context.mjs" */
import { textField } from "../pieces/fields.mjs";

/**
 * A box for a number that a button beside it sends.
 * @param {Context} context
 * @param {string} key
 * @param {string} label
 * @param {string} [initial]  What it shows until something is typed.
 */
export function amountField({ recall, remember }, key, label, initial = "") {
  const value = recall(key, initial);
  const valid = /^\d+$/.test(value);
  return {
    amount: Number(value),
    blocked: valid ? null : { key: "ui.vehicle.no_amount" },
    clear: () => remember(key, undefined),
    field: textField({
      name: "amount",
      label,
      value,
      numeric: true,
      set: (typed) => remember(key, typed),
    }),
  };
}
