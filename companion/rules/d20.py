"""The one d20. Every test is rolled here, and its exact odds come from the same faces."""

from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import Literal

from companion.rules import formula
from companion.rules.dice import Dice, Die, Modifier, Roll, add_up, throw
from companion.rules.odds import Odds
from companion.rules.record import Record
from companion.rules.text import Text, text

FACES = 20

Mode = Literal["advantage", "disadvantage"]


class Substitution(Record):
    """A die that shows `up_to` or lower counts as `counts_as`. It is not a minimum."""

    up_to: int
    counts_as: int


class BonusDice(Record):
    """Dice added to a test, such as those of *guidance*."""

    cause: Text
    formula: str


class D20Test(Record):
    """A check, save or attack that is ready to roll."""

    label: Text
    modifiers: tuple[Modifier, ...] = ()
    bonus_dice: tuple[BonusDice, ...] = ()
    mode: Mode | None = None
    substitutions: tuple[Substitution, ...] = ()
    lucky: bool = False
    """One natural 1 is rolled again, and the new roll stands."""
    dc: int | None = None

    @property
    def bonus(self) -> int:
        return sum(modifier.value for modifier in self.modifiers)

    def roll(self, dice: Dice) -> Roll:
        """Roll the d20s, reroll for luck, substitute on each, choose, and roll bonus dice."""
        naturals: tuple[int, ...] = (throw(dice, FACES, self.label),)
        if self.mode:
            naturals += (throw(dice, FACES, self.label),)
        if self.lucky and 1 in naturals:
            naturals += (throw(dice, FACES, self.label),)
        modifiers = self.modifiers
        for bonus in self.bonus_dice:
            modifiers += (_rolled_bonus(bonus, dice),)
        return add_up(
            self.label, _fallen(naturals, self.mode, self.substitutions), modifiers, self.dc
        )

    def odds(self) -> Odds:
        """The odds of every total."""
        return _dice_odds(self.mode, self.substitutions, self.lucky, self._formulas).plus(
            self.bonus
        )

    def chance(self) -> Fraction:
        """The chance of meeting the DC. With no DC nothing can fail."""
        if self.dc is None:
            return Fraction(1)
        return _chance_of(
            self.dc - self.bonus, self.mode, self.substitutions, self.lucky, self._formulas
        )

    @property
    def _formulas(self) -> tuple[str, ...]:
        return tuple(bonus.formula for bonus in self.bonus_dice)


def _d20s(mode: Mode | None) -> int:
    return 2 if mode else 1


@lru_cache(maxsize=1024)
def _fallen(
    naturals: tuple[int, ...], mode: Mode | None, substitutions: tuple[Substitution, ...]
) -> tuple[Die, ...]:
    """A die beyond those that the mode needs takes the place of the first natural 1."""
    values = [
        max([natural, *(each.counts_as for each in substitutions if natural <= each.up_to)])
        for natural in naturals
    ]
    standing = list(range(len(naturals)))
    if len(naturals) > _d20s(mode):
        standing.remove(naturals.index(1))
    kept = (min if mode == "disadvantage" else max)(standing, key=values.__getitem__)
    return tuple(
        Die(faces=FACES, natural=natural, value=values[index], kept=index == kept)
        for index, natural in enumerate(naturals)
    )


def _rolled_bonus(bonus: BonusDice, dice: Dice) -> Modifier:
    roll = formula.read(bonus.formula).roll(bonus.cause, dice)
    naturals = [die.natural for die in roll.dice]
    cause = text("cause.dice", cause=bonus.cause, formula=bonus.formula, naturals=naturals)
    return Modifier(cause=cause, value=roll.total)


@lru_cache(maxsize=256)
def _dice_odds(
    mode: Mode | None,
    substitutions: tuple[Substitution, ...],
    lucky: bool,
    formulas: tuple[str, ...],
) -> Odds:
    faces = range(1, FACES + 1)
    falls = list(product(faces, repeat=_d20s(mode)))
    if lucky:
        falls = [(*fall, again) if 1 in fall else fall for fall in falls for again in faces]
    kept = Odds.of(
        die.value for fall in falls for die in _fallen(fall, mode, substitutions) if die.kept
    )
    return sum((formula.read(each).odds() for each in formulas), start=kept)


@lru_cache(maxsize=1024)
def _chance_of(
    needed: int,
    mode: Mode | None,
    substitutions: tuple[Substitution, ...],
    lucky: bool,
    formulas: tuple[str, ...],
) -> Fraction:
    return _dice_odds(mode, substitutions, lucky, formulas).chance(lambda total: total >= needed)
