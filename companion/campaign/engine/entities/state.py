"""A campaign's entities, in memory."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, TypeVar

from companion.campaign.engine.entities.house_rules import HouseRules, default_ruleset
from companion.rules.clock import Clock
from companion.rules.fields import Seconds
from companion.rules.record import ONLY, Entity, Singleton
from companion.rules.ruleset import Ruleset

E = TypeVar("E", bound=Entity)
S = TypeVar("S", bound=Singleton)

Key = tuple[type[Entity], str]
Changes = Mapping[Key, Entity | None]
"""The new value of each changed entity, or None for one removed."""


class State:
    """Reads entities. Only a campaign, after a commit, calls `apply`."""

    def __init__(self, entities: Iterable[Entity] = ()) -> None:
        self.rules: Ruleset = default_ruleset()
        self._tables: defaultdict[type[Entity], dict[str, Any]] = defaultdict(dict)
        self.apply({(type(entity), entity.id): entity for entity in entities})

    def get(self, kind: type[E], key: str) -> E | None:
        return self._tables[kind].get(key)

    def all(self, kind: type[E]) -> Mapping[str, E]:
        """Every entity of a kind, by id, in no promised order."""
        return self._tables[kind]

    def one(self, kind: type[S]) -> S:
        return self.get(kind, ONLY) or _initial(kind)

    @property
    def now(self) -> Seconds:
        return self.one(Clock).now

    def apply(self, changes: Changes) -> Changes:
        """Return what each entity was before."""
        previous = {key: self.get(*key) for key in changes}
        for (kind, key), entity in changes.items():
            if entity is None:
                self._tables[kind].pop(key, None)
            else:
                self._tables[kind][key] = entity
            if kind is HouseRules:
                self.rules = self.one(HouseRules).ruleset
        return previous


@cache
def _initial(kind: type[Singleton]) -> Any:
    return kind()
