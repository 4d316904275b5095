"""What the log keeps about a command: its outcome, and the journal that can undo it."""

from msgspec.json import Decoder

from companion.campaign.engine.entities.kinds import AnyChange
from companion.campaign.engine.formats.encoding import encoded
from companion.rules.fields import Seconds
from companion.rules.record import Record
from companion.rules.report import Report
from companion.rules.value import Value
from companion.store.archive import LogRecord


class Outcome(Value, kw_only=True):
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

    @staticmethod
    def of(entry: LogRecord) -> "Outcome":
        return _read(entry.outcome).but(undone=entry.undone_by is not None)

    def written(self) -> str:
        """Its JSON, read back once, since one that could not be read would shut the campaign."""
        _read(json := encoded(self))
        return json.decode()


_read = Decoder(Outcome).decode


class Previous(Value):
    kind: str
    id: str
    body: str | None
    """None if the entity did not exist."""


class Journal(Record):
    previous: tuple[Previous, ...] = ()
    effects: dict[str, AnyChange] = {}

    @staticmethod
    def of(entry: LogRecord) -> "Journal":
        return Journal.model_validate_json(entry.journal) if entry.journal else Journal()
