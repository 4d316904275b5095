/** @import {RestRequestView} from "#wire" */
/** @import {RestKind} from "./resting.mjs" */
/** @import {Context} from "../context.mjs" */
/** @import {Prefill} from "./dialog.mjs" */
import { html } from "lit-html";
import { actionButton } from "../pieces/button.mjs";
import { notice } from "../pieces/notice.mjs";
import { portraitOf } from "../pieces/portrait.mjs";
import { KINDS, notResting } from "./resting.mjs";

/**
 * Who has asked for a rest, gathered by its kind.
 * @param {Context} context
 * @param {(prefill: Prefill) => unknown} [start]
 */
export function requestNotices(context, start) {
  const requests = Object.values(context.view.rest_requests);
  return KINDS.flatMap((kind) => {
    const asking = requests.filter((request) => request.kind === kind);
    return asking.length ? [requestNotice(context, kind, asking, start)] : [];
  });
}

/**
 * @param {Context} context
 * @param {RestKind} kind
 * @param {RestRequestView[]} asking
 * @param {(prefill: Prefill) => unknown} [start]
 */
function requestNotice(context, kind, asking, start) {
  const { isGm, send, t } = context;
  const characters = asking.map(({ character }) => character);
  const grant = actionButton(context, {
    key: `grant:${kind}`,
    label: t("request.grant"),
    look: "primary",
    run: () => start?.({ characters, kind }),
  });
  const withdraw = actionButton(context, {
    key: `withdraw:${kind}`,
    label: t(isGm ? "request.decline" : "request.withdraw"),
    run: () =>
      Promise.all(characters.map((character) => send("rest.withdraw_request", { character }))),
  });
  return notice({
    title: t(`request.${kind}`, { names: asking.map(({ name }) => name) }),
    body: isGm ? null : t("request.waiting"),
    icon: "moon",
    look: "question",
    buttons: isGm && start ? [grant, withdraw] : [withdraw],
  });
}

/**
 * A row for each of a player's characters who could ask for a rest.
 * @param {Context} context
 */
export function askForRest(context) {
  const { view, send, t } = context;
  return notResting(view)
    .filter(({ id, mine }) => mine && !view.rest_requests[id])
    .map(
      ({ id: character, name }) => html`
        <div class="cp-actions cp-box" role="group" aria-label=${name}>
          ${portraitOf(context, { character, name })}
          <b class="cp-grow">${name}</b>
          ${KINDS.map((kind) =>
            actionButton(context, {
              key: `ask:${kind}:${character}`,
              label: t(`request.ask_${kind}`),
              run: () => send("rest.request", { character, kind }),
            }),
          )}
        </div>`,
    );
}
