/** Foundry's formulas, reduced to the sums of `NdM` and constants that the service rolls. */

const FLAVOUR = /\[[^\]]*\]/g;
const DICE = /^(\d*|\(.*\))d([1-9]\d*)$/i;
const MOST_FACES = 999;
const LARGEST_CONSTANT = 1_000_000;
const LONGEST_FORMULA = 200;

/**
 * @param {string | number} formula Such as "(@prof)d4 + max(1, @abilities.cha.mod)".
 * @param {Record<string, unknown>} data The roll data that its references name.
 * @returns {string | null} Such as "3d4+2", or null if it is not such a sum.
 */
export function plainFormula(formula, data) {
  const text = Roll.replaceFormulaData(String(formula), data, { missing: "0" });
  const sum = sumOf(text.replace(FLAVOUR, "").replace(/\s/g, ""), 1);
  if (!sum) return null;
  const constant = Math.floor(sum.constant);
  const tail = constant ? `${constant < 0 ? "" : "+"}${constant}` : "";
  const plain = `${sum.dice}${tail}`.replace(/^\+/, "") || "0";
  const rollable = facesIn(plain) <= MOST_FACES && Math.abs(constant) <= LARGEST_CONSTANT;
  return rollable && plain.length <= LONGEST_FORMULA ? plain : null;
}

/**
 * @param {string} plain
 * @returns {number} How many faces its dice have in all.
 */
export function facesIn(plain) {
  const dice = [...plain.matchAll(/(\d+)d(\d+)/g)];
  return dice.reduce((sum, [, number, faces]) => sum + Number(number) * Number(faces), 0);
}

/**
 * @param {string | number} formula
 * @param {Record<string, unknown>} data
 * @returns {number} NaN if it has dice or cannot be read.
 */
export function fixedAmount(formula, data) {
  return Number(plainFormula(formula, data) ?? Number.NaN);
}

/**
 * @param {string} text
 * @param {number} outerSign
 * @returns {{dice: string, constant: number} | null}
 */
function sumOf(text, outerSign) {
  const sum = { dice: "", constant: 0 };
  for (const { sign, term } of termsOf(text)) {
    const part = readTerm(term, sign * outerSign);
    if (!part) return null;
    sum.dice += part.dice;
    sum.constant += part.constant;
  }
  return sum;
}

/**
 * @param {string} term
 * @param {number} sign
 * @returns {{dice: string, constant: number} | null}
 */
function readTerm(term, sign) {
  const dice = DICE.exec(term);
  if (dice) {
    const number = dice[1] ? evaluated(dice[1]) : 1;
    if (!Number.isInteger(number) || number < 0) return null;
    return { dice: number ? `${sign < 0 ? "-" : "+"}${number}d${dice[2]}` : "", constant: 0 };
  }
  const constant = evaluated(term);
  if (Number.isFinite(constant)) return { dice: "", constant: sign * constant };
  return /^\(.*\)$/.test(term) ? sumOf(term.slice(1, -1), sign) : null;
}

/**
 * Splits at each plus or minus that is outside parentheses and is not the sign of a factor.
 *
 * @param {string} text
 */
function termsOf(text) {
  const terms = [{ sign: 1, term: "" }];
  let depth = 0;
  for (const character of text) {
    const last = terms[terms.length - 1];
    depth += Number(character === "(") - Number(character === ")");
    const sign = character === "-" ? -1 : 1;
    if (depth || !"+-".includes(character) || /[*/]$/.test(last.term)) last.term += character;
    else if (last.term) terms.push({ sign, term: "" });
    else last.sign *= sign;
  }
  return terms.filter(({ term }) => term);
}

/**
 * Goes through Roll's parser, and not `Roll.safeEval`, because players write these formulas.
 *
 * @param {string} expression
 * @returns {number} NaN if it has dice or cannot be read.
 */
function evaluated(expression) {
  try {
    const roll = new Roll(expression);
    return roll.isDeterministic ? roll.evaluateSync().total : Number.NaN;
  } catch {
    return Number.NaN;
  }
}
