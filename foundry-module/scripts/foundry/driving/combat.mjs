import { characterId } from "../characters.mjs";
import { explain, notify } from "../wording.mjs";

/**
 * @import { Arguments } from "#wire"
 * @import { Client } from "../client.mjs"
 */

/**
 * Tells the service as turns pass and combats end, if any vehicle could care.
 *
 * @param {Client} client
 */
export function followCombat({ link, lease, text }) {
  /**
   * @template {"combat.pass_turn" | "combat.end"} Name
   * @param {Name} name
   * @param {Arguments[Name]} args
   */
  function tell(name, args) {
    const vehicles = Object.values(link.view.driving);
    // An undo may give a vehicle its momentum back, unless it knows that the combat has ended.
    if (!lease.term || !vehicles.some((each) => name === "combat.end" || each.follows_turns))
      return;
    link.send(name, args).catch((error) => {
      const values = { reason: explain(text, error) };
      notify("warn", text({ key: "foundry.drive.turn_missed", values }));
    });
  }

  Hooks.on("combatTurnChange", (combat, prior, current) => {
    if (!combat.id || !isLater(current, prior)) return;
    tell("combat.pass_turn", {
      combat: combat.id,
      scene: combat.combatant?.sceneId ?? combat.combatants.find((each) => !!each.sceneId)?.sceneId,
      ended: turnOf(combat, prior),
      begun: turnOf(combat, current),
    });
  });
  Hooks.on("deleteCombat", ({ id }) => id && tell("combat.end", { combat: id }));
}

/**
 * @param {Combat.HistoryData} one
 * @param {Combat.HistoryData} other
 */
function isLater(one, other) {
  const rounds = (one.round ?? 0) - (other.round ?? 0);
  return (rounds || (one.turn ?? 0) - (other.turn ?? 0)) > 0;
}

/**
 * @param {Combat} combat
 * @param {Combat.HistoryData} state
 */
function turnOf(combat, { round, combatantId }) {
  const combatant = round && combatantId ? combat.combatants.get(combatantId) : undefined;
  const actor = combatant?.actor ? characterId(combatant.actor) : undefined;
  return { round: round ?? 0, initiative: combatant?.initiative, actor };
}
