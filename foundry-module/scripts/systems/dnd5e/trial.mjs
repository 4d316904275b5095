/** @import { Trial } from "../adapter.mjs" */

/** @type {Trial} */
export const trial = {
  character: {
    type: "character",
    system: {
      abilities: { str: { value: 10 } },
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
  naturePath: "system.skills.nat.value",
  applyCardDamage,
  async rollAthletics(actor) {
    const check = { skill: "ath", disadvantage: true };
    const [roll] = await actor.rollSkill(check, { configure: false }, { create: false });
    return roll;
  },
};

/** @type {Trial["applyCardDamage"]} Posts a weapon's damage, and does as its tray's button does. */
async function applyCardDamage(target, value) {
  const type = "bludgeoning";
  const _id = foundry.utils.randomID();
  const damage = { parts: [{ number: 1, denomination: 4, types: [type] }] };
  const system = { activities: { [_id]: { _id, type: "attack", damage } } };
  const [weapon] = await target.createEmbeddedDocuments("Item", [
    { name: "Ram", type: "weapon", system },
  ]);

  const data = { flags: { companion: { scratch: true } } };
  await weapon.system.activities
    .get(_id)
    .rollDamage({}, { configure: false }, { rollMode: "self", data });
  const originatingMessage = game.messages.contents.findLast(
    (/** @type {any} */ { flags }) => flags.companion?.scratch,
  );
  return target.applyDamage([{ value, type }], { originatingMessage, isDelta: true });
}
