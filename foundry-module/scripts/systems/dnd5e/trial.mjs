/** @import { Trial } from "../adapter.mjs" */

/** @type {Trial} */
export const trial = {
  character: {
    type: "character",
    system: {
      attributes: { hp: { value: 5, max: 20 } },
      spells: { spell1: { value: 0, override: 2 } },
    },
    items: [
      { name: "Class", type: "class", system: { levels: 2, hd: { denomination: "d8", spent: 2 } } },
      {
        name: "Feature",
        type: "feat",
        system: { uses: { max: "2", spent: 2, recovery: [{ period: "lr", type: "recoverAll" }] } },
      },
    ],
  },
  options: {},
  skills: () => Object.keys(CONFIG.DND5E.skills),
  rest: (actor) => actor.shortRest({ dialog: false, chat: false }),
  async rollAthletics(actor) {
    const [roll] = await actor.rollSkill({ skill: "ath" }, { configure: false }, { create: false });
    return roll.total;
  },
};
