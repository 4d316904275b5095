// Source: dnd5e's dice/basic-die.mjs and a5e's dice/terms/BaseDie.ts.

/** The modifiers `adv` and `dis`. They go by natural results, after rerolls and before all else. */
export function keepByNaturals(modifier) {
  const dice = this.results.filter(({ active }) => active);
  const naturals = dice.map(({ result }) => result);
  const kept = naturals.indexOf((modifier === "adv" ? Math.max : Math.min)(...naturals));
  dice.forEach((die, index) => {
    if (index !== kept) Object.assign(die, { active: false, discarded: true });
  });
}
