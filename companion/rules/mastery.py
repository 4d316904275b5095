"""Mastery: how experience and stacked proficiencies become a level, and what a level gives."""

from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise
from math import floor
from typing import Annotated, Literal, NewType

from pydantic import Field, field_validator

from companion.rules.d20 import Substitution
from companion.rules.fields import Count, Name
from companion.rules.record import Record

Xp = NewType("Xp", int)


class MasteryLevel(Record):
    name: Name
    xp: Count
    adds: Annotated[float, Field(ge=0, le=10)]
    """How many times the proficiency bonus is added."""
    substitution: Substitution | None = None

    def bonus(self, proficiency_bonus: int) -> int:
        return floor(self.adds * proficiency_bonus)


class MasteryRules(Record):
    counting: Literal["example", "literal"]
    """`example` leaves a proficient character proficient; `literal` makes that level 1."""
    levels: Annotated[tuple[MasteryLevel, ...], Field(min_length=3, max_length=20)]

    @field_validator("levels")
    @classmethod
    def _rising(cls, levels: tuple[MasteryLevel, ...]) -> tuple[MasteryLevel, ...]:
        if any(lower.xp >= higher.xp for lower, higher in pairwise(levels)):
            raise ValueError("each level must need more XP than the one before it")
        return levels

    def at(self, level: int) -> MasteryLevel | None:
        """The row for a level; there is none for level 0."""
        return self.levels[level - 1] if level else None

    def head_start(self, multiplier: float) -> Xp:
        """The XP that a sheet's half proficiency (0.5), proficiency or expertise is worth."""
        level = self._level_counting_as(multiplier) if multiplier else 0
        return Xp(self._thresholds[level - 1] if level else 0)

    def level(self, multiplier: float, earned: int = 0) -> int:
        """The level of one source. Earned XP is added to what the sheet grants."""
        return bisect_right(self._thresholds, self.head_start(multiplier) + earned)

    def to_next(self, multiplier: float, earned: int) -> Xp | None:
        """The XP that the next level still needs; None at the last."""
        xp = self.head_start(multiplier) + earned
        return next((Xp(row.xp - xp) for row in self.levels if row.xp > xp), None)

    def stacked(self, levels: Iterable[int], at_least: int = 0) -> int:
        """The level of a check to which several sources apply, worth `at_least` proficiencies."""
        return self._level_counting_as(max(at_least, sum(map(self.proficiencies, levels))))

    def proficiencies(self, level: int) -> float:
        """How many proficiencies a source of this level counts as."""
        if self.counting == "literal" or level == 0:
            return level
        return 0.5 if level == 1 else level - 1

    @cached_property
    def _thresholds(self) -> tuple[int, ...]:
        return tuple(row.xp for row in self.levels)

    def _level_counting_as(self, proficiencies: float) -> int:
        if self.counting == "literal" or proficiencies == 0:
            return min(floor(proficiencies), len(self.levels))
        return min(floor(proficiencies) + 1, len(self.levels))
