"""Which backups to keep: many of the last hours, and fewer the further back they go."""

from collections.abc import Collection, Iterator
from datetime import datetime

_PERIODS = ("%Y %j %H %M %S", "%Y %j %H", "%Y %j", "%G %V", "%Y %m")
"""Second, hour, day, week and month."""


def moments_to_keep(moments: Collection[datetime], most: int) -> set[datetime]:
    """Each length of period in turn keeps the last backup of its next period, going backwards.

    Only periods with a backup count, so a long break pushes nothing out.
    """
    turns = [_last_of_each(period, moments) for period in _PERIODS]
    kept: set[datetime] = set()
    while len(kept) < min(most, len(set(moments))):
        turns.append(turn := turns.pop(0))
        if moment := next((each for each in turn if each not in kept), None):
            kept.add(moment)
    return kept


def _last_of_each(period: str, moments: Collection[datetime]) -> Iterator[datetime]:
    return reversed({each.strftime(period): each for each in sorted(moments)}.values())
