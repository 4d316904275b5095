/** Telling what an edit changed, and making it again on top of someone else's. */

/**
 * JSON that keeps a half-typed number apart from a blank one.
 * @param {unknown} value
 */
export const written = (value) =>
  JSON.stringify(value, (_, each) =>
    typeof each === "number" && !Number.isFinite(each) ? "NaN" : each,
  );

/** @type {(one: unknown, other: unknown) => boolean} */
export const alike = (one, other) => written(one) === written(other);

/**
 * The arguments of an edit that differ from how things stand.
 * @template {object} Args
 * @param {Args} before
 * @param {Args} after
 */
export const differences = (before, after) =>
  /** @type {Partial<Args>} */ (
    Object.fromEntries(
      Object.entries(after).filter(([name, value]) => !alike(value, Reflect.get(before, name))),
    )
  );

/** @type {(list: unknown[], others: unknown[]) => unknown[]} Each of the others cancels one. */
const without = (list, others) =>
  others.reduce(
    (/** @type {unknown[]} */ left, other) => {
      const at = left.findIndex((each) => alike(each, other));
      return at < 0 ? left : left.toSpliced(at, 1);
    },
    [...list],
  );

/** @type {(entry: any, other: any) => number} The share of its fields that the other has too. */
const likeness = (entry, other) =>
  Object.keys(entry).filter((name) => alike(entry[name], other?.[name])).length /
  Object.keys(entry).length;

/**
 * Where an entry is in a later list, if its fields were edited, or else -1. Once entries have moved,
 * it is known by having kept most of them.
 * @param {any[]} before
 * @param {number} at
 * @param {any[]} later
 */
function editedInto(before, at, later) {
  const [was, gone, added] = [before[at], without(before, later), without(later, before)];
  if (was?.constructor !== Object || !gone.some((each) => alike(each, was))) return -1;
  const isInPlace = later.length === before.length && added.includes(later[at]);
  if (isInPlace && !alike(was, later[at])) return at;
  if (later.some((each) => alike(each, was))) return -1;
  const [likest] = added.toSorted((one, other) => likeness(was, other) - likeness(was, one));
  const share = likeness(was, likest);
  const isItsOwn = share > 0.5 && gone.every((each) => likeness(each, likest) <= share);
  return isItsOwn ? later.indexOf(likest) : -1;
}

/**
 * The places whose entries a later list has replaced, or null if it has done anything else.
 * @type {(before: unknown[], later: unknown[]) => number[] | null}
 */
function replacedInPlace(before, later) {
  const places = before.flatMap((each, at) => (alike(each, later[at]) ? [] : at));
  const isAll = later.length === before.length && places.length === without(before, later).length;
  return isAll ? places : null;
}

/**
 * An edited list, with another's replacement of one entry. If both replaced it, the edit stands.
 * @type {(list: unknown[], before: unknown[], at: number, entry: unknown) => unknown[]}
 */
function replacing(list, before, at, entry) {
  const isNew = !without(list, before).some((each) => alike(each, entry));
  const place = alike(list[at], before[at])
    ? at
    : list.findIndex((each) => alike(each, before[at]));
  if (place >= 0) return isNew ? list.with(place, entry) : list.toSpliced(place, 1);
  return isNew && list.length < before.length ? [...list, entry] : list;
}

/**
 * Entries that have serial numbers need no guessing. One that was edited outlives its removal.
 * @type {(before: any[], edited: any[], now: any[]) => any[]}
 */
function bySerial(before, edited, now) {
  /** @type {(list: any[], entry: any) => any} */
  const sameIn = (list, { serial }) => list.find((each) => each.serial === serial);
  const kept = now.flatMap((theirs) => {
    const [was, mine] = [sameIn(before, theirs), sameIn(edited, theirs)];
    return was ? (mine ? merged(was, mine, theirs) : []) : theirs;
  });
  const added = edited.filter((each) => !sameIn(now, each) && !alike(each, sameIn(before, each)));
  return [...kept, ...added];
}

/**
 * An edit to a list or a table, made again on what someone else has since turned it into.
 * @param {any} before
 * @param {any} edited
 * @param {any} now
 * @returns {any}
 */
export function merged(before, edited, now) {
  const all = [before, edited, now];
  if (!all.every((each) => each && typeof each === "object")) return edited;
  if (alike(before, now) || alike(edited, now)) return edited;
  if (!Array.isArray(now)) {
    const [first, mine, theirs] = all.map((table) => Object.entries(table));
    return Object.fromEntries(merged(first, mine, theirs));
  }
  if (before.some((/** @type {any} */ each) => each?.serial !== undefined))
    return bySerial(before, edited, now);
  // An entry that both have edited stays one entry, with the fields that each has changed.
  for (const [at, was] of before.entries()) {
    const [mine, theirs] = [edited, now].map((list) => editedInto(before, at, list));
    if (mine < 0 || theirs < 0) continue;
    const entry = merged(was, edited[mine], now[theirs]);
    return merged(before.with(at, now[theirs]), edited.with(mine, entry), now);
  }
  const inPlace = replacedInPlace(before, now);
  if (inPlace) return inPlace.reduce((list, at) => replacing(list, before, at, now[at]), edited);
  const [dropped, theirs] = [without(before, edited), without(now, before)];
  const added = without(without(edited, before), theirs);
  const kept = now.flatMap((each) => {
    const at = dropped.findIndex((other) => alike(each, other));
    if (at < 0) return [each];
    dropped.splice(at, 1);
    return added.splice(0, 1); // an entry that was edited keeps its place
  });
  return [...kept, ...added];
}
