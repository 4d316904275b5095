// Source: client/dice/terms/{term,dice,die,numeric,operator}.d.mts.
import { provide, Strict, unmodelled } from "../strict.mjs";

/** Results that a test has fixed for the next dice rolled in this browser. */
export const fixedDice = [];

export class RollTerm extends Strict {
  static SERIALIZE_ATTRIBUTES = [];

  static fromData({ class: name, evaluated = true, ...data }) {
    const kind = name in foundry.dice.terms ? foundry.dice.terms[name] : Die;
    return Object.assign(new kind(data), { _evaluated: evaluated });
  }

  _evaluated = false;

  constructor({ options = {} } = {}) {
    super();
    this.options = options;
  }

  get flavor() {
    return this.options.flavor ?? "";
  }

  get formula() {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get isDeterministic() {
    return true;
  }

  evaluate() {
    if (this._evaluated) throw new Error(`The ${this.constructor.name} has already been evaluated`);
    this._evaluated = true;
    return this;
  }

  toJSON() {
    const own = this.constructor.SERIALIZE_ATTRIBUTES.map((key) => [key, this[key]]);
    const { options, _evaluated: evaluated } = this;
    return { class: this.constructor.name, options, evaluated, ...Object.fromEntries(own) };
  }
}

export class NumericTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["number"];

  constructor({ number, options }) {
    super({ options });
    this.number = Number(number);
  }

  get expression() {
    return String(this.number);
  }

  get total() {
    return this.number;
  }
}

/** Also stands for brackets, commas and function names, which core gives terms of their own. */
export class OperatorTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["operator"];

  _evaluated = true;

  constructor({ operator, options }) {
    super({ options });
    this.operator = operator;
  }

  get expression() {
    return /^[-+*/]$/.test(this.operator) ? ` ${this.operator} ` : this.operator;
  }

  get total() {
    return this.expression;
  }
}

export class Die extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results"];
  /** Beside those of `#modify`: a function, or the name of a method, for each command. */
  static MODIFIERS = {};

  constructor({ number = 1, faces = 6, modifiers = [], results = [], options } = {}) {
    super({ options });
    Object.assign(this, { number, faces, modifiers, results, _evaluated: results.length > 0 });
  }

  get expression() {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get isDeterministic() {
    return false;
  }

  get values() {
    return this.results.filter(({ active }) => active).map(({ result, count }) => count ?? result);
  }

  get total() {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  evaluate() {
    super.evaluate();
    this.results = Array.from({ length: this.number }, () => this.#roll());
    for (const modifier of this.modifiers) this.#modify(modifier);
    return this;
  }

  #roll() {
    const result = fixedDice.shift() ?? 1 + Math.floor(Math.random() * this.faces);
    return { result, active: true };
  }

  #rerollOnes(most) {
    for (const die of this.results.filter(({ result }) => result === 1).slice(0, most)) {
      Object.assign(die, { active: false, rerolled: true });
      this.results.push(this.#roll());
    }
  }

  #modify(modifier) {
    if (["r1", "r1=1"].includes(modifier)) return this.#rerollOnes(modifier === "r1" ? 99 : 1);
    const added = this.constructor.MODIFIERS[modifier.match(/[a-z]+/i)[0]];
    if (added) return (typeof added === "string" ? this[added] : added).call(this, modifier);
    const [, name, digits] =
      modifier.match(/^(kh|kl|min)(\d*)$/) ?? unmodelled(`dice with "${modifier}"`);
    const amount = Number(digits || 1);
    if (name === "min") {
      for (const die of this.results) if (die.result < amount) die.count = amount;
      return;
    }
    const best = this.results
      .filter(({ active }) => active)
      .sort((a, b) => (b.result - a.result) * (name === "kh" ? 1 : -1));
    for (const die of best.slice(amount)) Object.assign(die, { active: false, discarded: true });
  }
}

provide("foundry.dice.terms", { Die, NumericTerm, OperatorTerm, RollTerm });
