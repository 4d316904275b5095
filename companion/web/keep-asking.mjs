/** @import {Context} from "../../foundry-module/scripts/ui/context.mjs" */

/**
 * For an answer that changes with no push to say so.
 * @param {{askAgain: () => void}} preview
 * @param {number} everyMs
 * @returns {(context: Context) => void} Call it whenever the answer is drawn.
 */
export function keepAsking(preview, everyMs) {
  let waiting = false;
  return ({ refresh }) => {
    if (waiting) return;
    waiting = true;
    setTimeout(() => {
      waiting = false;
      preview.askAgain();
      refresh();
    }, everyMs);
  };
}
