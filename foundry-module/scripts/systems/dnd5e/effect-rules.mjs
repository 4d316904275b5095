/**
 * Version 6's Active Effect rules, which are applied at the moment of a roll, to rolls that meet
 * their conditions. The system is asked about every check, and its answers become bonuses.
 */

/** @import { Bonus, LiveActor } from "../adapter.mjs" */
/** @import { FoundBonus } from "../bonuses.mjs" */
import { dieRules, plainBonuses } from "../bonuses.mjs";
import { fixedAmount } from "../formulas.mjs";
import { skillKey } from "../keys.mjs";
import { toolKey } from "./proficiencies.mjs";

/**
 * @typedef {Pick<Bonus, "ability" | "skill" | "tool" | "save">} Scope
 * @typedef {{scope: Scope, roll: Record<string, unknown>}} Check `roll` is what conditions see.
 */

const TYPES = ["bonus", "advantage", "minimum", "maximum"];

/**
 * @param {LiveActor} actor
 * @param {Record<string, unknown>} data
 * @returns {FoundBonus[]}
 */
export function effectRulesOf(actor, data) {
  if (!("appliedRules" in actor)) return [];
  const { AppliedRules } = dnd5e.documents;
  const categories = { check: checksOf(actor), save: honorSavesOf(actor) };

  return Object.entries(categories).flatMap(([category, checks]) =>
    TYPES.flatMap((type) =>
      [...AppliedRules.collect(`${category}:${type}`, actor)].flatMap((rule) => {
        const met = checks.filter(({ roll }) =>
          AppliedRules.createIterator([rule])
            .filterWith({ ...data, roll })
            .some(() => true),
        );
        if (!met.length) return [];
        const label = rule.effect?.name || rule.key;
        const { scopes, complete } = scopesOf(met, checks);
        const effects = effectsOf(type, String(rule.value), label, data);
        const bonuses = scopes.flatMap((scope) => effects.map((each) => ({ ...each, ...scope })));
        return complete ? bonuses : [...bonuses, { uncounted: label }];
      }),
    ),
  );
}

/**
 * @param {string} type
 * @param {string} value
 * @param {string} label
 * @param {Record<string, unknown>} data
 * @returns {FoundBonus[]} Uncounted if the service cannot do it, as with forbidding advantage.
 */
function effectsOf(type, value, label, data) {
  if (type === "bonus") return plainBonuses([{ formula: value, label }], data);
  if (type === "advantage" && /^[+-]?1$/.test(value))
    return dieRules({ mode: Number(value) }, { label });
  const min = type === "minimum" ? fixedAmount(value, data) : Number.NaN;
  return Number.isNaN(min) ? [{ uncounted: label }] : dieRules({ min }, { label });
}

/**
 * The fewest scopes that reach these checks once each, and no others.
 *
 * @param {Check[]} met
 * @param {Check[]} all
 * @returns {{scopes: Scope[], complete: boolean}}
 */
function scopesOf(met, all) {
  const left = new Set(met);
  const candidates = [
    { save: all[0].scope.save },
    { skill: "*" },
    { tool: "*" },
    ...met.map(({ scope: { ability } }) => ({ ability })),
    ...met.map(({ scope: { skill, tool } }) => ({ skill, tool })),
    ...met.map(({ scope }) => scope),
  ];
  const scopes = candidates.filter((scope) => {
    if (!left.size) return false;
    const reached = all.filter((check) => within(check.scope, scope));
    if (!reached.length || !reached.every((check) => left.has(check))) return false;
    for (const check of reached) left.delete(check);
    return true;
  });
  return { scopes, complete: !left.size };
}

/**
 * @param {Scope} check
 * @param {Scope} scope
 */
function within(check, scope) {
  return /** @type {const} */ (["ability", "skill", "tool"]).every((field) =>
    scope[field] === "*" ? check[field] : !scope[field] || scope[field] === check[field],
  );
}

/**
 * @param {LiveActor} actor
 * @returns {Check[]} Any skill or tool can be rolled with any ability.
 */
function checksOf({ system: { abilities, skills, tools } }) {
  return Object.keys(abilities).flatMap((ability) => [
    { scope: { ability }, roll: { ability, type: "ability", proficient: false } },
    ...Object.entries(skills).map(([skill, { value }]) => ({
      scope: { ability, skill: skillKey(skill) },
      roll: { ability, type: "skill", skill, proficient: value >= 1 },
    })),
    ...Object.entries(tools).map(([tool, { value }]) => ({
      scope: { ability, tool: toolKey(tool) },
      roll: { ability, type: "tool", tool, proficient: value >= 1 },
    })),
  ]);
}

/**
 * @param {LiveActor} actor
 * @returns {Check[]} The only saving throw that the service rolls from a sheet's bonuses.
 */
function honorSavesOf({ system: { abilities } }) {
  const proficient = abilities.hon?.proficient >= 1;
  return [{ scope: { save: true }, roll: { ability: "hon", type: "ability", proficient } }];
}
