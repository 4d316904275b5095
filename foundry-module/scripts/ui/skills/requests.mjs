/** @import {OpenCheck} from "#wire" */
/** @import {Context, Panel} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { readOnlyNotice } from "../pieces/notice.mjs";
import { portraitOf } from "../pieces/portrait.mjs";
import { rollOf } from "../pieces/report.mjs";
import { sendFrom } from "../pieces/result.mjs";
import { tag } from "../pieces/tag.mjs";

/**
 * Only the requests, for a window that opens by itself.
 * @returns {Panel}
 */
export const requestPrompts = () => (context) =>
  html`
    ${readOnlyNotice(context)}
    ${Object.keys(context.view.check_requests).length ? checkRequests(context) : html`<p>${context.t("ask.empty")}</p>`}`;

/**
 * Each check that the GM has asked for, with the answers that this user may see.
 * @param {Context} context
 * @param {string[]} [characters]  Leaves out all but what these still have to roll.
 */
export function checkRequests(context, characters) {
  return Object.values(context.view.check_requests)
    .sort((a, b) => b.seq - a.seq)
    .flatMap((request) => {
      const answers = request.answers.filter(
        (answer) => !characters || (characters.includes(answer.character) && !answer.rolled),
      );
      return characters && !answers.length ? [] : [requestCard(context, request, answers)];
    });
}

/**
 * @param {Context} context
 * @param {OpenCheck} request
 * @param {OpenCheck["answers"]} shown
 */
function requestCard(context, request, shown) {
  const { isGm, send, t, text } = context;
  const { id, label, mode, visibility, dc, answers } = request;
  const names = answers.filter(({ rolled }) => !rolled).map(({ name }) => name);
  const dismiss = actionButton(context, {
    key: `dismiss:${id}`,
    label: t("ask.dismiss"),
    look: "quiet",
    warning: names.length ? t("ask.unanswered", { names }) : undefined,
    run: () => send("check.dismiss", { request: id }),
  });
  return html`
    <section class="cp-box cp-stack" aria-label=${t("ask.asked", { label })}>
      <div class="cp-actions">
        <b class="cp-grow">${isGm ? text(label) : t("ask.asked", { label })}</b>
        ${dc === null ? nothing : tag(t("dc", { dc }))}
        ${mode ? tag(t(`skills.mode.${mode}`)) : nothing}
        ${tag(t(`skills.visibility.${visibility}`), "open")}
        ${isGm ? dismiss : nothing}
      </div>
      ${shown.map((answer) => answerRow(context, id, answer))}
    </section>`;
}

/**
 * @param {Context} context
 * @param {string} request
 * @param {OpenCheck["answers"][number]} answer
 */
function answerRow(context, request, { character, name, rolled, roll, blocked }) {
  const { isGm, t } = context;
  const key = `answer:${request}:${character}`;
  const button = actionButton(context, {
    key,
    label: t(isGm ? "ask.roll_for" : "skills.roll"),
    icon: "die",
    look: isGm ? undefined : "primary",
    blocked,
    run: () => sendFrom(context, "asked", "check.answer", { request, character }),
  });
  return html`
    <div class="cp-actions cp-answer" role="group" aria-label=${name}>
      ${portraitOf(context, { character, name })}
      <b class="cp-grow">${name}</b>
      ${roll ? rollOf(context, roll, key) : nothing}
      ${rolled && !roll ? tag(t("ask.hidden")) : nothing}
      ${rolled ? nothing : html`${isGm ? tag(t(blocked ? "ask.cannot" : "ask.waiting")) : nothing}${button}`}
      ${blocked && !isGm ? html`<small>${context.text(blocked)}</small>` : nothing}
    </div>`;
}
