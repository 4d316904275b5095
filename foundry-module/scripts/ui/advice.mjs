/** @import {Text} from "#wire" */
/** @import {Context} from "./context.mjs" */
import { nothing } from "lit-html";
import { actionButton } from "./pieces/button.mjs";
import { notice } from "./pieces/notice.mjs";

/**
 * Something that the GM should know about their world.
 *
 * @typedef {object} Advice
 * @property {string} key  Once dismissed, advice with this key is never given again.
 * @property {Text} title
 * @property {Text} body
 * @property {boolean} [keepsRecords]  Dismissing it keeps what its remedy would remove.
 * @property {{label: Text, warning: Text, run: () => Promise<unknown>}} [remedy]
 */

/**
 * @param {Context} context
 * @param {Advice} advice
 * @param {() => Promise<unknown>} dismiss
 */
export function adviceNotice(context, { key, title, body, keepsRecords, remedy }, dismiss) {
  const { t, text } = context;
  const label = t(keepsRecords ? "advice.keep" : "advice.dismiss");
  return notice({
    title: text(title),
    body: text(body),
    buttons: [
      actionButton(context, { key: `dismiss:${key}`, label, local: true, run: dismiss }),
      remedy
        ? actionButton(context, {
            key,
            label: text(remedy.label),
            look: "danger",
            warning: text(remedy.warning),
            run: remedy.run,
          })
        : nothing,
    ],
  });
}
