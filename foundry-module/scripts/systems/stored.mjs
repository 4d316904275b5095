/**
 * A change is added to what is stored. Adding it to what the sheet shows would store an effect's
 * share too, where it would outlast the effect.
 */

/** @import { LiveActor } from "./adapter.mjs" */
/** @import { Reserves, Tally } from "./reserves.mjs" */
import { count } from "./reserves.mjs";

/**
 * @param {LiveActor} actor
 * @param {string} path
 * @param {number} shown The prepared value, which the system may have brought within bounds.
 * @returns {number} That value as it would be without active effects.
 */
export function unaffected({ overrides, _source }, path, shown) {
  const { getProperty, hasProperty } = foundry.utils;
  return hasProperty(overrides, path) ? count(getProperty(_source, path)) : shown;
}

/**
 * @param {LiveActor} actor
 * @param {Reserves} reserves
 * @returns {Reserves}
 */
export function unaffectedReserves(actor, reserves) {
  const { hp, hitDice, pools, tracks, supply } = reserves;
  /** @template {Tally} T @param {T} tally */
  const own = (tally) =>
    tally.item ? tally : { ...tally, value: unaffected(actor, tally.path, tally.value) };
  return {
    ...reserves,
    hp: {
      ...hp,
      value: unaffected(actor, hp.paths.value, hp.value),
      temp: unaffected(actor, hp.paths.temp, hp.temp),
    },
    hitDice: hitDice.map(own),
    pools: pools.map(own),
    tracks: tracks.map(own),
    supply: supply?.map(own),
  };
}
