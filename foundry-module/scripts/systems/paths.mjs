/**
 * A new release of a system can move a field. Foundry drops a write to the old place in silence, so
 * each place is looked for first, and one that is gone is left alone.
 */

/** @import { LiveActor, SheetChange } from "./adapter.mjs" */
/** @import { Reserves } from "./reserves.mjs" */

/**
 * @typedef {object} Place Where one part of a change would be written.
 * @property {string} field The change's field.
 * @property {string} [key] The entry in that field, if not all of them.
 * @property {string} path
 * @property {string} [item]
 */

/**
 * @param {LiveActor} actor
 * @param {Reserves} reserves
 * @param {Record<string, string>} ownPaths The system's paths for the change's other fields.
 * @returns {Place[]}
 */
export function missingPlaces(actor, { hp, hitDice, pools, tracks, supply = [] }, ownPaths) {
  const whole = {
    hp: hp.paths.value,
    temp_hp: hp.paths.temp,
    hp_raised: hp.paths.raised,
    abilities: "system.abilities.str.value",
    copper: "system.currency.gp",
    ...ownPaths,
  };
  /** @type {Place[]} */
  const places = [
    ...Object.entries(whole).map(([field, path]) => ({ field, path })),
    ...Object.entries({ hit_dice: hitDice, pools, tracks, supply }).flatMap(([field, reserves]) =>
      reserves.flatMap(({ key, path, item, mayBeUnset }) =>
        mayBeUnset ? [] : [{ field, key, path, item }],
      ),
    ),
  ];
  return places.filter(
    ({ path, item }) => path && !holds(item ? actor.items.get(item) : actor, path),
  );
}

/**
 * @param {SheetChange} change
 * @param {Place[]} missing
 * @returns {SheetChange} The part of the change that has somewhere to go.
 */
export function avoiding(change, missing) {
  /** @type {Record<string, any>} */
  const rest = structuredClone(change);
  for (const { field, key } of missing) {
    if (key) delete rest[field]?.[key];
    else delete rest[field];
    // Moving the maximum writes the hit points too.
    if (field === "hp") delete rest.hp_raised;
  }
  return rest;
}

/** What a GM calls the fields of either system. The first that fits a path names it. */
const PARTS = Object.entries({
  ac: /\.ac\./,
  hit_dice: /\.(hd|hitDice)/,
  threshold: /\.hp\.dt/,
  hp: /\.hp\./,
  spells: /\.spell/,
  checks: /\.(roll|minRoll|bonuses|expertise)/,
  immunities: /\.(di\.|damageImmunities)/,
  supply: /\.(supply|quantity)/,
  uses: /\.(uses|resources)\./,
});
const OWN_NAMES =
  /\.(abilities|currency|exertion|exhaustion|fatigue|inspiration|languages|movement|size|skills|strife)\b/;

/**
 * @param {string} path
 * @returns {string} The end of the key of its name.
 */
export const partAt = (path) =>
  PARTS.find(([, pattern]) => pattern.test(path))?.[0] ?? OWN_NAMES.exec(path)?.[1] ?? "other";

/** Guards writes to actors that are not characters, and remembers what it found missing. */
export class PathGuard {
  /** @type {Set<string>} */
  missing = new Set();

  /**
   * @param {LiveActor} actor
   * @param {string[]} paths
   */
  finds(actor, paths) {
    const gone = paths.filter((path) => !holds(actor, path));
    for (const path of gone) this.missing.add(path);
    return !gone.length;
  }

  /**
   * @param {LiveActor} actor
   * @param {Record<string, unknown>} update By dotted path.
   * @param {string[]} [maps] Fields whose entries need not exist until they are written.
   * @returns {Record<string, unknown>} The part of the update that has somewhere to go.
   */
  placed(actor, update, maps = []) {
    /** @param {string} path */
    const fits = (path) => this.finds(actor, [maps.find((map) => path.startsWith(map)) ?? path]);
    return Object.fromEntries(
      Object.entries(update).filter(([path]) => !path.startsWith("system.") || fits(path)),
    );
  }
}

/**
 * Stored data can leave out an initial value, and prepared data can be in another shape, so a path
 * is missing only if neither has it.
 *
 * @param {LiveActor} document
 * @param {string} path
 */
export function holds({ _source, system }, path) {
  return [_source, { system }].some((data) => foundry.utils.hasProperty(data, path));
}
