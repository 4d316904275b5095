/** @import { Trial } from "../adapter.mjs" */

/** @type {Trial} */
export const trial = {
  character: {
    type: "character",
    system: {
      abilities: { str: { value: 10 } },
      attributes: { hp: { value: 5, baseMax: 20 }, hitDice: { d8: { current: 0, total: 2 } } },
      spellResources: { slots: { 1: { current: 0, override: 2 } } },
    },
    items: [
      {
        name: "Feature",
        type: "feature",
        system: { uses: { value: 0, max: "2", per: "longRest" } },
      },
    ],
  },
  // Or the system would still be adding its fifty maneuvers when the actor is deleted.
  options: { fromCompendium: true },
  skills: () => Object.keys(CONFIG.A5E.skills),
  rest: (actor) => actor.triggerRest({ restType: "short" }),
  naturePath: "system.skills.nat.proficient",
  // Its buttons hand the actor a number and a type, and nothing of the card.
  applyCardDamage: (target, amount) => target.applyDamage(amount, "bludgeoning"),
  async rollAthletics(actor) {
    // The system cannot roll without posting.
    const options = { skipRollDialog: true, rollMode: -1, visibilityMode: "self" };
    const message = await actor.rollSkillCheck("ath", options);
    const [roll] = message.rolls;
    await message.delete();
    return roll;
  },
};
