import { Refusal } from "../../link/refusal.mjs";

/** @import { Client } from "../client.mjs" */

/** @typedef {[x: number, y: number]} Point */

export const selectedTokens = () => canvas.tokens?.controlled.map(({ document }) => document) ?? [];

/** @type {(scene: Scene, vehicle: string) => TokenDocument | undefined} */
export const tokenOf = (scene, vehicle) =>
  scene.tokens.find(({ actor }) => actor?.uuid === vehicle);

/**
 * The stored position is used, because the prepared one follows an animation.
 *
 * @param {TokenDocument} token
 * @param {{x: number, y: number}} [corner] Where its top left corner would be.
 * @returns {Point}
 */
export function centerOf(token, { x, y } = token._source) {
  const center = token.getCenterPoint({ x, y });
  return [center.x, center.y];
}

/**
 * Moves a token's center through some points, with no rule applying, ours, Foundry's or a system's.
 *
 * @param {TokenDocument} token
 * @param {Point[]} points
 */
export function slide(token, points) {
  const [left, top] = centerOf(token, { x: 0, y: 0 });
  const waypoints = points.map(([x, y]) => ({ x: Math.round(x - left), y: Math.round(y - top) }));
  const constrainOptions = { ignoreWalls: true, ignoreCost: true, ignoreTokens: true };
  return token.move(waypoints, { method: "api", autoRotate: false, constrainOptions });
}

/**
 * Slides a token, and others by as much. Any of them may have been deleted since it was dragged.
 *
 * @param {TokenDocument} token
 * @param {TokenDocument[]} others
 * @param {Point[]} points
 */
export function slideTogether(token, others, points) {
  const placed = [token, ...others].filter(({ parent, id }) => parent?.tokens.has(String(id)));
  if (placed[0] !== token) throw Refusal.saying("refusal.drive.no_token", { name: token.name });
  const from = centerOf(token);
  return Promise.all(
    placed.map((each) => {
      const [right, down] = centerOf(each).map((pixels, axis) => pixels - from[axis]);
      return slide(
        each,
        points.map(([x, y]) => [x + right, y + down]),
      );
    }),
  );
}

/**
 * @param {TokenDocument} token
 * @param {Point} point
 */
export function isAt(token, [x, y]) {
  const center = centerOf(token);
  return Math.hypot(center[0] - x, center[1] - y) < 1;
}

/**
 * Whether two tokens overlap or are side by side, however they are turned.
 *
 * @param {TokenDocument} one
 * @param {TokenDocument} other
 */
export function mayTouch(one, other) {
  const [here, there] = [centerOf(one), centerOf(other)];
  const spaces = Math.max(one.width, one.height) + Math.max(other.width, other.height) + 1;
  const reach = (spaces / 2) * Number(one.parent?.grid.size);
  return here.every((pixels, axis) => Math.abs(pixels - there[axis]) <= reach);
}

/** The `sort` of a vehicle's token, which Foundry would otherwise draw over those placed earlier. */
export const BELOW = -1;

/**
 * So that those aboard can be clicked and dragged.
 *
 * @param {Client} client
 */
export function keepVehiclesBelow({ link }) {
  Hooks.on("preCreateToken", (token) => {
    if (`Actor.${token.actorId}` in link.view.vehicles) token.updateSource({ sort: BELOW });
  });
}
