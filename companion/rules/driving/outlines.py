"""The space that a token fills. Every outline is convex, which keeps sweeping it exact."""

from math import cos, radians, sin
from typing import cast

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from companion.rules.driving.grid import HEX_ROW, Grid
from companion.rules.driving.route import Pose
from companion.rules.driving.scene import Token

Corners = NDArray[np.float64]

SLACK = 1.0
"""Pixels taken off every side, so that neighbors who only touch do not collide."""

_SQUARE: Corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)], dtype=float)
_ANGLES = np.linspace(0, 2 * np.pi, 16, endpoint=False) + np.pi / 16
_CIRCLE = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)]) / np.cos(np.pi / 16)

CORE: Corners = _SQUARE * SLACK
"""The very middle of a token."""


def outline(token: Token, grid: Grid, facing: float) -> Corners:
    """Around its center: its squares, a circle, or if it is long a turning, round-ended bar."""
    half: Corners = np.array([_half(token.width, grid), _half(token.height, grid)])
    if grid.kind == "square" and not token.long:
        return _SQUARE * half
    corners: Corners = _CIRCLE * half.min() + np.sign(_CIRCLE) * (half - half.min())
    along, across = cos(radians(facing)), sin(radians(facing))
    turn: Corners = np.array([(along, across), (-across, along)])
    return corners @ turn if token.long else corners


def placed(corners: Corners, *poses: Pose) -> BaseGeometry:
    """What an outline covers at one pose, or on its way between two."""
    return around(np.concatenate([corners + pose.point for pose in poses]))


def around(points: Corners) -> BaseGeometry:
    return cast(BaseGeometry, shapely.linestrings(points)).convex_hull


def first_touch(moving: Corners, here: Pose, there: Pose, fixed: Corners) -> float | None:
    """How many pixels an outline goes before it touches something, if it does."""
    # Grow what is fixed by what moves, and the mover shrinks to a point on a line.
    grown = around((fixed[:, None] - moving).reshape(-1, 2))
    inside = grown.intersection(shapely.LineString([here.point, there.point]))
    return None if inside.is_empty else inside.distance(shapely.Point(here.point))


def _half(spaces: float, grid: Grid) -> float:
    if grid.hexagonal:
        # Hexes interlock, so a token gets only the rows that it fills. With an even number of them
        # its center is a sixth of a row nearer one side.
        spaces = (spaces - (1 / 3 if spaces % 2 == 0 else 0)) * HEX_ROW
    return max(SLACK, spaces * grid.size / 2 - SLACK)
