/** The wire contract of docs/protocol/languages.md, as types. */

/** @import {Modifier, Text} from "./protocol.mjs" */

/**
 * @typedef {{name: string, rank: string, class: string, points: number, bonus: number,
 *   next: {rank: string, points: number} | null, acts_as: string, pushed: boolean,
 *   only: string | null, origin: string | null, set_class: string | null, leave: boolean}} Row
 * @typedef {{name: string, family: string, unfamiliar: boolean, needs_leave: boolean,
 *   highest: string, distant: boolean,
 *   dialects: Record<string, {name: string, unfamiliar: boolean}>}} Terms
 * @typedef {{options: Record<string, boolean>,
 *   families: Record<string, {name: string, added: boolean}>,
 *   known: Record<string, {terms: Terms, added: boolean, row: Row}>,
 *   trade: {points: number, dice: string}, without: Record<string, string>}} Catalogue
 * @typedef {{days: number, fee: Text, cost: Text, purse: Text, blocked: Text | null,
 *   begun: {points: number, days: number, stopped: string | null, tutor: string | null} | null}} Study
 * @typedef {{kind: string, language: string | null, until: number | null, name: Text}} Aid
 * @typedef {{character: string, name: string, npc: boolean, points: number, choices: number,
 *   rows: Record<string, Row>, aids: Aid[], study: Study,
 *   questions: {language: string, name: string, kind: string}[]}} Linguist
 *
 * @typedef {{relied_on: string, rank: string, effect: Text, modifiers: Modifier[], bonus: number,
 *   ranks: {rank: string, dc: number | null, chance: number}[], worse: number, same: number,
 *   better: number, blocked: Text | null}} PushOdds
 * @typedef {{points: number, rank: string | null, bonus: number, unlocked: Text[], wasted: Text[],
 *   blocked: Text | null}} Purchase
 * @typedef {{push: PushOdds, purchases: Purchase[], choose_blocked: Text | null,
 *   dialects: {dialect: string, name: string, ranks_lost: number, missing: number,
 *     blocked: Text | null}[],
 *   lift: {points: number, blocked: Text | null} | null,
 *   trade: {blocked: Text | null, needs_approval: boolean, asked: boolean} | null}} Offers
 * @typedef {{points: number, as_listed: number, blocked: Text | null,
 *   steps: {name: string, rank: string, points: number, wasted: Text[]}[]}} Plan
 * @typedef {{listeners: {name: string, rank: string, share: number}[]}} Understanding
 */

export {};
