"""What the table is told about an outcome."""

from companion.rules.dice import Roll
from companion.rules.record import Record
from companion.rules.text import Text


class Audience(Record):
    """Who may see a report that is not for everyone."""

    users: tuple[str, ...] = ()
    gm: bool = True


class Report(Record):
    """One thing that happened, with its working."""

    text: Text
    details: tuple[Text, ...] = ()
    rolls: tuple[Roll, ...] = ()
    character: str | None = None
    audience: Audience | None = None
    """Null for everyone."""
