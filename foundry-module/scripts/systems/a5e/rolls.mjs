/** @import { LiveActor, ModifiersOf } from "../adapter.mjs" */
import { formulaTerm, modifiersFor } from "../modifiers.mjs";
import { characterPrototype, wrap } from "./wrap.mjs";

/** @param {ModifiersOf} modifiersOf */
export function modifyRolls(modifiersOf) {
  const { a5e, actors } = /** @type {any} */ (game);

  // Checks, saves, attacks and initiative get their terms here, with or without a dialog. The
  // system's own bonus records would not do: they miss death saves and alter passive scores.
  wrap(a5e.managers?.ModifierManager?.prototype, "getModifiers", ({ actor, rollData }, terms) => [
    ...terms(),
    ...modifiersFor(modifiersOf(actor), rollData.skill),
  ]);

  // Tool checks are built apart, and are the only callers of this method. Its object hides whose
  // it is and is replaced whenever the actor is prepared, so each one is wrapped as it is made.
  const modifyToolChecks = (/** @type {LiveActor} */ actor) =>
    wrap(actor.BonusesManager, "getGlobalAbilityBonusesFormula", (_, formula) =>
      [formula(), ...modifiersFor(modifiersOf(actor)).map(formulaTerm)].filter(Boolean).join(" + "),
    );
  wrap(characterPrototype(), "prepareBaseData", (actor, prepare) => {
    prepare();
    modifyToolChecks(actor);
  });
  for (const actor of actors) if (actor.type === "character") modifyToolChecks(actor);
}
