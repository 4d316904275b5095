/**
 * How far this world has come through the outbox. It is saved with the world, so the service can
 * tell when either of them has been restored from a backup.
 */
import { pairedService } from "./pairing.mjs";

export function registerProgress() {
  game.settings.register("companion", "progress", {
    scope: "world",
    config: false,
    type: Object,
    default: {},
  });
}

/** @returns {{epoch?: string, applied?: number}} */
export function progress() {
  const { campaign, epoch, applied } = game.settings.get("companion", "progress");
  return campaign === pairedService().campaign ? { epoch, applied } : {};
}

/**
 * @param {string} epoch
 * @param {number} applied The highest `seq` whose effects have been applied.
 */
export async function recordProgress(epoch, applied) {
  const { campaign } = pairedService();
  await game.settings.set("companion", "progress", { campaign, epoch, applied });
}

/** The `world` argument of `lease.acquire` and `effects.resume`. */
export function describeWorld() {
  return { id: game.world.id, time: Math.floor(game.time.worldTime), ...progress() };
}
