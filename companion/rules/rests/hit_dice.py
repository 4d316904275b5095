"""Which of a character's hit dice come back, or are lost. The order of classes never matters."""

from collections.abc import Iterable

from companion.rules.sheet import HitDice, Sheet


def by_size(sheet: Sheet) -> list[HitDice]:
    """The sheet's hit dice, largest first."""
    return sorted(sheet.hit_dice, key=lambda dice: (-dice.faces, dice.key))


def largest_first(sheet: Sheet, number: int) -> dict[str, int]:
    """Choose up to `number` spent dice to regain."""
    return _share(number, ((dice.key, dice.missing) for dice in by_size(sheet)))


def smallest_first(sheet: Sheet, number: int) -> dict[str, int]:
    """Choose up to `number` unspent dice to lose."""
    return _share(number, ((dice.key, dice.value) for dice in reversed(by_size(sheet))))


def _share(number: int, room: Iterable[tuple[str, int]]) -> dict[str, int]:
    shares = {}
    for key, most in room:
        if taken := min(number, most):
            shares[key] = taken
            number -= taken
    return shares
