"""What shares a level and an elevation with a vehicle, indexed by where it is."""

from collections.abc import Collection, Iterable
from functools import cache
from itertools import chain, compress, pairwise
from math import hypot

import numpy as np
import shapely
from shapely import STRtree
from shapely.geometry.base import BaseGeometry

from companion.rules.driving.grid import STEPS, Kind, Point
from companion.rules.driving.nearby import Nearby
from companion.rules.driving.outlines import Corners, around, outline, placed
from companion.rules.driving.route import Route
from companion.rules.driving.scene import Scene, Token

_FARTHEST_SHUNT = 24
"""Spaces."""
_GRIDLESS_STEPS = ((0.25, 0.0), (0.0, 0.25))
_TRIED_AT_ONCE = 24


class Ground:
    def __init__(self, scene: Scene, mover: Token, absent: Collection[str]) -> None:
        """`absent` are the tokens that leave with the mover."""
        self.scene = scene
        self.tokens = [
            token
            for token in scene.tokens
            if token.elevation == mover.elevation
            and token.level == mover.level
            and token.id != mover.id
            and token.id not in absent
        ]
        walls = [each for each in scene.walls if _on(each.levels, mover)]
        self._one_way = [each.one_way for each in walls for _ in range(len(each.lines) // 4)]
        lines = chain.from_iterable(each.lines for each in walls)
        self.walls: Corners = np.fromiter(lines, float).reshape(-1, 2, 2)
        start, end = self.walls[:, 0], self.walls[:, 1]
        self._walls = Nearby((start + end) / 2, np.hypot(*(end - start).T) / 2)

        rows = [n for each in self.tokens for n in (each.x, each.y, each.width, each.height)]
        boxes = np.array(rows, dtype=float).reshape(-1, 4)
        self._tokens = Nearby(boxes[:, :2], np.hypot(*boxes[:, 2:].T) * scene.grid.size * 0.51)
        self._shapes: dict[str, BaseGeometry] = {}
        self._shunted: dict[str, BaseGeometry] = {}

    @property
    def noticed(self) -> set[str]:
        """Every token that has been near enough to matter."""
        return set(self._shapes)

    def corners(self, token: Token) -> Corners:
        return outline(token, self.scene.grid, token.rotation)

    def shape(self, token: Token) -> BaseGeometry:
        """Where it stood before anything was shunted."""
        if token.id not in self._shapes:
            self._shapes[token.id] = placed(self.corners(token), token.pose)
        return self._shapes[token.id]

    def walls_in(self, area: BaseGeometry) -> list[int]:
        near = self._walls.to(area)
        lines = np.asarray(shapely.linestrings(self.walls[near]))
        return list(compress(near, shapely.intersects(lines, area)))

    def is_walled_off(self, here: Point, there: Point) -> bool:
        return bool(self.walls_in(around(np.array([here, there]))))

    def lets_pass(self, wall: int, here: Point, there: Point) -> bool:
        """A one-way wall stops only what heads toward it on its blocking side."""
        if not (side := self._one_way[wall]):
            return False
        start, end = self.walls[wall]
        x, y = (end - start) * (1 if side == "left" else -1)
        before, after = (np.array([here, there]) - start) @ (y, -x)  # y runs down the map
        return not (before > 0 and after < before)

    def tokens_in(self, area: BaseGeometry) -> list[Token]:
        near = (self.tokens[index] for index in self._tokens.to(area))
        return [
            token
            for token in near
            if token.id not in self._shunted and self.shape(token).intersects(area)
        ]

    def shunt(
        self, token: Token, riders: Collection[str], lane: Iterable[BaseGeometry], reach: float
    ) -> Point | None:
        """Move a token to the closest free place off the lane, within `reach` spaces, if any."""
        grid, corners, lane_index = self.scene.grid, self.corners(token), STRtree(list(lane))
        offsets, distances = _nearest_first(grid.kind)
        places = offsets[: np.searchsorted(distances, reach, "right")] * grid.size
        places += token.pose.point
        leaving = {token.id, *riders}
        for first in range(0, len(places), _TRIED_AT_ONCE):
            batch = places[first : first + _TRIED_AT_ONCE]
            shapes = np.asarray(shapely.polygons(batch[:, None] + corners))
            in_lane = set(lane_index.query(shapes, "intersects")[0].tolist())
            for index, (x, y) in enumerate(batch.tolist()):
                if index not in in_lane and self._is_free(token, (x, y), shapes[index], leaving):
                    self._shunted |= dict.fromkeys(leaving, shapes[index])
                    return x, y
        return None

    def _is_free(self, token: Token, place: Point, shape: BaseGeometry, leaving: set[str]) -> bool:
        return (
            self.scene.holds(place)
            and not self.walls_in(shape)
            and not self.is_walled_off(token.pose.point, place)
            and all(other.id in leaving for other in self.tokens_in(shape))
            and not any(shape.intersects(other) for other in self._shunted.values())
        )


def difficult_terrain(scene: Scene, mover: Token) -> BaseGeometry:
    regions = []
    for each in scene.difficult:
        if _on(each.levels, mover):
            region: BaseGeometry = shapely.Polygon()
            for ring in each.rings:
                region = region.symmetric_difference(_enclosed(ring))
            regions.append(region)
    return shapely.union_all(regions)


def legs_within(area: BaseGeometry, route: Route) -> list[Point]:
    """As much of each leg of a route as the vehicle's center spends in an area."""
    parts = []
    for here, there in pairwise(route):
        x, y = here.to(there)
        if length := hypot(x, y):
            share = area.intersection(shapely.LineString([here.point, there.point])).length / length
            parts.append((x * share, y * share))
    return parts


def _enclosed(ring: tuple[float, ...]) -> BaseGeometry:
    drawn = shapely.Polygon(np.reshape(ring, (-1, 2)))
    return shapely.make_valid(drawn, method="structure", keep_collapsed=False)


def _on(levels: tuple[str, ...], token: Token) -> bool:
    return not levels or token.level in levels


@cache
def _nearest_first(kind: Kind) -> tuple[Corners, Corners]:
    """Every place that a token could be shunted to, and how far it is, in spaces."""
    steps = np.array(STEPS[kind][:2] or _GRIDLESS_STEPS)
    most = int(2 * _FARTHEST_SHUNT / np.hypot(*steps[0]))
    offsets = np.mgrid[-most : most + 1, -most : most + 1].reshape(2, -1).T @ steps
    distances = np.hypot(*offsets.T).round(6)
    order = np.argsort(distances, kind="stable")[: np.count_nonzero(distances <= _FARTHEST_SHUNT)]
    return offsets[order].astype(float), distances[order]
