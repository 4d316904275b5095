"""How far apart two tokens are."""

from math import hypot

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from companion.rules.driving.grid import Grid
from companion.rules.driving.scene import Token


def feet_between(one: Token, other: Token, grid: Grid) -> int:
    """From the nearest space of one to the nearest of the other, with any difference in height."""
    start, end = shapely.shortest_line(_centers(one, grid), _centers(other, grid)).coords
    level = grid.feet([(end[0] - start[0], end[1] - start[1])])
    rise = abs(one.elevation - other.elevation) / grid.distance * grid.feet_per_space
    if grid.kind != "square":
        return round(hypot(level, rise))
    pixels = grid.size / grid.feet_per_space
    return round(grid.feet([(level * pixels, rise * pixels)]))


def _centers(token: Token, grid: Grid) -> BaseGeometry:
    """The area that the centers of its spaces cover."""
    x, y = (max(0, spaces - 1) / 2 * grid.size for spaces in (token.width, token.height))
    corners = [(token.x + dx, token.y + dy) for dx in (-x, x) for dy in (-y, y)]
    area = shapely.MultiPoint(corners).convex_hull
    return affinity.rotate(area, token.rotation if token.long else 0)
