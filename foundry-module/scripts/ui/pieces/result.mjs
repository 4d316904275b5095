/** @import {Arguments} from "#wire" */
/** @import {CommandName} from "../../link/protocol.mjs" */
/** @import {Context} from "../context.mjs" */
import { html, nothing } from "lit-html";
import { reportsOf } from "./report.mjs";

/**
 * Sends a command whose outcome is then shown at `place`. The web page has no chat, and Foundry's
 * chat never holds a private roll.
 * @template {CommandName} Name
 * @param {Context} context
 * @param {string} place
 * @param {Name} command
 * @param {Arguments[Name] & {character: string}} args
 */
export async function sendFrom({ log, send, remember }, place, command, args) {
  const after = log[0]?.seq ?? 0;
  await send(command, args);
  remember("result", { place, command, after, character: args.character });
}

/**
 * @param {Context} context
 * @param {string} place
 */
export function resultAt(context, place) {
  const sent = context.recall("result", { place: "", command: "", after: 0, character: "" });
  if (sent.place !== place) return nothing;
  const outcome = context.log.findLast(
    ({ seq, command, reports }) =>
      seq > sent.after && command === sent.command && reports[0]?.character === sent.character,
  );
  if (!outcome || outcome.undone) return nothing;
  return html`
    <div class="cp-result" role="status">${reportsOf(context, outcome, `result:${outcome.seq}`)}</div>`;
}
