"""Pools coming back or running down: wholly, or by the formula that they carry."""

from collections.abc import Iterable
from typing import NamedTuple

from companion.rules import formula
from companion.rules.dice import Dice, Roll
from companion.rules.sheet import Pool, Sheet, TimeOfDay


class Return(NamedTuple):
    """What one pool is due: the result of `formula`, and no less than `at_least`."""

    pool: Pool
    formula: str | None = None
    at_least: int = 0

    @property
    def certain(self) -> int:
        """What comes back however the dice fall."""
        return self.given(formula.read(self.formula).lowest if self.formula else 0)

    @property
    def at_best(self) -> int:
        return self.given(formula.read(self.formula).highest if self.formula else 0)

    def given(self, rolled: int) -> int:
        amount = max(self.at_least, rolled) if self.at_least else rolled
        return max(-self.pool.value, min(self.pool.missing, amount))


class Recharged(NamedTuple):
    pools: dict[str, int]
    rolls: tuple[Roll, ...]


def own_return(pool: Pool) -> Return:
    """What a pool gets from the event that it recharges on."""
    return Return(pool, pool.regain) if pool.regain else Return(pool, at_least=pool.max)


def daily_returns(sheet: Sheet, event: TimeOfDay) -> list[Return]:
    """What a dawn or a dusk can still bring to this sheet, or take from it."""
    returns = (
        own_return(pool) if pool.recharge == event else Return(pool, pool.daily[event])
        for pool in sheet.pools
        if pool.recharge == event or event in pool.daily
    )
    return [due for due in returns if due.certain or due.at_best]


def is_awaited(event: TimeOfDay, sheet: Sheet) -> bool:
    """Whether a dawn or a dusk can still change anything on this sheet."""
    return bool(sheet.system_rolls.get(event) or daily_returns(sheet, event))


def recharge(returns: Iterable[Return], dice: Dice) -> Recharged:
    """Roll what must be rolled. A full pool rolls nothing."""
    pools, rolls = {}, []
    for due in returns:
        amount = due.certain
        if due.formula and amount < due.at_best:
            roll = formula.read(due.formula).roll(due.pool.title, dice)
            amount = due.given(roll.total)
            if roll.dice:
                rolls.append(roll)
        if amount:
            pools[due.pool.key] = amount
    return Recharged(pools, tuple(rolls))
