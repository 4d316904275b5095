import { reveals } from "../link/log.mjs";
import { cardMarkup } from "../ui/card.mjs";

/**
 * @import { Outcome, Roll as ServiceRoll } from "#wire"
 * @import { SendOnce } from "./client.mjs"
 * @import { Wording } from "../ui/wording.mjs"
 */

/**
 * Posts an outcome to the chat, unless it is there already: the message takes the outcome's id.
 *
 * @param {Outcome} outcome
 * @param {Wording} text
 * @param {SendOnce} send
 */
export async function postCard(outcome, text, send) {
  if (game.messages.has(outcome.id)) return;
  if (outcome.undoes.length) await deleteRevelations(outcome.undoes, send);
  await ChatMessage.implementation.create(cardData(outcome, text), { keepId: true });
}

/**
 * A restore or another campaign uses the same numbers again, so the service is asked for the ids.
 *
 * @param {number[]} undone
 * @param {SendOnce} send
 */
async function deleteRevelations(undone, send) {
  for (const message of [...game.messages]) {
    const told = message.flags.companion?.outcome;
    if (!(told && undone.includes(told.seq) && reveals(told))) continue;
    const { outcomes } = await send("history.get", { seqs: [told.seq] });
    if (outcomes[0]?.id === message.id) await message.delete();
  }
}

/**
 * @param {Outcome} outcome
 * @param {Wording} text
 */
export function cardData(outcome, text) {
  const rolls = outcome.reports.flatMap((report) => report.rolls);
  return {
    _id: outcome.id,
    speaker: { alias: game.i18n.localize("COMPANION.foundry.name") },
    flags: { companion: { outcome: { seq: outcome.seq, command: outcome.command } } },
    content: cardMarkup(outcome, text),
    rolls: rolls.filter(({ dice }) => dice.length).map(foundryRoll),
  };
}

/**
 * The service's roll as one that Foundry has already evaluated, for Dice So Nice and roll
 * statistics. Its terms have no flavor, which Foundry would show as HTML.
 *
 * @param {ServiceRoll} roll
 */
function foundryRoll({ dice, modifiers }) {
  const terms = [];
  for (const [faces, alike] of Map.groupBy(dice, (die) => die.faces)) {
    const results = alike.map(({ natural, value, kept }) => ({
      result: natural,
      active: kept,
      ...(kept ? {} : { discarded: true }),
      ...(value === natural ? {} : { count: value }),
    }));
    if (terms.length) terms.push({ class: "OperatorTerm", operator: "+" });
    terms.push({ class: "Die", number: alike.length, faces, results });
  }
  for (const { value } of modifiers) {
    terms.push({ class: "OperatorTerm", operator: value < 0 ? "-" : "+" });
    terms.push({ class: "NumericTerm", number: Math.abs(value) });
  }
  const { RollTerm } = foundry.dice.terms;
  return Roll.fromTerms(terms.map((term) => RollTerm.fromData({ ...term, evaluated: true })));
}
