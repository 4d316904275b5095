/** @import { LiveActor, ModifiersOf } from "../adapter.mjs" */
import { formulaTerm, modifiersFor } from "../modifiers.mjs";

/** @param {ModifiersOf} modifiersOf */
export function modifyRolls(modifiersOf) {
  /**
   * @param {{parts?: string[]}} roll
   * @param {LiveActor} actor
   * @param {string} [skill]
   */
  const modify = (roll, actor, skill) => {
    const terms = modifiersFor(modifiersOf(actor), skill).map(formulaTerm);
    if (terms.length) roll.parts = [...(roll.parts ?? []), ...terms];
  };

  // Initiative always passes this hook, but passes the next one only when rolled from its dialog.
  Hooks.on("dnd5e.preConfigureInitiative", (actor, roll) => modify(roll, actor));

  Hooks.on("dnd5e.preRollD20Test", ({ hookNames, rolls, skill, subject }) => {
    // An attack's subject is its activity, and an attack rolled from a journal has none.
    const actor = subject instanceof Actor ? subject : subject?.actor;
    if (!actor || hookNames.includes("initiativeDialog")) return;
    for (const roll of rolls) modify(roll, actor, hookNames.includes("skill") ? skill : undefined);
  });
}
