/** @typedef {[x: number, y: number]} Point */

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
 * @param {TokenDocument} token
 * @param {Point} point
 */
export function isAt(token, [x, y]) {
  const center = centerOf(token);
  return Math.hypot(center[0] - x, center[1] - y) < 1;
}
