"""What the log keeps about a command: its outcome, and the journal that can undo it."""

from collections.abc import Iterable

from msgspec import DecodeError, Raw, json

from companion.campaign.engine.entities.kinds import AnyChange
from companion.campaign.engine.entities.upgrades import R
from companion.campaign.engine.log.parts import WHOLE, FieldPath
from companion.rules.change import Change
from companion.rules.fields import Seconds
from companion.rules.record import Record
from companion.rules.refusal import Refusal
from companion.rules.report import Report
from companion.store.archive import LogRecord

_MOST_AT_ONCE = 100_000
"""Characters. No other thread runs while pydantic reads them."""


class Outcome(Record):
    seq: int
    id: str
    """Sixteen random letters and digits."""
    at: Seconds
    command: str
    """Empty for a player who may see only what came of it, or `clock.advance` if time passed."""
    user: str
    """Who sent it. Empty for a player to whom that would give a secret away."""
    group: str | None
    """The larger thing, such as a rest, that it belongs to. Only a GM is told it."""
    entered: bool
    """Whether its dice were physical ones."""
    undoable: bool
    undone: bool = False
    undoes: tuple[int, ...]
    """The `seq` of each outcome that it undid."""
    reports: tuple[Report, ...]
    earlier: tuple[Report, ...] = ()
    """The public reports of earlier outcomes that waited for this one's chat card."""

    @property
    def is_speech(self) -> bool:
        """Whether it is a line, of which each listener was told their own version."""
        return self.command == "language.speak"

    @property
    def is_revelation(self) -> bool:
        """Whether the GM showed players a secret."""
        if self.command not in ("organization.reveal", "voyage.reveal"):
            return False
        return any(each.audience is None or each.audience.users for each in self.reports)

    @staticmethod
    def of(entry: LogRecord) -> "Outcome":
        if len(entry.outcome) > _MOST_AT_ONCE:
            outcome = _read_in_pieces(entry)
        else:
            outcome = _read(Outcome, entry.outcome, entry.seq)
        if outcome.seq != entry.seq:
            raise Refusal("history.unreadable", seq=entry.seq)
        return outcome if entry.undone_by is None else outcome.but(undone=True)


class Touched(Record):
    """An entity, or the parts of one, that an outcome changed or relied on."""

    kind: str
    id: str
    paths: tuple[FieldPath, ...] = WHOLE


class Previous(Touched):
    body: str | None
    """None if the entity did not exist."""


class Journal(Record):
    previous: tuple[Previous, ...] = ()
    effects: dict[str, AnyChange] = {}
    relied_on: tuple[Touched, ...] = ()
    """Only entities that have parts. Any other that it touched, it relied on whole."""

    @property
    def changed(self) -> list[Touched]:
        return [*self.previous, *replaced_by(self.effects.values())]

    @staticmethod
    def of(entry: LogRecord) -> "Journal":
        return _read(Journal, entry.journal, entry.seq) if entry.journal else Journal()


def replaced_by(changes: Iterable[Change]) -> list[Touched]:
    """What changes set outright in Foundry. Taking one back would lose a later one."""
    return [
        Touched(kind=each.kind, id=each.target, paths=paths)
        for each in changes
        if (paths := each.replaces)
    ]


def _read_in_pieces(entry: LogRecord) -> Outcome:
    try:
        fields = json.decode(entry.outcome, type=dict[str, Raw])
        pieces = json.decode(fields["reports"], type=list[Raw])
    except (DecodeError, KeyError):
        raise Refusal("history.unreadable", seq=entry.seq) from None
    reports = tuple(_read(Report, bytes(piece), entry.seq) for piece in pieces)
    return _read(Outcome, json.encode({**fields, "reports": []}), entry.seq).but(reports=reports)


def _read(kind: type[R], body: str | bytes, seq: int) -> R:
    try:
        return kind.model_validate_json(body)
    except ValueError:
        raise Refusal("history.unreadable", seq=seq) from None
