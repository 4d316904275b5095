"""The one clock. Subjects say what falls due next, and an advance runs it all in time order."""

from collections.abc import Callable, Collection, Iterable, Mapping
from enum import IntEnum
from functools import partial
from heapq import heappop, heappush
from itertools import count
from typing import Any, NamedTuple, TypeVar, get_args

from companion.campaign.engine.effects import outbox
from companion.campaign.engine.entities.state import Key, State
from companion.campaign.engine.events.signals import calendar_shifted, time_passed
from companion.campaign.engine.events.subjects import subject_of
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.campaign.engine.viewing.dependencies import Dependencies, Read
from companion.rules.clock import Clock, TimeChange
from companion.rules.dice import Dice, EnteredDice
from companion.rules.fields import Seconds
from companion.rules.record import ONLY, Entity
from companion.rules.subjects import Subject


class Priority(IntEnum):
    """The order of things that fall due at the same moment."""

    ON_THE_HOUR = 0
    """For what counts as past once the clock has reached it, such as a dawn."""
    FIRST = 1
    USUAL = 2
    LAST = 3


class Due(NamedTuple):
    time: int
    run: Callable[[], object]
    """Must change the state so that the same thing is not due again."""
    priority: Priority = Priority.USUAL
    wanted: Callable[[], bool] | None = None
    """For a test too costly to make at every tick. It is asked only once the time has come."""


T = TypeVar("T")
S = TypeVar("S", bound=Callable[..., Iterable[Due]])


class _Source(NamedTuple):
    coming: Callable[..., Iterable[Due]]
    kind: type[Entity] | None


_SOURCES: list[_Source] = []


def falls_due(source: S) -> S:
    """Register `source(tx)`, which yields what its subject has coming."""
    _SOURCES.append(_Source(source, None))
    return source


def falls_due_for(kind: type[Entity]) -> Callable[[S], S]:
    """Register `source(tx, entity)`, so that one entity's event rescans none of the others."""

    def register(source: S) -> S:
        _SOURCES.append(_Source(source, kind))
        return source

    return register


Slot = tuple[int, str]
"""A source's place among them all, and the id of the entity that it is asked about."""


class _Agenda:
    """What is coming, in order. A source is asked again only if something that it read changes.

    The clock's own moving does not count, since a source names times, and they stay as they are.
    """

    def __init__(
        self, tx: Transaction, subjects: Collection[str | None], own_dice: Mapping[Key, Dice]
    ) -> None:
        self._tx = tx
        self._own_dice = own_dice
        self._sources = [each for each in _SOURCES if subject_of(each.coming) in subjects]
        self._readings: Dependencies[Slot] = Dependencies()
        self._heap: list[tuple[Any, ...]] = []
        self._numbers = count()
        self._ranks: dict[Slot, tuple[int, int]] = {}
        self._askings: dict[Slot, int] = {}
        """The number of each slot's last asking. What earlier ones left in the heap is void."""
        for place, source in enumerate(self._sources):
            for key in tx.all(source.kind) if source.kind else [ONLY]:
                self._ask((place, key))

    def run_next(self, end: int) -> bool:
        """Run the first thing that is due by `end` and is wanted, if there is one."""
        while self._heap and self._heap[0][0] <= end:
            *_, slot, asking, due = heappop(self._heap)
            if asking == self._askings[slot] and self._is_wanted(slot, due):
                self._run(slot, due)
                return True
        return False

    def _is_wanted(self, slot: Slot, due: Due) -> bool:
        """If it is not, its source waits for a change in what decided that."""
        if due.wanted is None:
            return True
        wanted, reads = self._noting_reads(due.wanted)
        self._readings.add(slot, reads)
        return wanted

    def _run(self, slot: Slot, due: Due) -> None:
        tx = self._tx
        if due.time > tx.now:
            tx.put(tx.one(Clock).at(due.time))
        writes: set[Key] = set()
        dice, kind = tx.dice, self._sources[slot[0]].kind
        tx.writes, tx.dice = writes, self._own_dice.get((kind, slot[1]), dice) if kind else dice
        due.run()
        tx.writes, tx.dice = None, dice
        outdated = {slot, *self._readings.readers_of(writes)}
        for place, source in enumerate(self._sources):
            if source.kind:
                outdated.update((place, key) for kind, key in writes if kind is source.kind)
        for each in sorted(outdated):
            self._ask(each)

    def _ask(self, slot: Slot) -> None:
        dues, reads = self._noting_reads(partial(self._coming, slot))
        self._readings.file(slot, reads)
        asking = self._askings[slot] = next(self._numbers)
        rank = self._ranks.setdefault(slot, (slot[0], asking))
        for due in dues:
            order = (due.time, due.priority, rank, next(self._numbers))
            heappush(self._heap, (*order, slot, asking, due))

    def _coming(self, slot: Slot) -> list[Due]:
        tx, (place, key) = self._tx, slot
        coming, kind = self._sources[place]
        if kind is None:
            return list(coming(tx))
        return list(coming(tx, entity)) if (entity := tx.get(kind, key)) else []

    def _noting_reads(self, work: Callable[[], T]) -> tuple[T, set[Read]]:
        tx = self._tx
        reads: set[Read] = set()
        watched, tx.reads = tx.reads, reads
        result = work()
        tx.reads = watched
        if watched is not None:
            watched |= reads
        return result, reads


class Standstill(Entity):
    """Where the clock stood when it first moved on without a subject that was switched off."""

    stored_as = "standstill"

    now: Seconds
    reached: Seconds


_SUBJECTS: tuple[Subject, ...] = get_args(Subject)


def time_reached(state: State, subject: Subject) -> Seconds:
    """How far a subject has lived. What came while it was off is still to be caught up."""
    standstill = state.get(Standstill, subject)
    return standstill.now if standstill else state.now


def advance(
    tx: Transaction,
    until: Callable[[], int],
    *,
    world_is_there: bool = False,
    dice_for: Key | None = None,
) -> None:
    """Move the clock on. `until` is asked again after each event, since one may bring it closer.

    With `dice_for`, entered dice go only to that entity's events, and the service rolls the rest.
    """
    dice = tx.dice
    own_dice: dict[Key, Dice] = {}
    if dice_for and isinstance(dice, EnteredDice):
        own_dice[dice_for], tx.dice = dice, tx.context.options.dice
    catch_up(tx)
    clock, previous = tx.one(Clock), tx.now
    in_play = {None, *filter(tx.rules.subjects.has, _SUBJECTS)}
    for subject in _SUBJECTS:
        if subject not in in_play and not tx.get(Standstill, subject):
            tx.put(Standstill(id=subject, now=clock.now, reached=clock.reached))
    _run(tx, _Agenda(tx, in_play, own_dice), until)
    _conclude(tx)
    tx.dice = dice
    change = TimeChange(previous=previous, to=tx.now)
    if world_is_there:
        outbox.witness(tx, change)
    else:
        outbox.emit(tx, change)


def catch_up(tx: Transaction) -> None:
    """Live through the time that each subject missed, if it has been switched on again."""
    in_play = filter(tx.rules.subjects.has, _SUBJECTS)
    behind = [found for subject in in_play if (found := tx.get(Standstill, subject))]
    if not behind:
        return
    behind.sort(key=lambda each: each.now)
    clock, group = tx.one(Clock), tx.group
    ends = [*(each.now for each in behind[1:]), clock.now]
    running: set[str] = set()
    for standstill, end in zip(behind, ends, strict=True):
        running.add(standstill.id)
        tx.remove(Standstill, standstill.id)
        tx.put(clock.but(now=standstill.now, reached=standstill.reached))
        _run(tx, _Agenda(tx, running, {}), partial(min, end, clock.now))
    tx.put(clock)
    tx.rely_on(clock)
    tx.group = group  # undoing a rest that ended meanwhile must not switch its subject off
    _conclude(tx)


def _run(tx: Transaction, agenda: _Agenda, until: Callable[[], int]) -> None:
    while agenda.run_next(end := max(tx.now, until())):
        pass
    tx.put(tx.one(Clock).at(end))


def _conclude(tx: Transaction) -> None:
    time_passed.send(tx)
    tx.mark_unprompted()


@calendar_shifted.connect
def _keep_pace(tx: Transaction, shift: int) -> None:
    for each in list(tx.all(Standstill).values()):
        tx.put(each.but(now=each.now + shift, reached=each.reached + shift))
