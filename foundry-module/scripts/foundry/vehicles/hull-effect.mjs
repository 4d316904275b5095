import { count } from "../../systems/reserves.mjs";
import { actorToChange, changedBy, markerOf } from "../sheet-effect.mjs";

/**
 * @import { VehicleAdapter } from "../../systems/vehicles.mjs"
 * @import { Effect } from "../outbox.mjs"
 */

/**
 * Changes a vehicle's hit points and marks its actor, in one write.
 *
 * @param {VehicleAdapter} adapter
 * @param {Effect<{vehicle: string, hp: number, max_hp: number}>} effect
 * @returns {Promise<object>} What really changed.
 */
export async function applyHullEffect({ hitPoints, maxHpPath }, { id, change }) {
  const { kind, vehicle, max_hp } = change;
  const actor = actorToChange(vehicle);
  if (markerOf(actor)?.id !== id) {
    const { hp, max } = hitPoints(actor);
    const before = count(hp, max);
    const after = count(before + change.hp, max + max_hp);
    const storedMax = Number(foundry.utils.getProperty(actor.toObject(), maxHpPath));
    /** @type {any} */
    const update = {
      "system.attributes.hp.value": after,
      ...(max_hp && { [maxHpPath]: storedMax + max_hp }),
      "flags.companion.marker": { id, changed: JSON.stringify({ hp: after - before, max_hp }) },
    };
    await actor.update(update);
  }
  return { ...changedBy(id, actor), kind, vehicle };
}
