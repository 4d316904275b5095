/** @import {Failure, Text} from "#wire" */
/** @import {Context} from "./context.mjs" */
import { html, nothing } from "lit-html";
import { actionButton } from "./pieces/button.mjs";
import { notice } from "./pieces/notice.mjs";

/** @typedef {(discard: boolean) => Promise<unknown>} Resume  Only Foundry knows its own world. */

/**
 * What the service will not decide without the GM.
 * @param {Context} context
 * @param {Resume} [resume]
 */
export function gmNotices(context, resume) {
  const { campaign, failures } = context.view;
  if (!context.isGm) return nothing;
  const { paused, waiting = 0 } = campaign.foundry ?? {};
  const jump = campaign.clock?.jump;
  return html`
    ${paused ? pausedOutbox(context, paused, waiting, resume) : nothing}
    ${jump ? timeJump(context, jump) : nothing}
    ${Object.values(failures).map((failure) => failedEffect(context, failure))}
    ${backupFailure(context)}`;
}

/** @param {Context} context */
export function backupFailure({ view, t, text }) {
  const failure = view.campaign.backup_failure;
  return failure ? notice({ title: t("backups.failed"), body: text(failure.reason) }) : nothing;
}

/**
 * @param {Context} context
 * @param {Text} reason
 * @param {number} waiting
 * @param {Resume} [resume]
 */
function pausedOutbox(context, reason, waiting, resume) {
  const { t } = context;
  return notice({
    title: t("outbox.paused"),
    body: t(resume ? "outbox.choose" : "outbox.from_foundry", { reason, waiting }),
    buttons: resume && [
      actionButton(context, { key: "resume", label: t("outbox.apply"), run: () => resume(false) }),
      actionButton(context, {
        key: "resume:discard",
        label: t("outbox.discard"),
        look: "danger",
        warning: t("discard_warning"),
        run: () => resume(true),
      }),
    ],
  });
}

/**
 * @param {Context} context
 * @param {{to: number, seconds: number}} jump
 */
function timeJump(context, { to, seconds }) {
  const { t, send } = context;
  const way = seconds < 0 ? "back_" : "";
  return notice({
    title: t(`jump.${way}title`, { length: { seconds } }),
    body: t(`jump.${way}question`, { to: { moment: to } }),
    buttons: ["elapse", "calendar"].map((answer) =>
      actionButton(context, {
        key: `jump:${answer}`,
        label: t(answer === "elapse" ? `jump.${way}elapse` : "jump.calendar"),
        run: () => send("clock.settle_jump", { elapse: answer === "elapse" }),
      }),
    ),
  });
}

/**
 * @param {Context} context
 * @param {Failure} failure
 */
function failedEffect(context, { id, name, reason }) {
  const { t, text, send } = context;
  return notice({
    title: t("failure.title", { name }),
    body: text(reason),
    buttons: [
      actionButton(context, {
        key: `retry:${id}`,
        label: t("failure.retry"),
        run: () => send("effects.retry", { effect: id }),
      }),
      actionButton(context, {
        key: `discard:${id}`,
        label: t("failure.discard"),
        warning: t("discard_warning"),
        run: () => send("effects.discard", { effect: id }),
      }),
    ],
  });
}
