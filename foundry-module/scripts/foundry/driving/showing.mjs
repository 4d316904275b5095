import { explain, notify } from "../wording.mjs";
import { combatOn, readScene } from "./scene.mjs";

/**
 * @import { SceneInput, WallsInput } from "#wire"
 * @import { Client } from "../client.mjs"
 */

const WEAPON_COMMANDS = ["aim", "fire", "broadside", "strike", "reload", "reload_several"].map(
  (action) => `vehicle.${action}`,
);
const NEED_THE_SCENE = [
  "drive.preview",
  "drive.move",
  "drive.stunt",
  "combat.pass_turn",
  ...WEAPON_COMMANDS,
];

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
  client.beforeCommands(NEED_THE_SCENE, async ({ scene: id, vehicle }) => {
    const scene = typeof id === "string" ? game.scenes.get(id) : sceneOf(vehicle);
    if (scene && client.link.status.state === "online") await showScene(client, scene);
  });
}

/**
 * @param {Client} client
 * @param {Scene} scene
 * @returns {Promise<boolean>} Whether the service has it. If not, the GM is told why.
 */
export async function showScene({ link, adapter, lease, text }, scene) {
  try {
    const weapons = Object.values(link.view.vehicles).flatMap(({ design }) => design.weapons);
    const types = new Set(weapons.map(({ damage_type }) => damage_type));
    types.delete("bludgeoning");
    const parts = inParts(readScene(scene, adapter, [...types]));
    const whole = { scene: String(scene.id), sender: lease.holder, parts: parts.length };
    await Promise.all(
      parts.map((contents, index) =>
        link.sendOnce("scene.show", { ...whole, part: index + 1, contents }),
      ),
    );
    return true;
  } catch (error) {
    const values = { name: scene.name, reason: explain(text, error) };
    notify("error", text({ key: "foundry.drive.scene_not_sent", values }));
    return false;
  }
}

/**
 * Where a vehicle is, for a command that does not say. A scene with a combat comes first.
 *
 * @param {unknown} vehicle
 */
function sceneOf(vehicle) {
  const scenes = game.scenes.filter(({ tokens }) =>
    tokens.some(({ actor }) => !!actor && actor.uuid === vehicle),
  );
  return scenes.find((each) => !!combatOn(each)) ?? scenes.find((each) => each.active) ?? scenes[0];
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
