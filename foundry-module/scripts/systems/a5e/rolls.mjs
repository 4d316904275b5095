/** @import { LiveActor, ModifiersOf } from "../adapter.mjs" */
import { formulaTerm, modifiersFor } from "../modifiers.mjs";
import { actorPrototype, expected, wrap } from "../wrap.mjs";

/** @param {ModifiersOf} modifiersOf */
export function modifyRolls(modifiersOf) {
  const { actors } = /** @type {any} */ (game);

  // Checks, saves, attacks and initiative get their terms here, with or without a dialog. The
  // system's own bonus records would not do: they miss death saves and alter passive scores.
  addTerms((actor, { skill }) => modifiersFor(modifiersOf(actor), skill));

  // Tool checks are built apart, and are the only callers of this method. Its object hides whose
  // it is and is replaced whenever the actor is prepared, so each one is wrapped as it is made.
  const modifyToolChecks = (/** @type {LiveActor} */ actor) =>
    wrap(actor.BonusesManager, "getGlobalAbilityBonusesFormula", (_, formula) =>
      [formula(), ...modifiersFor(modifiersOf(actor)).map(formulaTerm)].filter(Boolean).join(" + "),
    );
  wrap(actorPrototype(), "prepareBaseData", (actor, prepare) => {
    prepare();
    if (actor.type === "character") modifyToolChecks(actor);
  });
  for (const actor of actors) if (actor.type === "character") modifyToolChecks(actor);
}

/** @param {(actor: LiveActor, roll: {type: string, skill?: string}) => object[]} termsFor */
export function addTerms(termsFor) {
  const manager = expected(/** @type {any} */ (game).a5e.managers, "ModifierManager");
  wrap(manager?.prototype, "getModifiers", ({ actor, rollData }, terms) => [
    ...terms(),
    ...termsFor(actor, rollData),
  ]);
}
