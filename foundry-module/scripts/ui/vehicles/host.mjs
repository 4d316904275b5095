/**
 * What a vehicle's panels ask of their host.
 * @import {Design, Text, VehiclePerson} from "#wire"
 */

/** @typedef {Pick<VehiclePerson, "id" | "name"> & {hidden?: boolean}} Named */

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
