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

/** @returns {Record<string, {epoch?: string, applied?: number}>} A world may move, and come back. */
function byCampaign() {
  const { campaign, epoch, applied, others } = game.settings.get("companion", "progress");
  return { ...others, ...(campaign && { [campaign]: { epoch, applied } }) };
}

export const progress = () => byCampaign()[pairedService().campaign] ?? {};

/**
 * @param {string} epoch
 * @param {number} applied The highest `seq` whose effects have been applied.
 */
export async function recordProgress(epoch, applied) {
  const { campaign } = pairedService();
  const { [campaign]: _before, ...others } = byCampaign();
  await game.settings.set("companion", "progress", { campaign, epoch, applied, others });
}

/** The `world` argument of `lease.acquire` and `effects.resume`. */
export function describeWorld() {
  return { id: game.world.id, time: Math.floor(game.time.worldTime), ...progress() };
}
