"""What the table is told about an outcome."""

from typing import Literal, Self

from companion.rules.dice import Roll
from companion.rules.record import Record
from companion.rules.text import Text

Notified = Literal["others", "all", "nobody"]


class Audience(Record):
    """Who may see a report that is not for everyone."""

    users: tuple[str, ...] = ()
    gm: bool = True
    notify: Notified = "others"
    """Chat cannot hold the report, so these of its readers get a notification. `others` leaves out
    whoever sent the command, and `nobody` is for the working behind a public report.
    """


class Report(Record):
    """One thing that happened, with its working."""

    text: Text
    details: tuple[Text, ...] = ()
    rolls: tuple[Roll, ...] = ()
    character: str | None = None
    vehicle: str | None = None
    audience: Audience | None = None
    """Null for everyone."""
    on_card: bool = True
    """Whether it is on its outcome's chat card, if it is for everyone."""
    summary_of: str | None = None
    """The id of something, such as a rest, at whose end it goes into chat and not before."""

    def log_only(self) -> Self:
        """Worth neither a place in chat nor a notification."""
        return self.but(
            on_card=False, audience=self.audience and self.audience.but(notify="nobody")
        )

    def unprompted(self) -> Self:
        """As news even to whoever sent the command, who did not ask for this."""
        if self.audience is None or self.audience.notify != "others":
            return self
        return self.but(audience=self.audience.but(notify="all"))
