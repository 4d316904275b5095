/** @import {RestView} from "#wire" */
/** @import {Context} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { inPartyOrder } from "../party.mjs";
import { actionButton } from "../pieces/button.mjs";
import { notice } from "../pieces/notice.mjs";

/** @param {RestView} rest */
const stoppable = (rest) => rest.members.filter(({ mine, ready }) => mine && !ready);

/** @param {RestView} rest */
const askingKey = (rest) => `interrupting:${rest.id}`;

/**
 * @param {Context} context
 * @param {RestView} rest
 */
export function interruptButton(context, rest) {
  if (!stoppable(rest).length) return nothing;
  const asking = context.recall(askingKey(rest), false);
  return actionButton(context, {
    key: askingKey(rest),
    label: context.t("interrupt.button"),
    icon: "stop",
    look: "quiet",
    pressed: asking,
    run: () => context.remember(askingKey(rest), !asking),
  });
}

/**
 * Days of rest can be lost, so each character's loss is shown before anything is sent.
 * @param {Context} context
 * @param {RestView} rest
 */
export function interruptQuestion(context, rest) {
  const { recall, remember, send, t, text } = context;
  const members = inPartyOrder(context.view, stoppable(rest));
  if (!members.length || !recall(askingKey(rest), false)) return nothing;
  const close = () => remember(askingKey(rest), false);
  const characters = members.map(({ character }) => character);
  const byLoss = Map.groupBy(members, (member) => text(member.if_interrupted));
  return notice({
    title: t("interrupt.question"),
    body: [...byLoss].map(
      ([loss, group]) =>
        html`<p>${t("interrupt.loss", { names: group.map(({ name }) => name), loss })}</p>`,
    ),
    buttons: [
      actionButton(context, {
        key: `interrupt:${rest.id}`,
        label: t("interrupt.confirm"),
        look: "danger",
        run: () => send("rest.interrupt", { rest: rest.id, characters }).then(close),
      }),
      actionButton(context, { key: "cancel", label: t("cancel"), local: true, run: close }),
    ],
  });
}

/**
 * Ends one character's rest at once. It belongs beside the words that say what that costs.
 * @param {Context} context
 * @param {string} rest
 * @param {{character: string, name: string}} member
 * @param {string} place  Tells apart two buttons for one character.
 */
export const stopButton = (context, rest, { character, name }, place) =>
  actionButton(context, {
    key: `stop:${place}:${character}`,
    label: context.t("interrupt.stop"),
    name: context.t("for", { action: context.t("interrupt.stop"), name }),
    look: "danger",
    run: () => context.send("rest.interrupt", { rest, characters: [character] }),
  });
