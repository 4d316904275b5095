"""The parts that a user's view is made of. Subjects register them here."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

from companion.campaign.engine.entities.state import State
from companion.campaign.engine.events.subjects import subject_of
from companion.campaign.engine.pipeline.users import User
from companion.rules.record import Entity

AnyEntry = Mapping[str, object]
Builder = Callable[[State, User, str], AnyEntry | None]

B = TypeVar("B", bound=Builder)


@dataclass(frozen=True, eq=False)
class Section:
    name: str
    build: Builder
    source: type[Entity] | str
    """The kind of entity that has an entry each, or the key of the only entry."""
    steady: bool = False

    @property
    def path(self) -> str:
        return f"{self.name}.{self.source}" if isinstance(self.source, str) else self.name

    def keys(self, state: State) -> Iterable[str]:
        return (self.source,) if isinstance(self.source, str) else state.all(self.source)

    def has(self, state: State, key: str) -> bool:
        exists = isinstance(self.source, str) or state.get(self.source, key) is not None
        return exists and state.rules.subjects.has(subject_of(self.build))


SECTIONS: list[Section] = []


@cache
def sections_of(kind: type[Entity]) -> Sequence[Section]:
    return [each for each in SECTIONS if each.source is kind]


def section(name: str, *, of: type[Entity], steady: bool = False) -> Callable[[B], B]:
    """Register `build(state, user, id)`: an entity's entry, or None if it is hidden from the user.

    An entry is built and pushed again whenever something that it read from the state changes. A
    `steady` one is shown only `Entity.steady`, so that a lost hit point costs it nothing.

    It returns a TypedDict, from which `make generate` writes the type of the entry.
    """
    return _registrar(name, of, steady)


def campaign_entry(key: str, *, steady: bool = False) -> Callable[[B], B]:
    """Register one entry of the `campaign` section."""
    return _registrar("campaign", key, steady)


def _registrar(name: str, source: type[Entity] | str, steady: bool) -> Callable[[B], B]:
    def register(build: B) -> B:
        SECTIONS.append(Section(name, build, source, steady))
        return build

    return register
