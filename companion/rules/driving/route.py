"""A route: the poses that a vehicle passes through. Each step either turns it or moves it."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from math import atan2, cos, degrees, hypot, radians, sin
from typing import NamedTuple

from companion.rules.driving.grid import Grid, Point

_BEHIND = 150
"""Degrees off the nose from which a vehicle that may reverse does so."""
_HALVINGS = 32


class Pose(NamedTuple):
    x: float
    y: float
    facing: float
    """Degrees clockwise from south, as in Foundry. Along a route it does not wrap at 360."""

    @property
    def point(self) -> Point:
        return self.x, self.y

    def to(self, other: "Pose") -> Point:
        return other.x - self.x, other.y - self.y

    def shifted(self, by: Point) -> "Pose":
        return Pose(self.x + by[0], self.y + by[1], self.facing)


Route = tuple[Pose, ...]


def rotated(point: Point, angle: float) -> Point:
    along, across = cos(radians(angle)), sin(radians(angle))
    return point[0] * along - point[1] * across, point[0] * across + point[1] * along


def following(start: Pose, points: Iterable[Point], *, may_reverse: bool = False) -> Route:
    """Face each point in turn, and drive to it."""
    route = [start]
    for x, y in points:
        here = route[-1]
        if hypot(x - here.x, y - here.y) < 1:
            continue
        turn = _shortest(degrees(atan2(here.x - x, y - here.y)) - here.facing)
        if may_reverse and abs(turn) >= _BEHIND:
            turn = _shortest(turn + 180)
        route += [*turning(here, turn)[1:], Pose(x, y, here.facing + turn)]
    return tuple(route)


def turning(start: Pose, angle: float) -> Route:
    return (start, start._replace(facing=start.facing + angle)) if angle else (start,)


def straight_on(start: Pose, pixels: float) -> Route:
    return (start, start.shifted(rotated((0, pixels), start.facing))) if pixels else (start,)


def legs(route: Route) -> list[Point]:
    return [here.to(there) for here, there in pairwise(route) if here.point != there.point]


def turned(route: Route) -> float:
    """Left and right do not cancel."""
    return sum(abs(there.facing - here.facing) for here, there in pairwise(route))


def part_way(here: Pose, there: Pose, pixels: float, grid: Grid, *, clearance: float = 0) -> Pose:
    """At most `pixels` along a step: on a space if it follows the grid, else `clearance` short."""
    leg = here.to(there)
    if not (length := hypot(*leg)):
        return here
    steps = grid.whole_steps(leg, pixels)
    share = min(1, max(0, pixels - clearance if steps is None else steps) / length)
    return here.shifted((leg[0] * share, leg[1] * share))


def as_far_as(route: Route, allowed: Callable[[Route], bool], grid: Grid) -> Route:
    """The longest beginning of a route that is allowed. A turn is made whole or not at all."""
    if allowed(route):
        return route
    end = next(end for end in range(1, len(route)) if not allowed(route[: end + 1]))
    kept, here, there = route[:end], route[end - 1], route[end]
    x, y = here.to(there)
    good, bad = 0.0, 1.0
    for _ in range(_HALVINGS):
        share = (good + bad) / 2
        if allowed((*kept, here.shifted((x * share, y * share)))):
            good = share
        else:
            bad = share
    return ending_at(kept, part_way(here, there, good * hypot(x, y), grid))


def ending_at(route: Route, last: Pose) -> Route:
    return route if hypot(*route[-1].to(last)) < 1 else (*route, last)


def _shortest(angle: float) -> float:
    return (angle + 180) % 360 - 180
