import { HP_PATH } from "../../systems/body.mjs";
import { count } from "../../systems/reserves.mjs";
import { unaffected } from "../../systems/stored.mjs";
import { actorToChange, changedBy, markerOf } from "../sheet-effect.mjs";

/**
 * @import { HullChange, HullChangeInput } from "#wire"
 * @import { Effect } from "../outbox.mjs"
 * @import { Client } from "../client.mjs"
 */

/**
 * Whether an actor's hit points are where they are looked for.
 *
 * @param {Client} client
 * @param {Actor} actor
 */
export const hasHull = ({ adapter, guard }, actor) =>
  guard.finds(actor, [HP_PATH, adapter.vehicles.maxHpPath]);

/**
 * The hit points that an unlinked token still takes from its actor, and so would lose with it.
 *
 * @param {Client} client
 * @param {TokenDocument} token
 * @returns {Record<string, unknown>} The update that makes them its own.
 */
export const inheritedHull = ({ adapter }, token) =>
  inheritedAt([HP_PATH, adapter.vehicles.maxHpPath], token);

/**
 * An unlinked token is a vehicle of its own, so the figures that are about to be written to its
 * actor must not reach it.
 *
 * @param {TokenDocument[]} copies
 * @param {object} update By dotted path.
 */
export async function keepFigures(copies, update) {
  const paths = Object.keys(update).filter((path) => path.startsWith("system."));
  for (const copy of paths.length ? copies : []) {
    await copy.update(inheritedAt([...paths, "flags.companion.figures"], copy));
  }
}

/** @type {(paths: string[], token: TokenDocument) => Record<string, unknown>} The same, for any. */
function inheritedAt(paths, token) {
  const { getProperty } = foundry.utils;
  const inherited = paths.filter(
    (path) => getProperty(token.toObject(), `delta.${path}`) === undefined,
  );
  return Object.fromEntries(
    inherited.map((path) => [
      `delta.${path}`,
      getProperty(token.actor?._source ?? {}, path) ?? null,
    ]),
  );
}

/**
 * Changes a vehicle's hit points and marks its actor, in one write.
 *
 * @param {Client} client
 * @param {Effect<HullChange>} effect
 * @returns {Promise<HullChangeInput>} What really changed.
 */
export async function applyHullEffect(client, { id, change }) {
  const { hitPoints, maxHpPath } = client.adapter.vehicles;
  const { kind, vehicle, max_hp } = change;
  const actor = actorToChange(vehicle);
  // The service goes on counting them, and is not told otherwise.
  if (!hasHull(client, actor)) return change;
  if (markerOf(actor)?.id !== id) {
    const { hp, max } = hitPoints(actor);
    const before = count(unaffected(actor, HP_PATH, hp), max);
    const after = count(before + change.hp, max + max_hp);
    const storedMax = Number(foundry.utils.getProperty(actor.toObject(), maxHpPath));
    /** @type {any} */
    const update = {
      [HP_PATH]: after,
      ...(max_hp && { [maxHpPath]: storedMax + max_hp }),
      "flags.companion.marker": { id, changed: JSON.stringify({ hp: after - before, max_hp }) },
    };
    await actor.update(update);
  }
  return { ...changedBy(id, actor), kind, vehicle };
}
