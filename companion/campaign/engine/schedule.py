"""The one clock. Subjects say what falls due next, and an advance runs it all in time order."""

from collections.abc import Callable, Iterable
from enum import IntEnum
from typing import NamedTuple

from companion.campaign.engine import outbox
from companion.campaign.engine.belonging import subject_of
from companion.campaign.engine.signals import time_passed
from companion.campaign.engine.turn import Turn
from companion.rules.clock import Clock, TimeChange


class Priority(IntEnum):
    """The order of things that fall due at the same moment."""

    FIRST = 0
    USUAL = 1
    LAST = 2


class Due(NamedTuple):
    time: int
    run: Callable[[], object]
    """Must change the state so that the same thing is not due again."""
    priority: Priority = Priority.USUAL
    wanted: Callable[[], bool] = lambda: True
    """For a test too costly to make at every tick. It is asked only once the time has come."""


Source = Callable[[Turn], Iterable[Due]]

_SOURCES: list[Source] = []


def falls_due(source: Source) -> Source:
    """Register `source(turn)`, which yields what its subject has coming."""
    _SOURCES.append(source)
    return source


def advance(turn: Turn, until: Callable[[], int], *, world_is_there: bool = False) -> None:
    """Move the clock on. `until` is asked again after each event, since one may bring it closer."""
    previous = turn.now
    sources = [each for each in _SOURCES if turn.rules.subjects.has(subject_of(each))]
    while True:
        end = max(turn.now, until())
        coming = [due for source in sources for due in source(turn) if due.time <= end]
        coming.sort(key=lambda due: (due.time, due.priority))
        due = next((due for due in coming if due.wanted()), None)
        if due is None:
            break
        turn.put(turn.one(Clock).at(max(turn.now, due.time)))
        due.run()
    turn.put(turn.one(Clock).at(end))
    time_passed.send(turn)
    change = TimeChange(previous=previous, to=turn.now)
    if world_is_there:
        outbox.witness(turn, change)
    else:
        outbox.emit(turn, change)
