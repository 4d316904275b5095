// Source: dice/{basic-die,d20-die,d20-roll}.mjs, for a single d20.
import { keepByNaturals } from "../advantage.mjs";

const { Die } = foundry.dice.terms;

export class BasicDie extends Die {
  static MODIFIERS = { ...Die.MODIFIERS, adv: keepByNaturals, dis: keepByNaturals };
}

export class D20Roll extends Roll {
  static fromConfig(
    { parts = [], data },
    { advantage, disadvantage, halflingLucky, reliableTalent },
  ) {
    const roll = new D20Roll(["1d20", ...parts].join(" + "), data);
    const advantageMode = Number(Boolean(advantage)) - Number(Boolean(disadvantage));
    const modifiers = [
      halflingLucky && "r1=1",
      ["dis", null, "adv"][advantageMode + 1],
      reliableTalent && "min10",
    ];
    roll.terms[0] = new BasicDie({
      number: advantageMode ? 2 : 1,
      faces: 20,
      modifiers: modifiers.filter(Boolean),
      options: { advantageMode },
    });
    return roll;
  }

  get d20() {
    return this.terms[0];
  }
}
