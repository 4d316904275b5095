/** The wire contract of docs/protocol.md, as types. */

/** @import {Organizations, Tie} from "./organizations.mjs" */
/** @import {CheckRequest, Creation, Honor, SkillRules, Skills, Training} from "./skills.mjs" */

/** @import {VehicleCatalogue as Catalogue, VehicleSheet as Vehicle} from "#wire" */

export const PROTOCOL = 1;

/**
 * @typedef {{key: string, values?: Values}} Text
 * @typedef {{[name: string]: Value}} Values
 * @typedef {Value[]} ValueList
 * @typedef {string | number | Text | ValueList | {seconds: number} | {moment: number}} Value
 *
 * @typedef {{faces: number, natural: number, value: number, kept: boolean}} Die
 * @typedef {{cause: Text, value: number}} Modifier
 * @typedef {{label: Text, dice: Die[], modifiers: Modifier[], total: number, dc: number | null,
 *   success: boolean | null}} Roll
 * @typedef {{text: Text, details: Text[], rolls: Roll[], character: string | null,
 *   audience: object | null}} Report
 * @typedef {{seq: number, id: string, at: number, command: string, user: string,
 *   group: string | null, entered: boolean, undoable: boolean, undone: boolean, undoes: number[],
 *   reports: Report[]}} Outcome
 */

/**
 * @typedef {{now: number, day_seconds: number, midnight: number,
 *   jump: {to: number, seconds: number} | null}} Clock
 * @typedef {{name: Value, short: number, long: number, has_weather: boolean,
 *   has_benefit: boolean, haven: boolean}} Site
 * @typedef {{sites: Record<string, Site>, weather: Record<string, {name: Value, dc: number | null}>,
 *   skills: Record<string, {name: Value, ability: string}>,
 *   players_enter_dice: boolean, subjects?: Record<Subject, boolean>}} Rules
 * @typedef {"rests" | "skills" | "honor" | "languages" | "vehicles" | "organizations"} Subject
 * @typedef {{value: number, max: number, temp?: number}} HitPoints
 * @typedef {{id: string, name: string, mine: boolean, hp?: HitPoints | null, supply?: number,
 *   npc?: boolean, roll_modifiers?: (Modifier & {skill: string | null})[]}} Character
 * @typedef {{id: string, name: string, reason: Value}} Failure
 *
 * @typedef {{key: string, name: Value, value: number, max: number, regains: number, room: number,
 *   cost: number}} Pool
 * @typedef {{rest: string, character: string, name: string, hp: HitPoints,
 *   hit_dice: {faces: number, value: number, max: number, blocked: Text | null}[],
 *   spent: {faces: number, natural: number, healed: number}[], picks: number, pools: Pool[],
 *   suggested: Record<string, number>}} Recovery
 *
 * @typedef {object} View
 * @property {{clock?: Clock, rules?: Rules, catalogue?: Catalogue, skills?: SkillRules,
 *   languages?: import("#wire").LanguageCatalogue,
 *   organizations?: Organizations, foundry?: {waiting: number, paused: Text | null}}} campaign
 * @property {Record<string, Vehicle>} vehicles
 * @property {Record<string, Failure>} failures
 * @property {Record<string, Character>} characters
 * @property {Record<string, import("#wire").RestView>} rests
 * @property {Record<string, Recovery>} recoveries
 * @property {Record<string, import("#wire").RestRequestView>} rest_requests
 * @property {Record<string, Skills>} skills
 * @property {Record<string, import("#wire").CharacterLanguages>} languages
 * @property {Record<string, Honor>} honor
 * @property {Record<string, Tie>} ties
 * @property {Record<string, Creation>} creation
 * @property {Record<string, Training>} training
 * @property {Record<string, CheckRequest>} check_requests
 * @property {Record<string, import("#wire").DrivingControls>} driving
 *
 * @typedef {Record<string, Record<string, unknown>>} Changes
 */

/**
 * @typedef {{id: string, role: "gm" | "player"}} User
 * @typedef {{id: string, name: string}} Campaign
 * @typedef {{type: "welcome", seq: number, epoch: string, version: string, campaign: Campaign,
 *   user: User, state: Changes}} Welcome
 * @typedef {{type: "refusal", id: string | null, code: string, text: Text}} RefusalFrame
 * @typedef {{to?: string} & (Welcome | RefusalFrame
 *   | ({type: "outcome", changes: Changes} & Outcome)
 *   | ({type: "work"} & Work)
 *   | {type: "stale", ids: string[]}
 *   | {type: "update", seq: number, changes: Changes}
 *   | {type: "result", id: string, seq: number, result: unknown})} Frame  From the service.
 * @typedef {{type: "command", id: string, name: string, args: object, dice?: number[],
 *   watch?: boolean, as?: string}} Command
 * @typedef {{effects: import("../foundry/outbox.mjs").Effect[], cards: Outcome[]}} Work
 */

/**
 * @typedef {object} Status
 * @property {"unpaired" | "connecting" | "online" | "offline" | "refused"} state
 *   An offline link keeps trying; a refused one has stopped.
 * @property {Text | null} reason
 *
 * @typedef {object} Listener
 * @property {(frame: Frame) => void} frame
 * @property {(status: Status) => void} down  The connection is gone, or could not be made.
 *
 * @typedef {object} Transport  Carries frames, and starts every connection with a welcome.
 * @property {(listener: Listener) => void} open
 * @property {(command: Command) => void} send
 * @property {() => void} reconnect  Gives up on a connection that has gone silent.
 * @property {() => void} close
 */
