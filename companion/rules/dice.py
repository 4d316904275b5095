"""Where dice come from, and the record of a roll."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Protocol

from companion.rules.record import Record
from companion.rules.refusal import Refusal
from companion.rules.text import Text, text

_KEPT, _VALUE = attrgetter("kept"), attrgetter("value")


class Dice(Protocol):
    """A source of natural results."""

    def roll(self, faces: int) -> int:
        """Roll one die."""


class EnteredDice:
    """Physical dice, used in the order that the rule rolls them."""

    def __init__(self, results: Sequence[int]) -> None:
        self._results = results
        self._used = 0

    @property
    def is_empty(self) -> bool:
        return not self._results

    def roll(self, faces: int) -> int:
        if self._used == len(self._results):
            raise Refusal("dice.too_few", entered=self._used, faces=faces)
        natural = self._results[self._used]
        if not 1 <= natural <= faces:
            raise Refusal("dice.impossible", natural=natural, faces=faces)
        self._used += 1
        return natural

    def require_all_used(self) -> None:
        if self._used < len(self._results):
            raise Refusal("dice.too_many", entered=len(self._results), needed=self._used)


class OwnDice:
    """Physical dice as one character rolls them, since a command may roll for several."""

    def __init__(self, dice: EnteredDice, name: str) -> None:
        self.roll = dice.roll
        self.name = name


def throw(dice: Dice, faces: int, label: Text) -> int:
    """Roll one die. If it is a physical one that is missing, the refusal says what it is for."""
    try:
        return dice.roll(faces)
    except Refusal as refusal:
        if isinstance(dice, OwnDice) and "name" not in label.values:
            label = text("check.by", name=dice.name, check=label)
        refusal.text = text(refusal.text.key, **refusal.text.values, roll=label)
        raise


class Die(Record):
    """One rolled die. It counts as `value`, if it is kept."""

    faces: int
    natural: int
    value: int
    """It differs from `natural` when mastery substitutes it."""
    kept: bool = True


class Modifier(Record):
    """A number added to a roll, and why."""

    cause: Text
    value: int


class Roll(Record):
    """A result with all of its working."""

    label: Text
    dice: tuple[Die, ...]
    modifiers: tuple[Modifier, ...]
    total: int
    dc: int | None
    success: bool | None


def add_up(
    label: Text, dice: Sequence[Die], modifiers: Sequence[Modifier] = (), dc: int | None = None
) -> Roll:
    """Total the kept dice and the modifiers. Meeting the DC succeeds."""
    total = sum(map(_VALUE, filter(_KEPT, dice))) + sum(map(_VALUE, modifiers))
    return Roll(
        label=label,
        dice=tuple(dice),
        modifiers=tuple(modifiers),
        total=total,
        dc=dc,
        success=None if dc is None else total >= dc,
    )
