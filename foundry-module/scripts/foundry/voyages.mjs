import { Refusal } from "../link/refusal.mjs";
import { gridOf } from "./driving/scene.mjs";
import { centerOf, tokenOf } from "./driving/tokens.mjs";

/**
 * @import { MapRouteInput } from "#wire"
 * @import { Client } from "./client.mjs"
 * @import { Point } from "./driving/tokens.mjs"
 */

const PATIENCE_MS = 120_000;

/** @param {Client} client */
export function registerVoyages(client) {
  client.window.hosts.voyages = {
    measure,
    tables: () => game.tables.map(({ uuid, name }) => ({ value: uuid ?? "", label: name })),
    draw,
  };
}

/**
 * Foundry has no hook for its ruler, and clears the path when a measurement ends.
 *
 * @param {string} vehicle
 * @returns {Promise<MapRouteInput>}
 */
async function measure(vehicle) {
  const { scene } = canvas;
  const giveUpAt = performance.now() + PATIENCE_MS;
  /** @type {Point[]} */
  let path = [];
  while (scene && canvas.scene === scene && performance.now() < giveUpAt) {
    const points = canvas.controls?.ruler?.path ?? [];
    if (points.length > 1) path = points.map(({ x, y }) => [x, y]);
    else if (path.length) {
      const token = tokenOf(scene, vehicle);
      if (token) path.unshift(centerOf(token));
      return { scene: scene.id ?? "", grid: gridOf(scene), path, token: token?.id };
    }
    await new Promise(requestAnimationFrame);
  }
  throw new Refusal("ui.voyage.not_measured");
}

/**
 * `roll`, unlike `draw`, posts nothing to the chat, which every client would receive.
 *
 * @param {string} uuid
 */
async function draw(uuid) {
  const table = game.tables.find((each) => each.uuid === uuid);
  if (!table) throw new Refusal("ui.voyage.no_table");
  const { results } = await table.roll();
  const words = results.map(async ({ name, description }) =>
    [name, await asRead(description ?? "")].filter(Boolean).join(": "),
  );
  const drawn = (await Promise.all(words)).join(" ").trim();
  if (!drawn) throw new Refusal("ui.voyage.nothing_drawn");
  return drawn;
}

/**
 * What a player would read: links and rolls by their labels, and no secret section.
 *
 * @param {string} markup
 */
async function asRead(markup) {
  const shown = await foundry.applications.ux.TextEditor.implementation.enrichHTML(markup);
  const spaced = shown.replace(/<(p|br|li)\b/g, " $&");
  return new DOMParser().parseFromString(spaced, "text/html").body.textContent?.trim();
}
