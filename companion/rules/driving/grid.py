"""A scene's grid: how far things are, and where a token may stand."""

from collections.abc import Iterable
from math import floor, hypot, sqrt
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from companion.rules.record import Record
from companion.rules.refusal import Refusal

Pixels = Annotated[float, Field(ge=-1e7, le=1e7)]
Point = tuple[Pixels, Pixels]
Kind = Literal["square", "hex_rows", "hex_columns", "gridless"]
Diagonals = Literal["equidistant", "exact", "approximate", "rectilinear", "1_2_1", "2_1_2"]

HEX_ROW = sqrt(3) / 2
"""How far apart rows of hexes are, in spaces."""

_HEX_STEPS = ((1.0, 0.0), (0.5, HEX_ROW), (-0.5, HEX_ROW))
STEPS: dict[Kind, tuple[Point, ...]] = {
    "square": ((1, 0), (0, 1), (1, 1), (1, -1)),
    "hex_rows": _HEX_STEPS,
    "hex_columns": tuple((y, x) for x, y in _HEX_STEPS),
    "gridless": (),
}
"""From one space to each neighbor or its opposite. The first two reach every space."""

_METER = 5 / 1.5  # as the game converts: a 5-foot square is 1.5 m
_FEET_IN = {
    **dict.fromkeys(("", "'", "ft", "foot", "feet"), 1.0),
    **dict.fromkeys(("m", "meter", "meters", "metre", "metres"), _METER),
    **dict.fromkeys(("yd", "yds", "yard", "yards"), 3.0),
    **dict.fromkeys(("sq", "square", "squares", "hex", "hexes", "space", "spaces"), 5.0),
    **dict.fromkeys(("mi", "mile", "miles"), 5_280.0),
    **dict.fromkeys(("km", "kilometer", "kilometers", "kilometre", "kilometres"), 1_000 * _METER),
}
_ROUNDING = 0.02
"""Of a space. Foundry keeps positions in whole pixels."""


class Grid(Record):
    kind: Kind = "square"
    size: Annotated[float, Field(ge=10, le=10_000)] = 100
    """Pixels from one space to the next."""
    distance: Annotated[float, Field(ge=1e-3, le=1e6)] = 5
    units: Annotated[str, StringConstraints(max_length=200)] = "ft"
    diagonals: Diagonals = "equidistant"

    @property
    def hexagonal(self) -> bool:
        return self.kind in ("hex_rows", "hex_columns")

    @property
    def feet_per_space(self) -> float:
        unit = self.units.strip().lower().rstrip(".")
        if unit not in _FEET_IN:
            raise Refusal("drive.unknown_units", units=self.units)
        return self.distance * _FEET_IN[unit]

    def feet(self, legs: Iterable[Point]) -> float:
        """The length of these displacements, as Foundry's ruler counts it."""
        spans = [(abs(x) / self.size, abs(y) / self.size) for x, y in legs]
        return self._spaces(spans) * self.feet_per_space

    def whole_steps(self, leg: Point, pixels: float) -> float | None:
        """The most of `pixels` along a leg that ends on a space. None if it runs across them."""
        for x, y in STEPS[self.kind]:
            step = hypot(x, y)
            if abs(leg[0] * y - leg[1] * x) / step <= self.size * _ROUNDING:
                return floor(pixels / (step * self.size) + _ROUNDING) * step * self.size
        return None

    def _spaces(self, spans: list[Point]) -> float:
        if self.kind == "gridless":
            return sum(hypot(x, y) for x, y in spans)
        if self.hexagonal:
            spans = spans if self.kind == "hex_rows" else [(y, x) for x, y in spans]
            return sum(max(y / HEX_ROW, x + y / HEX_ROW / 2) for x, y in spans)
        diagonal = sum(map(min, spans))
        surcharge = {
            "equidistant": 0,
            "exact": diagonal * (sqrt(2) - 1),
            "approximate": diagonal / 2,
            "rectilinear": diagonal,
            "1_2_1": floor(diagonal / 2 + _ROUNDING),
            "2_1_2": floor((diagonal + 1) / 2 + _ROUNDING),
        }
        return sum(map(max, spans)) + surcharge[self.diagonals]
