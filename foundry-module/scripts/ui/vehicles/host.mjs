/**
 * What a vehicle's panels ask of their host.
 * @import {Arguments, Design, Text, VehiclePerson} from "#wire"
 * @import {Order} from "../driving/confirmation.mjs"
 */

/**
 * @typedef {Omit<Arguments["character.note_token"], "character">} Seen  What its token says.
 * @typedef {Seen & Pick<VehiclePerson, "id" | "name">} Named
 */

/**
 * An actor that could become a vehicle, with what its own sheet says that it carries.
 * @typedef {{id: string, design: Partial<Design> & {name: string}, claims: Text[],
 *   hidden: boolean}} Adoptable  It is `hidden` if it was so when it was last a vehicle.
 *
 * @typedef {{hidden: boolean, hands: number, supply_aboard: number}} Start  How a vehicle begins.
 *
 * @typedef {object} ItemHandling  For the items of a vehicle's actor, by their ids.
 * @property {boolean} owned  Whether this user may change them.
 * @property {Named[]} features  Those that are no cargo, such as its actions.
 * @property {(item: string) => unknown} open
 * @property {(item: string) => unknown} remove
 * @property {(event: DragEvent, item: string) => void} drag
 * @property {(event: DragEvent) => Promise<void>} stow  Takes in what was dropped.
 *
 * @typedef {object} Host  Foundry offers all of these. The web page gets by with none.
 * @property {(design: Design, start: Start, actor?: string) => Promise<string>} [create]
 *   Makes a vehicle and its actor, or adopts `actor`. Gives the vehicle's id.
 * @property {() => Adoptable[]} [adoptable]
 * @property {(vehicle: string, name: string) => Promise<unknown>} [rename]
 * @property {(event: DragEvent) => Named} [dropped]  Throws a Refusal if it is no actor.
 * @property {() => Named[]} [selected]  Whoever is selected on the map.
 * @property {(vehicle: string) => ItemHandling | undefined} [items]
 * @property {(order: Omit<Order, "scene">, name: string) => unknown} [steer]  On the map in view.
 * @property {(onChange: () => void) => {scene?: string, token?: string, changes: number}} [targeting]
 *   The one token that the user targets. `onChange` is called once, when a shot could next differ.
 */

export {};
