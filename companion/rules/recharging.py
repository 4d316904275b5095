"""Pools coming back: wholly, or by the formula that they carry."""

from collections.abc import Iterable
from typing import NamedTuple

from companion.rules import formula
from companion.rules.dice import Dice, Roll
from companion.rules.sheet import Pool, Sheet


class Return(NamedTuple):
    """What one pool is due: the result of `formula`, and no less than `at_least`."""

    pool: Pool
    formula: str | None = None
    at_least: int = 0

    @property
    def certain(self) -> int:
        """What comes back however the dice fall."""
        return self.given(formula.read(self.formula).lowest if self.formula else 0)

    def given(self, rolled: int) -> int:
        return min(self.pool.missing, max(self.at_least, rolled))


class Recharged(NamedTuple):
    pools: dict[str, int]
    rolls: tuple[Roll, ...]


def own_return(pool: Pool) -> Return:
    """What a pool gets from the event that it recharges on."""
    return Return(pool, pool.regain) if pool.regain else Return(pool, at_least=pool.max)


def daily_returns(sheet: Sheet, event: str) -> list[Return]:
    """What a dawn or a dusk can still bring to this sheet."""
    return [own_return(pool) for pool in sheet.pools if pool.recharge == event and _awaits(pool)]


def is_awaited(event: str, sheets: Iterable[Sheet]) -> bool:
    """Whether a dawn or a dusk can still bring anything to any of these sheets."""
    return any(_awaits(pool) for sheet in sheets for pool in sheet.pools if pool.recharge == event)


def _awaits(pool: Pool) -> bool:
    return pool.value < pool.max and (pool.regain is None or formula.read(pool.regain).highest > 0)


def recharge(returns: Iterable[Return], dice: Dice) -> Recharged:
    """Roll what must be rolled. A full pool rolls nothing."""
    pools, rolls = {}, []
    for due in returns:
        amount = due.certain
        if due.formula and amount < due.pool.missing:
            roll = formula.read(due.formula).roll(due.pool.title, dice)
            amount = due.given(roll.total)
            if roll.dice:
                rolls.append(roll)
        if amount:
            pools[due.pool.key] = amount
    return Recharged(pools, tuple(rolls))
