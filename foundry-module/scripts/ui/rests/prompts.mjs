/** @import {Context, Panel} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { notice, readOnlyNotice } from "../pieces/notice.mjs";
import { signed } from "../wording.mjs";
import { stopButton } from "./interrupt.mjs";
import { campersIn, disturbedIn, openPrompts, recoveriesIn } from "./questions.mjs";
import { recoveryPrompt } from "./recovery.mjs";

/**
 * Only the questions, for a window that opens by itself.
 * @returns {Panel}
 */
export const restPrompts = () => (context) =>
  html`
    ${readOnlyNotice(context)}
    ${openPrompts(context.view).length ? prompts(context) : html`<p>${context.t("prompts.empty")}</p>`}`;

/** @param {Context} context */
export function prompts(context) {
  const { view, isGm } = context;
  return html`
    ${disturbedIn(view).map((member) => restOnOrStop(context, member))}
    ${campChecks(context)}
    ${isGm ? finishForTheAbsent(context) : nothing}
    ${recoveriesIn(view).map((recovery) => recoveryPrompt(context, recovery))}`;
}

/**
 * @param {Context} context
 * @param {ReturnType<typeof disturbedIn>[number]} member
 */
function restOnOrStop(context, member) {
  const { send, t } = context;
  const { rest, character, name, penalty, if_interrupted: loss } = member;
  return notice({
    title: t("disturbed.title", { name }),
    body: t(penalty ? "disturbed.penalty" : "disturbed.no_penalty", {
      penalty: signed(penalty),
      loss,
    }),
    look: "question",
    buttons: [
      actionButton(context, {
        key: `carry_on:${character}`,
        label: t("disturbed.carry_on"),
        icon: "moon",
        run: () => send("rest.carry_on", { rest, character }),
      }),
      stopButton(context, rest, member, "disturbed"),
    ],
  });
}

/** @param {Context} context */
function campChecks(context) {
  const { view, isGm, send, t } = context;
  return [...Map.groupBy(campersIn(view), ({ rest }) => rest)].map(([rest, campers]) =>
    notice({
      title: t("camp.title", { names: campers.map(({ name }) => name) }),
      body: t(isGm ? "camp.hint_gm" : "camp.hint"),
      icon: "camp",
      look: "question",
      buttons: [
        actionButton(context, {
          key: `camp_check:${rest}`,
          label: t(isGm ? "camp.roll_for_them" : "camp.roll"),
          icon: "die",
          look: isGm ? undefined : "primary",
          run: () => send("rest.camp_check", { rest }),
        }),
      ],
    }),
  );
}

/** @param {Context} context */
function finishForTheAbsent(context) {
  const { view, send, t } = context;
  const byRest = Map.groupBy(recoveriesIn(view), ({ rest }) => rest);
  return [...byRest].map(([rest, waiting]) =>
    notice({
      title: t("absent.title", { names: waiting.map(({ name }) => name) }),
      body: t("absent.hint"),
      icon: "die",
      look: "question",
      buttons: [
        actionButton(context, {
          key: `finish_for:${rest}`,
          label: t("absent.everyone"),
          look: "primary",
          run: () => send("rest.finish_for", { rest }),
        }),
      ],
    }),
  );
}
