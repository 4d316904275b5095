"""What the log keeps about a command: its outcome, and the journal that can undo it."""

from functools import cached_property

from companion.campaign.engine.kinds import AnyChange
from companion.rules.fields import Seconds
from companion.rules.record import Record
from companion.rules.report import Report
from companion.store.archive import Entry


class Outcome(Record):
    seq: int
    id: str
    at: Seconds
    command: str
    user: str
    group: str | None
    entered: bool
    """Whether its dice were physical ones."""
    undoable: bool
    undone: bool = False
    undoes: tuple[int, ...]
    reports: tuple[Report, ...]

    @cached_property
    def encoded(self) -> bytes:
        """Its JSON, made once for the log and for every listener who may see all of it."""
        return self.__pydantic_serializer__.to_json(self)

    @staticmethod
    def of(entry: Entry) -> "Outcome":
        return Outcome.model_validate_json(entry.outcome).but(undone=entry.undone_by is not None)


class Previous(Record):
    kind: str
    id: str
    body: str | None
    """None if the entity did not exist."""


class Journal(Record):
    previous: tuple[Previous, ...] = ()
    effects: dict[str, AnyChange] = {}

    @staticmethod
    def of(entry: Entry) -> "Journal":
        return Journal.model_validate_json(entry.journal) if entry.journal else Journal()
