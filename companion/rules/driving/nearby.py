"""Which of very many things may touch an area, without making a shape of each."""

from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from companion.rules.driving.outlines import Corners

Places = NDArray[np.complex128]
"""Points as complex numbers, which turn with one multiplication."""


class Nearby:
    """A circle around each thing. For one move, scanning these is quicker than building a tree."""

    def __init__(self, centers: Corners, radii: NDArray[np.float64]) -> None:
        self._centers = _places(centers)
        self._radii = radii

    def to(self, area: BaseGeometry) -> list[int]:
        """The indices of all that touch the area, and of a few that only come close."""
        corners = _places(shapely.get_coordinates(area))
        start = corners[np.abs(corners - corners[0]).argmax()]
        end = corners[np.abs(corners - start).argmax()]
        girth = np.sqrt(_squared_distances(corners, start, end).max()) + 1
        near = _squared_distances(self._centers, start, end) <= (self._radii + girth) ** 2
        return list(np.flatnonzero(near).tolist())


def _places(points: Corners) -> Places:
    return np.ascontiguousarray(points).view(np.complex128).ravel()


def _squared_distances(places: Places, start: complex, end: complex) -> NDArray[Any]:
    """From the line between two points."""
    half = abs(end - start) / 2
    turned = (places - (start + end) / 2) * (2 * half / (end - start) if half else 1)
    squared: NDArray[Any] = np.maximum(np.abs(turned.real) - half, 0) ** 2 + turned.imag**2
    return squared
