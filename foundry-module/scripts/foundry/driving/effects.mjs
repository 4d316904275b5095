import { HP_PATH, TEMP_HP_PATH, writesForWound } from "../../systems/body.mjs";
import { aboard } from "../../ui/vehicles/aboard.mjs";
import { characterId, shapeOf } from "../characters.mjs";
import { notify } from "../wording.mjs";
import { centerOf, isAt, slide, tokenOf } from "./tokens.mjs";

/**
 * @import { TokenMove, Wound } from "#wire"
 * @import { PathGuard } from "../../systems/paths.mjs"
 * @import { Client } from "../client.mjs"
 * @import { Effect } from "../outbox.mjs"
 * @import { Point } from "./tokens.mjs"
 */

/** @param {string} why */
const failure = (why) => new Error(game.i18n.localize(`COMPANION.foundry.effect.${why}`));

/**
 * If a vehicle's token is deleted, another of its tokens moves. The GM is told if there is none.
 *
 * @param {TokenMove} move
 */
function movedBy({ scene: id, token, vehicle }) {
  const scene = game.scenes.get(id);
  const found = scene?.tokens.get(token);
  if (found || !scene || !vehicle) return found;
  const other = tokenOf(scene, vehicle);
  const name = fromUuidSync(vehicle)?.name;
  if (name && !other) {
    const values = { name: String(name), scene: scene.name };
    notify("warn", game.i18n.format("COMPANION.foundry.drive.no_token", values));
  }
  return other;
}

/**
 * Of a token that has been moved by hand since the move that is being undone. A vehicle and those
 * aboard must go back together, and anyone else stays. The GM is told either way.
 *
 * @param {Client} client
 * @param {TokenDocument} token
 */
function goesBackAnyway({ link }, { actor, name }) {
  const id = actor && characterId(actor);
  const goes = Object.values(link.view.vehicles).some(
    (vehicle) => vehicle.id === id || aboard(vehicle).some((each) => each.id === id),
  );
  notify(
    "warn",
    game.i18n.format(`COMPANION.foundry.drive.${goes ? "put_back" : "left"}`, { name }),
  );
  return goes;
}

/**
 * A move cannot carry a marker, so the marker follows it. If the tab closes between the two, the
 * token is found at its destination and is not moved again.
 *
 * @param {Client} client
 * @param {Effect<TokenMove>} effect
 * @returns {Promise<TokenMove>} What really changed.
 */
export async function applyTokenMove(client, { id, change }) {
  const { path, rotation } = change;
  const token = movedBy(change);
  const nothing = { ...change, path: path.slice(0, 1), rotation: null };
  if (!token) return nothing;
  if (token.getFlag("companion", "moved") === id) return change;

  const end = /** @type {Point} */ (path.at(-1));
  let travelled = path;
  if (path.length > 1 && !isAt(token, end)) {
    if (change.back && !isAt(token, path[0]) && !goesBackAnyway(client, token)) return nothing;
    // Someone may have dragged it elsewhere, and that is where an undo must bring it back to.
    travelled = [centerOf(token), ...path.slice(1)];
    await slide(token, path.slice(1));
    if (!isAt(token, end)) {
      throw new Error(game.i18n.format("COMPANION.foundry.drive.cut_short", { name: token.name }));
    }
  }
  const turn = rotation ? { rotation: rotation[1] } : {};
  await token.update({ ...turn, flags: { companion: { moved: id } } });
  return { ...change, path: travelled };
}

/**
 * Changes an actor's hit points and marks it in one write.
 *
 * @param {PathGuard} guard
 * @param {Effect<Wound>} effect
 * @returns {Promise<Wound>} What really changed.
 */
export async function applyWound(guard, { id, change }) {
  const creature = fromUuidSync(change.creature);
  const actor = creature instanceof Actor && shapeOf(creature);
  const paths = change.temp_hp ? [HP_PATH, TEMP_HP_PATH] : [HP_PATH];
  if (!(actor && guard.finds(actor, paths))) return { ...change, hp: 0, temp_hp: 0 };
  if (actor.getFlag("companion", "wound")?.id !== id) {
    const { update, changed } = writesForWound(actor, change);
    await actor.update({ ...update, flags: { companion: { wound: { id, ...changed } } } });
  }
  const marker = actor.getFlag("companion", "wound");
  if (marker?.id !== id) throw failure("cancelled");
  return { ...change, hp: marker.hp, temp_hp: marker.temp_hp };
}
