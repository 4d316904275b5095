"""A voyage's route on a map."""

from itertools import groupby, pairwise
from math import dist
from typing import Annotated

from pydantic import Field

from companion.rules.driving.grid import Grid, Point
from companion.rules.driving.token_move import TokenMove
from companion.rules.fields import Id
from companion.rules.record import Record

FEET_IN_MILE = 5_280


class MapRoute(Record):
    scene: Id
    grid: Grid
    path: Annotated[tuple[Point, ...], Field(min_length=2, max_length=500)]
    token: Id | None = None
    """The vehicle's, which follows the route."""

    @property
    def miles(self) -> float:
        legs = ((x2 - x1, y2 - y1) for (x1, y1), (x2, y2) in pairwise(self.path))
        return round(self.grid.feet(legs) / FEET_IN_MILE, 2)

    def move(self, vehicle: str, start: float, end: float) -> TokenMove | None:
        """The token's move from one share of the way to another."""
        if self.token is None or start == end:
            return None
        whole = sum(dist(*leg) for leg in pairwise(self.path))
        first, last, behind = start * whole, end * whole, 0.0
        points: list[Point] = []
        for one, other in pairwise(self.path):
            length = dist(one, other)
            if length and first < behind + length and behind < last:
                for pixels in (max(first - behind, 0), min(last - behind, length)):
                    points.append(_between(one, other, pixels / length))
            behind += length
        path = tuple(point for point, _ in groupby(points))
        if not path:
            return None
        return TokenMove(scene=self.scene, token=self.token, path=path, vehicle=vehicle)


def _between(one: Point, other: Point, share: float) -> Point:
    (x1, y1), (x2, y2) = one, other
    return round(x1 + (x2 - x1) * share), round(y1 + (y2 - y1) * share)
