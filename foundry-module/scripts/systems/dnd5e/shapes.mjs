/**
 * Wild Shape and Polymorph make a second actor, a copy that is thrown away on reverting. The
 * character is always the original. What is spent while in the shape is read from the shape, and a
 * recovery is written to both, since reverting carries only some of it back.
 */

/** @import { Adapter, LiveActor, Sheet, SheetChange } from "../adapter.mjs" */

const HIT_POINTS = /** @type {const} */ (["hp", "temp_hp", "hp_raised"]);
const TALLIES = /** @type {const} */ (["hit_dice", "pools", "tracks"]);

/**
 * A player's revert leaves the shape behind, still naming its original. Players can set flags, so
 * the name counts only if whoever owns the shape owns the original too.
 *
 * @param {LiveActor} actor
 * @returns {LiveActor}
 */
function originalOf(actor) {
  const id = actor.flags.dnd5e?.originalActor;
  const original = id && !actor.isToken && !actor.pack && game.actors.get(id);
  if (!original) return actor;
  const outsider = game.users.some(
    (user) =>
      actor.testUserPermission(user, "OWNER") && !original.testUserPermission(user, "OWNER"),
  );
  return outsider ? actor : original;
}

/**
 * One shape can turn into another, and then lists it among those that came before.
 *
 * @param {LiveActor} original
 * @returns {LiveActor}
 */
function currentShape(original) {
  /** @type {LiveActor[]} */
  const shapes = game.actors.filter(
    (/** @type {LiveActor} */ actor) =>
      actor.flags.dnd5e?.isPolymorphed && actor !== original && originalOf(actor) === original,
  );
  const earlier = shapes.flatMap(({ flags }) => flags.dnd5e.previousActorIds ?? []);
  return shapes.findLast(({ id }) => !earlier.includes(id)) ?? original;
}

/** @param {LiveActor} shape Otherwise it has the creature's hit points, and the original's wait. */
const keepsHitPoints = ({ flags }) =>
  ["hp", "self"].some((kept) => flags.dnd5e.transformOptions?.keep?.includes(kept));

/**
 * @template {Pick<Adapter, "snapshot" | "writesFor">} T
 * @param {T} sheets How one actor is read and changed.
 * @returns {T & Pick<Adapter, "originalOf" | "currentShape">}
 */
export function inEitherShape(sheets) {
  const { snapshot, writesFor } = sheets;
  return {
    ...sheets,
    originalOf,
    currentShape,
    snapshot(actor) {
      const shape = currentShape(actor);
      if (shape === actor) return snapshot(actor);
      return combined(snapshot(actor), snapshot(shape), keepsHitPoints(shape));
    },
    writesFor(actor, change) {
      const shape = currentShape(actor);
      // Reverting may have carried the shape's figures back, but not the creature's temporary HP.
      const { temp_hp = 0 } = change.own_shape ?? {};
      const more = shape === actor ? { temp_hp } : change.own_shape;
      const writes = writesFor(actor, plus(change, more));
      if (shape === actor) return writes;
      const hitPoints = keepsHitPoints(shape) ? HIT_POINTS : [];
      const shared = /** @type {const} */ ([...hitPoints, ...TALLIES, "inspiration", "periods"]);
      const copied = writesFor(shape, Object.fromEntries(shared.map((key) => [key, change[key]])));
      /** @type {SheetChange} */
      const changed = { ...copied.changed, ...writes.changed };
      for (const key of hitPoints) changed[key] = copied.changed[key];
      for (const key of TALLIES) changed[key] &&= { ...changed[key], ...copied.changed[key] };
      changed.own_shape = excess(writes.changed, changed);
      return { ...writes, changed, shape: { ...copied, document: shape } };
    },
  };
}

/**
 * The amounts in a change that two shapes can take differently, each under a key of its own.
 *
 * @param {SheetChange} change
 * @returns {Record<string, number | undefined>}
 */
const amountsIn = (change) =>
  Object.fromEntries([
    ...HIT_POINTS.map((key) => [key, change[key]]),
    ...TALLIES.flatMap((tally) =>
      Object.entries(change[tally] ?? {}).map(([key, amount]) => [`${tally}.${key}`, amount]),
    ),
  ]);

/**
 * A recovery is capped on each sheet by itself, and undo must take from each what it got.
 *
 * @param {SheetChange} own
 * @param {SheetChange} reported
 */
function excess(own, reported) {
  const got = amountsIn(own);
  const differences = Object.entries(amountsIn(reported)).map(
    ([key, amount = 0]) => /** @type {const} */ ([key, (got[key] ?? 0) - amount]),
  );
  return Object.fromEntries(differences.filter(([, amount]) => amount));
}

/**
 * @param {SheetChange} change
 * @param {SheetChange["own_shape"]} [more] By the keys of `amountsIn`.
 */
function plus(change, more = {}) {
  const sum = structuredClone(change);
  for (const key of HIT_POINTS) sum[key] = (sum[key] ?? 0) + (more[key] ?? 0);
  for (const tally of TALLIES) {
    const amounts = sum[tally] ?? {};
    for (const key in amounts) amounts[key] += more[`${tally}.${key}`] ?? 0;
  }
  return sum;
}

/**
 * The shape's scores count as an effect's would: for checks, and not as the character's own.
 *
 * @param {Sheet} own
 * @param {Sheet} shape
 * @param {boolean} sharesHitPoints
 * @returns {Sheet}
 */
function combined(own, shape, sharesHitPoints) {
  const abilities = { ...own.abilities };
  const bonuses = { ...own.ability_bonuses };
  for (const [key, score] of Object.entries(own.abilities)) {
    const taken = key === "hon" ? score : (shape.abilities[key] ?? score);
    if (taken !== score) bonuses[key] = (bonuses[key] ?? 0) + taken - score;
    abilities[key] = taken;
  }
  return {
    ...own,
    ...(sharesHitPoints && { hp: shape.hp, dead: own.dead || shape.dead }),
    abilities,
    ability_bonuses: bonuses,
    hit_dice: fewerOf(own.hit_dice, shape.hit_dice),
    pools: fewerOf(own.pools, shape.pools),
    tracks: { ...own.tracks, ...shape.tracks },
    inspiration: own.inspiration && shape.inspiration,
  };
}

/**
 * What was spent on either sheet is spent.
 *
 * @template {{key: string, value: number, max: number}} T
 * @param {T[]} own
 * @param {T[]} copies
 */
const fewerOf = (own, copies) =>
  own.map((stock) => {
    const copy = copies.find(({ key, max }) => key === stock.key && max === stock.max);
    return { ...stock, value: Math.min(stock.value, copy?.value ?? stock.value) };
  });
