/** @import {RestView} from "#wire" */
/** @import {Context} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { notice } from "../pieces/notice.mjs";
import { notResting } from "./resting.mjs";

/** @param {RestView} rest */
const askingKey = (rest) => `joining:${rest.id}`;

/**
 * @param {Context} context
 * @param {RestView} rest
 */
export function latecomerButton(context, rest) {
  if (!notResting(context.view).length) return nothing;
  const asking = context.recall(askingKey(rest), false);
  return actionButton(context, {
    key: askingKey(rest),
    label: context.t("join.button"),
    icon: "moon",
    look: "quiet",
    pressed: asking,
    run: () => context.remember(askingKey(rest), !asking),
  });
}

/**
 * @param {Context} context
 * @param {RestView} rest
 */
export function latecomerQuestion(context, rest) {
  const { recall, remember, send, t } = context;
  const candidates = recall(askingKey(rest), false) ? notResting(context.view) : [];
  if (!candidates.length) return nothing;
  return notice({
    title: t("join.question"),
    body: html`<p>${t("join.hint")}</p>`,
    icon: "moon",
    look: "question",
    buttons: candidates.map(({ id, name }) =>
      actionButton(context, {
        key: `join:${rest.id}:${id}`,
        label: name,
        run: () =>
          send("rest.join", { rest: rest.id, characters: [id] }).then(() =>
            remember(askingKey(rest), false),
          ),
      }),
    ),
  });
}
