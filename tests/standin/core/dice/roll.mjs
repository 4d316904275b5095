// Source: client/dice/roll.d.mts, and a5e's toggleExpertiseDice.ts for rolls built from terms.
// biome-ignore-all lint/complexity/noThisInStatic: subclasses inherit these static methods
import { getProperty } from "../data/objects.mjs";
import { escapeHTML } from "../data/strings.mjs";
import { provide, Strict, unmodelled } from "../strict.mjs";
import { Die, NumericTerm, OperatorTerm, RollTerm } from "./terms.mjs";

const TOKEN =
  /(?:(\d*)d(\d+)((?:[a-z]+\d*)*)|(\d+(?:\.\d+)?)|([-+*/(),]|floor|ceil|round|abs|min|max))(?:\[([^\]]*)\])?|(\S)/g;

function parse(formula) {
  return [...formula.matchAll(TOKEN)].map(
    ([, count, faces, modifiers, number, operator, flavor]) => {
      const options = flavor ? { flavor } : {};
      if (number) return new NumericTerm({ number, options });
      if (operator) return new OperatorTerm({ operator });
      if (!faces) unmodelled(`the formula "${formula}"`);
      const listed = modifiers.match(/[a-z]+\d*/g) ?? [];
      return new Die({
        number: Number(count || 1),
        faces: Number(faces),
        modifiers: listed,
        options,
      });
    },
  );
}

export class Roll extends Strict {
  static create(formula, data, options) {
    return new this(formula, data, options);
  }

  /** Core puts `missing` for what the data lacks. Here that may be a gap in the model, so it fails. */
  static replaceFormulaData(formula, data, { missing } = {}) {
    return formula.replace(/@([\w.-]+)/g, (match, path) => {
      const value = getProperty(data, path);
      if (value === undefined) unmodelled(`the reference ${match}`);
      return String(value ?? missing ?? match).trim();
    });
  }

  static validate(formula) {
    try {
      const terms = parse(formula.replace(/@[\w.-]+/g, "1"));
      Roll.safeEval(terms.map((term) => (term instanceof Die ? 1 : term.total)).join(""));
      return true;
    } catch {
      return false;
    }
  }

  static safeEval(expression) {
    const result = new Function(`with (Math) return (${expression});`)();
    if (!Number.isFinite(result)) throw new Error(`"${expression}" is not a number`);
    return result;
  }

  static getFormula(terms) {
    return terms.map((term) => term.formula).join("");
  }

  static fromTerms(terms, options) {
    const values = terms.filter((term) => !(term instanceof OperatorTerm));
    const evaluated = values.filter((term) => term._evaluated).length;
    if (evaluated && evaluated < values.length) {
      throw new Error(
        "Roll.fromTerms needs terms that are either all evaluated, or none evaluated",
      );
    }
    const roll = Object.assign(new this("", {}, options), { terms });
    if (evaluated) roll.#settle();
    return roll;
  }

  static fromData({ terms, total, options, evaluated = true }) {
    return Object.assign(new this("", {}, options), {
      terms: terms.map((term) => RollTerm.fromData(term)),
      _total: total,
      _evaluated: evaluated,
    });
  }

  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }

  _evaluated = false;
  _total = undefined;

  constructor(formula = "", data = {}, options = {}) {
    super();
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string");
    const terms = parse(Roll.replaceFormulaData(formula, data, { missing: "0" }));
    Object.assign(this, { data, options, terms });
  }

  get formula() {
    return Roll.getFormula(this.terms);
  }

  get total() {
    return this._total;
  }

  get result() {
    return this.terms.map((term) => term.total).join("");
  }

  get dice() {
    return this.terms.filter((term) => term instanceof Die);
  }

  get isDeterministic() {
    return this.terms.every((term) => term.isDeterministic);
  }

  async evaluate() {
    return this.#evaluate();
  }

  evaluateSync() {
    if (!this.isDeterministic) throw new Error("This Roll cannot be synchronously evaluated");
    return this.#evaluate();
  }

  #evaluate() {
    if (this._evaluated)
      throw new Error("The Roll has already been evaluated and is now immutable");
    for (const term of this.terms) if (!term._evaluated) term.evaluate();
    return this.#settle();
  }

  _evaluateTotal() {
    return Roll.safeEval(this.result || "0");
  }

  resetFormula() {
    return this.formula;
  }

  #settle() {
    return Object.assign(this, { _total: this._evaluateTotal(), _evaluated: true });
  }

  async render() {
    return `<div class="dice-roll"><div class="dice-formula">${escapeHTML(this.formula)}</div>
      <h4 class="dice-total">${this.total}</h4></div>`;
  }

  async toMessage(data = {}) {
    if (!this._evaluated) await this.evaluate();
    return ChatMessage.create({ content: String(this.total), ...data, rolls: [this] });
  }

  toJSON() {
    const { options, formula, terms, total, _evaluated: evaluated } = this;
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }
}

provide("", { Roll });
provide("foundry.dice", { Roll });
