"""One command's draft of the state, which nobody sees until it is committed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any, TypeVar

from companion.campaign.engine.entities.house_rules import HouseRules
from companion.campaign.engine.entities.state import E, Key, State
from companion.campaign.engine.log.outcome import Outcome
from companion.campaign.engine.log.outcome_log import OutcomeLog
from companion.campaign.engine.log.parts import FieldPath, path_of
from companion.campaign.engine.pipeline.options import Options
from companion.campaign.engine.pipeline.push import Listener
from companion.campaign.engine.pipeline.time_slice import Overrun, keep_to
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.dependencies import Read
from companion.rules.change import Change
from companion.rules.dice import Dice
from companion.rules.record import Entity
from companion.rules.report import Report
from companion.store.archive import Archive
from companion.store.commit import Insert

T = TypeVar("T")


@dataclass(frozen=True)
class CampaignContext:
    """What every transaction of a loaded campaign shares."""

    options: Options
    archive: Archive
    log: OutcomeLog
    epoch: str
    loaded_at: float
    listeners: set[Listener] = field(default_factory=set)


class Transaction(State):
    """Reads see its own writes. A refusal drops it, and so changes nothing."""

    def __init__(
        self,
        committed: State,
        context: CampaignContext,
        seq: int,
        user: User,
        dice: Dice,
        deadline: float,
    ) -> None:
        self.committed = committed
        self.rules = committed.rules
        self._tables = committed._tables
        self.context = context
        self.seq = seq
        self.user = user
        self.dice = dice
        self.deadline = deadline
        """A read after this raises Overrun, and the command is started again in a thread."""
        self.reads: set[Read] | None = None
        """If it is a set, it gains whatever is read."""
        self.writes: set[Key] | None = None
        """If it is a set, it gains whatever is put or removed."""

        self.changes: dict[Key, Entity | None] = {}
        self._drafts: dict[type[Entity], dict[str, Any]] = {}
        """The same changes, by kind."""
        self.relied_on: dict[tuple[Key, FieldPath], None] = {}
        """In order, each entity with the path of a part. The empty path is all of it."""
        self.reports: list[Report] = []
        self.group: str | None = None
        """The larger thing, such as a party's rest, that this outcome is part of."""
        self.effects: dict[str, Change] = {}
        """What Foundry is asked to change, by effect id."""
        self.newest_effects: dict[str, str] = {}
        """The id of the last of those for each target."""
        self.undoes: list[int] = []
        self.undone_since: dict[tuple[str, str], Outcome] = {}
        """By kind and id, the first of those to have changed each thing."""
        self.rows: list[Insert] = []
        """Rows beside the state, such as tokens, that join the same commit."""
        self.revokes: list[str] = []
        self.memories: dict[Key, Entity] = {}
        self.listener: Listener | None = None
        """The connection that the command came by."""
        self.frames: list[tuple[Listener, object]] = []
        """What certain listeners are sent after the commit, beside its outcome."""
        self._tallies: dict[type, Any] = {}

    def get(self, kind: type[E], key: str) -> E | None:
        if perf_counter() > self.deadline:
            raise Overrun
        if self.reads is not None:
            self.reads.add((kind, key))
        drafts = self._drafts.get(kind)
        return (drafts if drafts and key in drafts else self._tables[kind]).get(key)

    def all(self, kind: type[E]) -> Mapping[str, E]:
        keep_to(self.deadline)
        if self.reads is not None:
            self.reads.add(kind)
        if not (drafts := self._drafts.get(kind)):
            return self.committed.all(kind)
        merged = {**self.committed.all(kind), **drafts}
        return {key: entity for key, entity in merged.items() if entity is not None}

    def changed(self, kind: type[E]) -> list[E]:
        """Those of a kind that it has made or altered, as they now are."""
        return [entity for entity in self.changes.values() if isinstance(entity, kind)]

    def put(self, *entities: Entity) -> None:
        for entity in entities:
            self._set((type(entity), entity.id), entity)

    def remove(self, kind: type[Entity], key: str) -> None:
        self._set((kind, key), None)

    def remember(self, entity: Entity) -> None:
        """Change an entity in memory alone. A restart must be free to forget it."""
        self.memories[type(entity), entity.id] = entity

    def rely_on(self, *entities: Entity, part: str = "") -> None:
        """Make this outcome depend on entities that it does not change, so that undo knows.

        `part` is the dotted path of all that matters. Use `id` if they need only exist.
        """
        for entity in entities:
            self.relied_on[(type(entity), entity.id), path_of(part)] = None

    def rely_on_absence(self, kind: type[Entity], key: str) -> None:
        self.relied_on[(kind, key), ()] = None

    def tally(self, kind: type[T]) -> T:
        """Its one running total of this kind, which starts empty and is no part of the state."""
        tally: T = self._tallies.setdefault(kind, kind())
        return tally

    def take_tally(self, kind: type[T]) -> T:
        """That total so far. The next starts empty again."""
        tally: T = self._tallies.pop(kind, kind())
        return tally

    def tell(self, report: Report) -> None:
        self.reports.append(report)

    def mark_unprompted(self) -> None:
        """All that has been told so far is news even to whoever sent the command."""
        self.reports = [report.unprompted() for report in self.reports]

    @property
    def idle(self) -> bool:
        """Whether there is nothing to commit."""
        return not (self.changes or self.reports or self.rows or self.revokes)

    def _set(self, key: Key, entity: Entity | None) -> None:
        keep_to(self.deadline)
        drafts = self._drafts.setdefault(key[0], {})
        if entity == self.committed.get(*key):
            self.changes.pop(key, None)
            drafts.pop(key[1], None)
        else:
            self.changes[key] = drafts[key[1]] = entity
        if self.writes is not None:
            self.writes.add(key)
        if key[0] is HouseRules:
            self.rules = self.one(HouseRules).ruleset
