"""Dice formulas: sums of `NdM` and constants."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, ValidationInfo

from companion.rules.dice import Dice, Die, Modifier, Roll, add_up, throw
from companion.rules.fields import Name
from companion.rules.odds import Odds
from companion.rules.text import Text, text

_TERM = r"(?:([0-9]{0,7})d([1-9][0-9]{0,2})|([0-9]{1,7}))"
_SIGNED_TERM = re.compile(rf"([+-]?)\s*{_TERM}")
_SUM = re.compile(rf"\s*[+-]?\s*{_TERM}(?:\s*[+-]\s*{_TERM})*\s*")


class Handful(NamedTuple):
    """Like dice, added (`sign` 1) or subtracted (`sign` −1)."""

    number: int
    faces: int
    sign: int


class Sum(NamedTuple):
    """A formula that has been read."""

    handfuls: tuple[Handful, ...]
    constant: int

    @property
    def number_of_dice(self) -> int:
        return sum(handful.number for handful in self.handfuls)

    @property
    def faces_in_all(self) -> int:
        """What working out its odds costs."""
        return sum(handful.number * handful.faces for handful in self.handfuls)

    @property
    def lowest(self) -> int:
        return self.constant + sum(min(sign, sign * faces) for faces, sign in self._each_die())

    @property
    def highest(self) -> int:
        return self.constant + sum(max(sign, sign * faces) for faces, sign in self._each_die())

    def roll(self, label: Text, dice: Dice, *modifiers: Modifier) -> Roll:
        rolled = []
        for faces, sign in self._each_die():
            natural = throw(dice, faces, label)
            rolled.append(Die(faces=faces, natural=natural, value=sign * natural))
        if self.constant:
            modifiers = (Modifier(cause=text("cause.fixed"), value=self.constant), *modifiers)
        return add_up(label, rolled, modifiers)

    def odds(self) -> Odds:
        odds = Odds.of([self.constant])
        for faces, sign in self._each_die():
            odds += Odds.of(sign * natural for natural in range(1, faces + 1))
        return odds

    def _each_die(self) -> Iterator[tuple[int, int]]:
        return ((faces, sign) for number, faces, sign in self.handfuls for _ in range(number))


@lru_cache(maxsize=1024)
def read(formula: str) -> Sum:
    """Read a formula such as `2d6 + 1`."""
    formula = formula.lower()
    if not _SUM.fullmatch(formula):
        raise ValueError("write it as dice and whole numbers added together, such as 2d6 + 1")
    handfuls, constant = [], 0
    for minus, number, faces, fixed in _SIGNED_TERM.findall(formula):
        sign = -1 if minus == "-" else 1
        if faces:
            handfuls.append(Handful(int(number or 1), int(faces), sign))
        else:
            constant += sign * int(fixed)
    return Sum(tuple(handfuls), constant)


def _rollable(formula: str, info: ValidationInfo) -> str:
    number = read(formula).number_of_dice
    if info.context is not None and number > info.context.dice_in_roll:
        raise ValueError(f"a roll may have at most {info.context.dice_in_roll:,} dice")
    return formula


Formula = Annotated[Name, AfterValidator(_rollable)]
