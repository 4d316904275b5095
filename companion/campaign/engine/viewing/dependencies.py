"""Remembers who read which entities, so that a change can be traced to what it outdates."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Generic, TypeVar, cast

from companion.campaign.engine.entities.state import E, Key, State
from companion.campaign.engine.pipeline.time_slice import keep_to
from companion.rules.record import Entity

T = TypeVar("T")
Reader = TypeVar("Reader", bound=Hashable)
Read = Key | type[Entity]
"""One entity, or all of a kind."""
Question = tuple[Callable[[State, str], object], str]
"""A `derived` function, and the id that it is asked about."""


def reads_outdated_by(changed: Iterable[Key]) -> set[Read]:
    return {read for key in changed for read in (key, key[0])}


class Dependencies(Generic[Reader]):
    """Every campaign keeps three of these, so they hold lists and tuples, and not sets."""

    def __init__(self) -> None:
        self._readers: defaultdict[Read, list[Reader]] = defaultdict(list)
        self._reads: dict[Reader, tuple[Read, ...]] = {}

    def readers_of(self, changed: Iterable[Key]) -> set[Reader]:
        reads = reads_outdated_by(changed)
        return {reader for read in reads for reader in self._readers.get(read, ())}

    def add(self, reader: Reader, reads: set[Read]) -> None:
        """Keep what one reader is known to have read, and add these."""
        self.file(reader, reads.union(self._reads.get(reader, ())))

    def file(self, reader: Reader, reads: set[Read]) -> None:
        """Replace what one reader is known to have read."""
        before = self._reads.pop(reader, ())
        for read in reads.symmetric_difference(before):
            if read in reads:
                self._readers[read].append(reader)
            elif len(self._readers[read]) > 1:
                self._readers[read].remove(reader)
            else:
                del self._readers[read]
        if reads:
            self._reads[reader] = tuple(reads)


def shared(build: Callable[[State, E], T]) -> Callable[[State, E], T]:
    """Mark the part of an entry that is the same for every user, so that a push builds it once.

    Nobody may alter what it returns.
    """

    def once(state: State, entity: E) -> T:
        if not isinstance(state, TrackedState):
            return build(state, entity)
        if (part := (build, entity.id)) not in state.built:
            state.built[part] = build(state, entity)
        return cast(T, state.built[part])

    return once


def derived(work_out: Callable[[State, str], T]) -> Callable[[State, str], T]:
    """Mark a small answer that seldom changes, though what it reads often does, as the clock does.

    An entry that uses it is built again only when the answer differs. It must be the same for all.
    """

    def answer(state: State, key: str) -> T:
        if not isinstance(state, TrackedState):
            return work_out(state, key)
        return cast(T, state.ask((work_out, key)))

    return answer


class TrackedState(State):
    """The same state, noting what is read through it. Reading the ruleset is not noted."""

    def __init__(self, state: State, deadline: float) -> None:
        self.rules = state.rules
        self._deadline = deadline
        self.reads: set[Read] = set()
        self.built: dict[Hashable, object] = {}
        self.answers: dict[Question, object] = {}
        self.read_for_answers: set[Read] = set()
        """These are kept out of `reads`."""
        self._state = state

    def ask(self, question: Question) -> object:
        if question not in self.answers:
            (work_out, key), apart = question, TrackedState(self._state, self._deadline)
            self.answers[question] = work_out(apart, key)
            self.read_for_answers |= apart.reads | apart.read_for_answers
        return self.answers[question]

    def get(self, kind: type[E], key: str) -> E | None:
        keep_to(self._deadline)
        self.reads.add((kind, key))
        return self._state.get(kind, key)

    def all(self, kind: type[E]) -> Mapping[str, E]:
        self.reads.add(kind)
        return self._state.all(kind)


class Steady(State):
    """The same state, with only the steady part of each entity."""

    def __init__(self, state: State) -> None:
        self.rules = state.rules
        self._state = state

    def get(self, kind: type[E], key: str) -> E | None:
        entity = self._state.get(kind, key)
        return None if entity is None else entity.steady

    def all(self, kind: type[E]) -> Mapping[str, E]:
        return {key: entity.steady for key, entity in self._state.all(kind).items()}
