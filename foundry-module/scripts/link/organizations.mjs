/** The view of organizations, as docs/protocol/organizations.md describes it. */

/** @import {Text} from "./protocol.mjs" */

/**
 * @typedef {{kind: string, name: string, grade: number}} Base
 * @typedef {{percent: number, exempt_under: number}} Dues
 * @typedef {{name: string, structure?: string, symbol?: string, base?: Base | null,
 *   beliefs?: string, goals?: string, leader?: string, territory?: string, dues?: Dues | null,
 *   notes?: string, gm_notes?: string, values_honor?: boolean}} Charter
 *   A player's has only what is revealed.
 * @typedef {{id: string, title: string, date: Text, yearly: boolean, revealed: boolean,
 *   over: boolean}} Occasion
 * @typedef {{id: string, charter: Charter, events: Occasion[], stranger: Tie,
 *   revealed?: string[]}} Organization
 * @typedef {{known: Organization[], standings: {value: number, name: string}[],
 *   months?: string[], samples?: Record<string, string>}} Organizations
 * @typedef {{member: boolean, owed: Text | null, discount?: number, standing?: number,
 *   history?: {at: number, standing: string, reason: string | null}[],
 *   ledger: {at: number, kind: string, amount: Text, note: string}[]}} Tie
 */

export {};
