import { reveals } from "../link/log.mjs";
import { cardMarkup } from "../ui/card.mjs";

/**
 * @import { Outcome, Roll as ServiceRoll } from "#wire"
 * @import { Wording } from "../ui/wording.mjs"
 */

/**
 * Posts an outcome to the chat, unless it is there already: the message takes the outcome's id.
 * An undo takes away the card of a revelation.
 *
 * @param {Outcome} outcome
 * @param {Wording} text
 */
export async function postCard(outcome, text) {
  if (game.messages.has(outcome.id)) return;
  for (const message of outcome.undoes.length ? [...game.messages] : []) {
    const told = message.flags.companion?.outcome;
    if (told && outcome.undoes.includes(told.seq) && reveals(told)) await message.delete();
  }
  await ChatMessage.implementation.create(cardData(outcome, text), { keepId: true });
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
