// Source: `move` in client/documents/token.d.mts and `preMoveToken` in client/hooks.d.mts. A move
// is one write, with no animation or checkpoints. Foundry cuts a path short at a wall before the
// hook sees it; that is not modelled.
import { Hooks } from "../hooks.mjs";
import { onlyKeys, strict, unmodelled } from "../strict.mjs";

const side = (a, b, c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));

function crossesWall(token, from, to) {
  const [p, q] = [from, to].map((corner) => token.getCenterPoint(corner));
  return token.parent.walls.some(({ c: [x0, y0, x1, y1], move, ds }) => {
    const [a, b] = [
      { x: x0, y: y0 },
      { x: x1, y: y1 },
    ];
    const solid = move && ds !== CONST.WALL_DOOR_STATES.OPEN;
    return solid && side(a, b, p) !== side(a, b, q) && side(p, q, a) !== side(p, q, b);
  });
}

export async function move(token, given, options) {
  onlyKeys("the options of a move", options, ["method", "autoRotate", "constrainOptions"]);
  if (options.autoRotate) unmodelled("rotating a token as it moves");
  const origin = { x: token.x, y: token.y, elevation: token.elevation, intermediate: false };
  let last = origin;
  const wanted = [given].flat().map((waypoint) => {
    onlyKeys("a waypoint", waypoint, ["x", "y", "elevation"]);
    const next = { ...last, ...waypoint };
    if (!options.constrainOptions?.ignoreWalls && crossesWall(token, last, next)) {
      unmodelled("a move that a wall cuts short");
    }
    last = next;
    return next;
  });
  const path = token.constrainMovementPath([origin, ...wanted], options.constrainOptions ?? {});
  const waypoints = path.slice(1).map((each) => strict("waypoint", each));
  const movement = {
    method: options.method ?? "api",
    passed: { waypoints },
    pending: { waypoints: [] },
  };
  if (!Hooks.call("preMoveToken", token, strict("movement", movement), {})) return false;
  const { x, y, elevation } = path.at(-1);
  await token.update({ x, y, elevation });
  return token.x === last.x && token.y === last.y;
}
