/**
 * What the voyage panel can do only in Foundry.
 * @typedef {object} Host
 * @property {(vehicle: string) => Promise<import("#wire").MapRouteInput>} [measure]
 *   Waits for the GM's next measurement on the map.
 * @property {() => {value: string, label: string}[]} [tables]
 * @property {(table: string) => Promise<string>} [draw]  Rolls on one, and tells nobody.
 */

export {};
