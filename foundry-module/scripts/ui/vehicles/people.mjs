/** @import {Context} from "../context.mjs" */
/** @import {VehicleSheet} from "#wire" */
/** @import {Named} from "./host.mjs" */
import { nothing } from "lit-html";
import { compare } from "../../link/names.mjs";
import { dropdown } from "../pieces/fields.mjs";
import { aboard } from "./aboard.mjs";

/** @type {(a: {name: string}, b: {name: string}) => number} */
export const byName = (a, b) => compare(a.name, b.name);

/**
 * The user's characters, with those aboard first.
 * @param {Context} context
 * @param {VehicleSheet} vehicle
 * @returns {Named[]}
 */
export function myCharacters({ view }, vehicle) {
  const seated = new Set(aboard(vehicle).map(({ id }) => id));
  return Object.values(view.characters)
    .filter(({ mine }) => mine)
    .sort((a, b) => Number(seated.has(b.id)) - Number(seated.has(a.id)) || byName(a, b));
}

/**
 * Who is to do something. It goes without saying only for a user who has no other character.
 * @param {Context} context
 * @param {string} key
 * @param {string} label
 * @param {Named[]} candidates
 * @returns {{chosen: Named | undefined, control: unknown}}
 */
export function whoDoesIt({ recall, remember, view }, key, label, candidates) {
  const chosen = candidates.find(({ id }) => id === recall(key, "")) ?? candidates[0];
  const others = Object.values(view.characters).some(({ id, mine }) => mine && id !== chosen?.id);
  if (candidates.length < (others ? 1 : 2)) return { chosen, control: nothing };
  const options = candidates.map(({ id, name }) => ({ value: id, label: name }));
  const control = dropdown({ label, value: chosen.id, set: (id) => remember(key, id), options });
  return { chosen, control };
}

/**
 * The site at which most of these characters rest by being aboard a ship, if there is one.
 * @param {Record<string, VehicleSheet>} vehicles
 * @param {string[]} characters
 */
export function siteAfloat(vehicles, characters) {
  const sites = Object.values(vehicles).flatMap((vehicle) =>
    aboard(vehicle).flatMap(({ id }) => (characters.includes(id) && vehicle.afloat_site) || []),
  );
  return sites.length * 2 > characters.length ? sites[0] : undefined;
}
