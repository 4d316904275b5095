/**
 * The forms given in docs/protocol/vehicles.md, and what a vehicle's panels ask of their host.
 * @import {HitPoints, Text} from "../../link/protocol.mjs"
 */

/**
 * @typedef {"driver" | "crew" | "passenger"} Station
 * @typedef {"supply" | "bulky" | "pounds"} Hold
 * @typedef {Record<"passengers" | Hold, number>} Capacity
 * @typedef {{id: string, name: string}} Named
 * @typedef {Named & {mine: boolean}} Person
 * @typedef {{name: string, damage: string, damage_type: string, range: number,
 *   long_range: number | null, shots: number, ammunition: number, breaker: boolean,
 *   armor_piercing: boolean}} Weapon
 * @typedef {{name: string, size: string, terrain: string, ac: number, hp: number, speed: number,
 *   crew: number, journey_speed: number | null, military: boolean, technological: boolean,
 *   armor: string | null, properties: string[], cost: number | null, capacity: Partial<Capacity>,
 *   notes: string, weapons: Weapon[]}} Design
 * @typedef {{capacity: Capacity, score: number, modifier: number, maneuver_dc: number,
 *   collision: string, journey_speed: number | null, immune_to: string[], properties: string[],
 *   armor: {name: string, reduction: number, cover: string, immune_to_breaker: boolean} | null}} Figures
 * @typedef {{dc: number, faces: number, blocked: Text | null, drivers: string[],
 *   hacks: (Person & {dice: number, next_roll_at: number})[]}} Lock
 * @typedef {Figures & Named & {design: Design, hp: HitPoints, malfunction_line: number,
 *   destroyed: boolean, momentum: boolean, cargo: Record<Hold, number>, hands: number,
 *   hidden: boolean, has_actor: boolean, materials: boolean, toolkit_aboard: boolean,
 *   afloat_site: string | null, action_blocked: Text | null, peril: Text | null,
 *   stations: Record<Station, {places: number, free: number, occupants: Person[]}>,
 *   lock: Lock | null, faults: {name: string, effects: Text[]}[], mechanic: Person | null,
 *   repair_blocked: Text | null, patch_blocked: Text | null, wreck_blocked: Text | null,
 *   magazines: {loaded: number, spare: number, fire_blocked: Text | null,
 *     reload_blocked: Text | null}[],
 *   equipment: {damage: string, blocked: Text | null} | null}} Vehicle
 * @typedef {{source: string, design: Design}} Model
 * @typedef {{vehicles: Model[], weapons: Weapon[], imported: number, armor: Record<string, string>,
 *   sizes: string[], terrains: string[], properties: string[], damage_types: string[]}} Catalogue
 */

/**
 * An actor that could become a vehicle, with what its own sheet says that it carries.
 * @typedef {{id: string, design: Partial<Design> & {name: string}, claims: Text[]}} Adoptable
 *
 * @typedef {object} Host  Foundry offers all of these. The web page gets by with none.
 * @property {(design: Design, hidden: boolean, actor?: string) => Promise<string>} [create]
 *   Makes a vehicle and its actor, or adopts `actor`. Gives the vehicle's id.
 * @property {() => Adoptable[]} [adoptable]
 * @property {(vehicle: string, name: string) => Promise<unknown>} [rename]
 * @property {(event: DragEvent) => Named} [dropped]  Throws a Refusal if it is no actor.
 * @property {() => Named[]} [selected]  Whoever is selected on the map.
 */

export {};
