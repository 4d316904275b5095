// Source: `move` in client/documents/token.d.mts and `preMoveToken` in client/hooks.d.mts. A move
// is one write, with no animation or checkpoints. A wall cuts a path short before the hook sees it
// (`constrainMovementPath` in client/canvas/placeables/token.d.mts), here at a whole square.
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

function shortOfWalls(token, [origin, ...wanted]) {
  const path = [origin];
  for (const to of wanted) {
    const from = path.at(-1);
    if (!crossesWall(token, from, to)) {
      path.push(to);
      continue;
    }
    const [right, down] = [to.x - from.x, to.y - from.y];
    if (right && down) unmodelled("a diagonal move that a wall cuts short");
    const { size } = token.parent.grid;
    const step = ({ x, y }) => ({
      ...to,
      x: x + Math.sign(right) * size,
      y: y + Math.sign(down) * size,
    });
    let stop = from;
    while (!crossesWall(token, from, step(stop))) stop = step(stop);
    return stop === from ? path : [...path, stop];
  }
  return path;
}

export async function move(token, given, options) {
  onlyKeys("the options of a move", options, ["method", "autoRotate", "constrainOptions"]);
  if (options.autoRotate) unmodelled("rotating a token as it moves");
  const origin = { x: token.x, y: token.y, elevation: token.elevation, intermediate: false };
  let last = origin;
  const wanted = [given].flat().map((waypoint) => {
    onlyKeys("a waypoint", waypoint, ["x", "y", "elevation"]);
    last = { ...last, ...waypoint };
    return last;
  });
  const { constrainOptions = {} } = options;
  const whole = [origin, ...wanted];
  const open = constrainOptions.ignoreWalls ? whole : shortOfWalls(token, whole);
  const path = token.constrainMovementPath(open, constrainOptions);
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
