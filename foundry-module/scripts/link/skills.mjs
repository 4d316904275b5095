/** The view and the answers of docs/protocol/skills.md, as types. */

/** @import {Modifier, Roll, Text} from "./protocol.mjs" */

/**
 * @typedef {{up_to: number, counts_as: number}} Substitution
 * @typedef {{levels: {name: string, xp: number, substitution: Substitution | null}[],
 *   honor_uses: Record<string, {name: string, skill: string | null, save: boolean}>,
 *   most_honor_change: number, most_periods: number}} SkillRules
 *
 * @typedef {{bonus: number, level: number, granted: number, head_start: number, earned: number,
 *   to_next: number | null}} Standing
 * @typedef {{skill: string | null, tool: string | null, cause: Text, value: number,
 *   substitutions: Substitution[]}} NativeRoll
 * @typedef {{skills: Record<string, Standing>, tools: Record<string, string>,
 *   native_rolls: NativeRoll[]}} Skills
 *
 * @typedef {{character: string, name: string, score: number, modifier: number,
 *   sheet_says: number | null, history: {at: number, change: number, score: number,
 *   reason: string, adventure: string | null}[]}} Honor
 * @typedef {{scores: {totals: number[]} | null,
 *   skills: {swappable: string[], extra: number} | null}} Creation
 * @typedef {{materials: boolean, downtime: boolean,
 *   tutor: {name: string, skill: string, level: number} | null,
 *   plan: {course: {skill: string, helper: string | null, trainer: string | null},
 *   periods: number, rest: string | null, ends_at: number} | null}} Training
 * @typedef {{id: string, seq: number, label: Text, mode: string | null, visibility: string,
 *   dc: number | null, answers: {character: string, name: string, rolled: boolean,
 *   roll: Roll | null}[]}} CheckRequest
 *
 * @typedef {{dc: number, chance: number, xp: number, why: Text, days: number | null}} Prospect
 * @typedef {{blocked: Text | null, periods_used: number, periods: number, long_rest: boolean,
 *   skills: Record<string, Prospect>}} Outlook
 * @typedef {Prospect & {helpers: string[], trainers: string[]}} TrainingPreview
 * @typedef {{label: Text, bonus: number, chance: number, modifiers: Modifier[],
 *   bonus_dice: {cause: Text, formula: string}[], mode: string | null,
 *   substitutions: Substitution[], dc: number | null}} CheckPreview
 */

export {};
