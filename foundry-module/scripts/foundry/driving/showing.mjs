import { explain, notify } from "../wording.mjs";
import { readScene } from "./scene.mjs";

/**
 * @import { SceneInput, WallsInput } from "#wire"
 * @import { Client } from "../client.mjs"
 */

const NEED_THE_SCENE = ["drive.preview", "drive.move", "combat.pass_turn"];

/** Each part stays well inside the service's limit on a frame. */
const TOKENS_IN_A_PART = 800;
const WALLS_IN_A_PART = 5000;

/**
 * Has a GM's tab show the service a scene just before any command about it, its own or a player's.
 * So no move is judged on a stale map, or on a player's word.
 *
 * @param {Client} client
 */
export function showScenesWhenNeeded(client) {
  const { link, adapter, lease, text } = client;
  client.beforeCommands(NEED_THE_SCENE, async ({ scene: id }) => {
    const scene = typeof id === "string" && game.scenes.get(id);
    if (!scene || link.status.state !== "online") return;
    try {
      const parts = inParts(readScene(scene, adapter));
      const whole = { scene: id, sender: lease.holder, parts: parts.length };
      await Promise.all(
        parts.map((contents, index) =>
          link.sendOnce("scene.show", { ...whole, part: index + 1, contents }),
        ),
      );
    } catch (error) {
      const values = { name: scene.name, reason: explain(text, error) };
      notify("error", text({ key: "foundry.drive.scene_not_sent", values }));
    }
  });
}

/**
 * @param {ReturnType<typeof readScene>} scene
 * @returns {SceneInput[]}
 */
function inParts({ tokens, walls, ...rest }) {
  const length = Math.ceil(
    Math.max(1, tokens.length / TOKENS_IN_A_PART, walls.length / WALLS_IN_A_PART),
  );
  return Array.from({ length }, (_, index) => ({
    ...(index ? { width: rest.width, height: rest.height } : rest),
    tokens: tokens.slice(index * TOKENS_IN_A_PART, (index + 1) * TOKENS_IN_A_PART),
    walls: grouped(walls.slice(index * WALLS_IN_A_PART, (index + 1) * WALLS_IN_A_PART)),
  }));
}

/** @param {ReturnType<typeof readScene>["walls"]} walls */
function grouped(walls) {
  /** @type {Record<string, WallsInput>} */
  const groups = {};
  for (const { lines, ...alike } of walls) {
    const key = JSON.stringify(alike);
    groups[key] ??= { ...alike, lines: [] };
    groups[key].lines.push(...lines);
  }
  return Object.values(groups);
}
