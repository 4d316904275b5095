// Source: `constrainMovementPath` in canvas/token.mjs, and canvas/layers/tokens.mjs, on a square
// grid. Swarms, Halfling Nimbleness and tokens that are dragged together are left out.
const SIZES = ["tiny", "sm", "med", "lg", "huge", "grg"];
const NEVER_BLOCK = ["dead", "ethereal", "incapacitated"];
const SECRET = -2;

const sizeOf = ({ actor }) => SIZES.indexOf(actor.system.traits.size);

const solid = ({ actor }) =>
  ["character", "npc"].includes(actor?.type) &&
  !NEVER_BLOCK.some((status) => actor.statuses.has(status));

function blocks(other, moving) {
  if (other.hidden || !solid(other)) return false;
  if ([SECRET, moving.disposition].includes(other.disposition)) return false;
  if (dnd5e.settings.rulesVersion === "modern" && sizeOf(other) === 0) return false;
  return Math.abs(sizeOf(other) - sizeOf(moving)) < 2;
}

function overlaps(other, moving, { x, y, elevation }) {
  const { size, distance } = moving.parent.grid;
  const meet = (a, length, b, otherLength) => a < b + otherLength * size && b < a + length * size;
  return (
    Math.floor(elevation / distance) === Math.floor(other.elevation / distance) &&
    meet(x, moving.width, other.x, other.width) &&
    meet(y, moving.height, other.y, other.height)
  );
}

/** Each square on the way, ending with the waypoint itself. */
function stepsTo(from, to, size) {
  const count = Math.ceil(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) / size);
  const along = (axis, step) =>
    from[axis] + Math.round(((to[axis] - from[axis]) * step) / count / size) * size;
  const between = Array.from({ length: Math.max(count - 1, 0) }, (_, index) => ({
    ...to,
    x: along("x", index + 1),
    y: along("y", index + 1),
  }));
  return [...between, to];
}

export class TokenDocument5e extends TokenDocument {
  constrainMovementPath(path, { ignoreTokens }) {
    const blocking = game.settings.get("dnd5e", "movementAutomation") === "full";
    if (ignoreTokens || !blocking || !solid(this)) return path;
    const others = this.parent.tokens.filter((other) => blocks(other, this));
    for (const [index, from] of path.slice(0, -1).entries()) {
      const steps = stepsTo(from, path[index + 1], this.parent.grid.size);
      const stop = steps.findIndex((step) => {
        const found = new Set(others.filter((other) => overlaps(other, this, step)));
        const { size } = this.parent.grid;
        const space = { i: Math.floor(step.y / size), j: Math.floor(step.x / size) };
        const hook = "dnd5e.determineOccupiedGridSpaceBlocking";
        Hooks.callAll(hook, space, this.object, { preview: false }, found);
        return found.size > 0;
      });
      if (stop >= 0) return [...path.slice(0, index + 1), ...steps.slice(0, stop).slice(-1)];
    }
    return path;
  }
}
