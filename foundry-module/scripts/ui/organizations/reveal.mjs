/** @import {Context} from "../context.mjs" */
import { actionButton } from "../pieces/button.mjs";

/**
 * Says whether the players know of something, and changes that.
 * @param {Context} context
 * @param {{key: string, what: string, isShown: boolean, show: (shown: boolean) => unknown}} secret
 */
export function revealButton(context, { key, what, isShown, show }) {
  const label = context.t(isShown ? "org.shown" : "org.hidden");
  return actionButton(context, {
    key: `reveal:${key}`,
    label,
    name: context.t("org.show_this", { state: label, what }),
    icon: isShown ? "check" : undefined,
    pressed: isShown,
    run: () => show(!isShown),
  });
}
