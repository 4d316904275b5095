"""Remembers who read which entities, so that a change can be traced to what it outdates."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import partial
from typing import Generic, TypeVar, cast

from companion.campaign.engine.state import E, Key, State
from companion.rules.record import Entity
from companion.rules.ruleset import Ruleset

T = TypeVar("T")
Reader = TypeVar("Reader", bound=Hashable)
Read = Key | type[Entity]
"""One entity, or all of a kind."""


class Readings(Generic[Reader]):
    def __init__(self) -> None:
        self._readers: defaultdict[Read, set[Reader]] = defaultdict(set)
        self._reads: defaultdict[Reader, list[Read]] = defaultdict(list)

    def noting(self, state: State, reader: Reader) -> State:
        """The same state, noting what is read through it. Reading the ruleset is not noted."""
        return _Noted(state, partial(self._note, reader))

    def take_readers_of(self, changed: Iterable[Key]) -> set[Reader]:
        """Find those who read any of these, and forget all that they read."""
        reads = (read for key in changed for read in (key, key[0]))
        readers = {reader for read in reads for reader in self._readers.get(read, ())}
        for reader in readers:
            for read in self._reads.pop(reader):
                self._readers[read].discard(reader)
                if not self._readers[read]:
                    del self._readers[read]
        return readers

    def _note(self, reader: Reader, read: Read) -> None:
        if reader not in (readers := self._readers[read]):
            readers.add(reader)
            self._reads[reader].append(read)


def shared(build: Callable[[State, E], T]) -> Callable[[State, E], T]:
    """Mark the part of an entry that is the same for every user, so that a push builds it once.

    Nobody may alter what it returns.
    """

    def once(state: State, entity: E) -> T:
        if not isinstance(state, _Noted):
            return build(state, entity)
        if (part := (build, entity.id)) not in state.built:
            state.built[part] = build(state, entity)
        return cast(T, state.built[part])

    return once


class _Noted(State):
    def __init__(self, state: State, note: Callable[[Read], None]) -> None:
        self.built: dict[Hashable, object] = {}
        self._state = state
        self._note = note

    def get(self, kind: type[E], key: str) -> E | None:
        self._note((kind, key))
        return self._state.get(kind, key)

    def all(self, kind: type[E]) -> Mapping[str, E]:
        self._note(kind)
        return self._state.all(kind)

    @property
    def rules(self) -> Ruleset:
        return self._state.rules


class Steady(State):
    """The same state, with only the steady part of each entity."""

    def __init__(self, state: State) -> None:
        self._state = state

    def get(self, kind: type[E], key: str) -> E | None:
        entity = self._state.get(kind, key)
        return entity and entity.steady

    def all(self, kind: type[E]) -> Mapping[str, E]:
        return {key: entity.steady for key, entity in self._state.all(kind).items()}

    @property
    def rules(self) -> Ruleset:
        return self._state.rules
