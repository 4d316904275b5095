"""The one clock. Subjects say what falls due next, and an advance runs it all in time order."""

from collections.abc import Callable, Iterable
from enum import IntEnum
from typing import NamedTuple

from companion.campaign.engine.effects import outbox
from companion.campaign.engine.events.signals import time_passed
from companion.campaign.engine.events.subjects import subject_of
from companion.campaign.engine.pipeline.transaction import Transaction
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


Source = Callable[[Transaction], Iterable[Due]]

_SOURCES: list[Source] = []


def falls_due(source: Source) -> Source:
    """Register `source(tx)`, which yields what its subject has coming."""
    _SOURCES.append(source)
    return source


def advance(tx: Transaction, until: Callable[[], int], *, world_is_there: bool = False) -> None:
    """Move the clock on. `until` is asked again after each event, since one may bring it closer."""
    previous = tx.now
    sources = [each for each in _SOURCES if tx.rules.subjects.has(subject_of(each))]
    while True:
        end = max(tx.now, until())
        coming = [due for source in sources for due in source(tx) if due.time <= end]
        coming.sort(key=lambda due: (due.time, due.priority))
        due = next((due for due in coming if due.wanted()), None)
        if due is None:
            break
        tx.put(tx.one(Clock).at(max(tx.now, due.time)))
        due.run()
    tx.put(tx.one(Clock).at(end))
    time_passed.send(tx)
    change = TimeChange(previous=previous, to=tx.now)
    if world_is_there:
        outbox.witness(tx, change)
    else:
        outbox.emit(tx, change)
