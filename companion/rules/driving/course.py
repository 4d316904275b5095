"""What a vehicle meets along a route, in order, and where that leaves everything. No dice."""

from collections.abc import Collection, Iterator, Mapping
from itertools import pairwise
from math import ceil, degrees
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from companion.rules.driving.grid import Point
from companion.rules.driving.ground import Ground
from companion.rules.driving.outlines import CORE, SLACK, Corners, first_touch, outline, placed
from companion.rules.driving.route import Pose, Route, ending_at, part_way
from companion.rules.driving.scene import Scene, Token
from companion.rules.vehicles.collisions import stops
from companion.rules.vehicles.settings import Size

_SPARE_SPACES = 3
"""How much farther a thing may be shunted than its own length and the vehicle's."""


class Impact(NamedTuple):
    other: Token | None
    """None for a wall."""
    route: Route
    """As far as the vehicle gets if it stops short of this."""
    shunted_to: Point | None = None
    """None if it stops the vehicle."""


class Course(NamedTuple):
    route: Route
    impacts: list[Impact]
    noticed: set[str]
    """The course would be the same without any token that is not among these."""


def plot(
    scene: Scene, mover: Token, size: Size, route: Route, riders: Mapping[str, Collection[str]]
) -> Course:
    """Follow a route until something stops the vehicle. `riders` are the tokens on each token."""
    ground = Ground(scene, mover, absent=riders.get(mover.id, ()))
    aboard = {rider for each in riders.values() for rider in each}
    run = _Run(ground, mover, _in_small_swings(route, mover), aboard)

    met: list[Impact] = []
    route, stopper = run.route, []
    for impact in run.impacts():
        if impact.other is None or impact.other.immovable or stops(size, impact.other.size):
            route, stopper = impact.route, [impact]
            break
        met.append(impact)

    impacts: list[Impact] = []
    for impact in met:
        assert impact.other
        spaces = (max(each.width, each.height) for each in (mover, impact.other))
        lane = run.lane((impact.route[-1], *route[len(impact.route) - 1 :]))
        place = ground.shunt(
            impact.other, riders.get(impact.other.id, ()), lane, sum(spaces) + _SPARE_SPACES
        )
        impacts.append(impact._replace(shunted_to=place))
        if place is None:  # with nowhere to go, it is as good as immovable
            return Course(impact.route, impacts, ground.noticed)
    return Course(route, impacts + stopper, ground.noticed)


class _Run:
    """A vehicle's outline, swept along a route."""

    def __init__(self, ground: Ground, mover: Token, route: Route, aboard: set[str]) -> None:
        self.route = route
        self._ground = ground
        self._mover = mover

        # It cannot enter a space that it is already in. So that it can leave what it overlaps, yet
        # not pass through it, only its center collides with that.
        hull, core = ground.shape(mover), placed(CORE, mover.pose)
        overlapped = ground.tokens_in(hull)
        self._grazed: set[str | int] = {*(each.id for each in overlapped), *ground.walls_in(hull)}
        self._passed: set[str | int] = {*aboard, *ground.walls_in(core)}
        self._passed.update(each.id for each in ground.tokens_in(core))
        self._passed.update(
            each.id for each in overlapped if hull.intersects(shapely.Point(each.pose.point))
        )

    def impacts(self) -> Iterator[Impact]:
        grid = self._ground.scene.grid
        for step, (here, there) in enumerate(pairwise(self.route), start=1):
            for pixels, other in self._touches(here, there):
                short = part_way(here, there, pixels, grid, clearance=3 * SLACK)
                yield Impact(other, ending_at(self.route[:step], short))

    def lane(self, route: Route) -> list[BaseGeometry]:
        return [self._swept(here, there) for here, there in pairwise((route[0], *route))]

    def _touches(self, here: Pose, there: Pose) -> list[tuple[float, Token | None]]:
        ground, swept = self._ground, self._swept(here, there)
        near: list[tuple[str | int, Token | None, Corners]] = [
            *(
                (index, None, ground.walls[index])
                for index in ground.walls_in(swept)
                if not ground.lets_pass(index, here.point, there.point)
            ),
            *((t.id, t, ground.corners(t) + t.pose.point) for t in ground.tokens_in(swept)),
        ]
        touches = []
        for key, other, corners in near:
            if (
                key not in self._passed
                and (at := self._touch(key, corners, here, there)) is not None
            ):
                self._passed.add(key)
                touches.append((at, other))
        return sorted(touches, key=lambda touch: touch[0])

    def _touch(self, key: str | int, fixed: Corners, here: Pose, there: Pose) -> float | None:
        if here.point == there.point:
            return None if key in self._grazed else 0
        return first_touch(
            CORE if key in self._grazed else self._corners(there), here, there, fixed
        )

    def _swept(self, here: Pose, there: Pose) -> BaseGeometry:
        return placed(self._corners(there), here, there)

    def _corners(self, pose: Pose) -> Corners:
        return outline(self._mover, self._ground.scene.grid, pose.facing)


def _in_small_swings(route: Route, mover: Token) -> Route:
    """Split a long vehicle's turns so finely that its ends skip over nothing."""
    if not mover.long:
        return route
    narrow, long = sorted((mover.width, mover.height))
    most = max(1, min(15, degrees(narrow / long)))
    poses = [route[0]]
    for here, there in pairwise(route):
        turn = there.facing - here.facing
        swings = ceil(abs(turn) / most)
        poses += [here._replace(facing=here.facing + turn * n / swings) for n in range(1, swings)]
        poses.append(there)
    return tuple(poses)
