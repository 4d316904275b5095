"""A name that is the GM's secret."""

from typing import Self


class Disguised(str):
    """It reads as what the players call a creature or a vehicle, so using it gives nothing away."""

    real: str
    hidden: bool
    """Whether the players do not even know that it is there."""

    def __new__(cls, real: str, known_as: str, *, hidden: bool = False) -> Self:
        name = super().__new__(cls, known_as)
        name.real, name.hidden = real, hidden
        return name
