"""What listeners are sent after a commit."""

from collections.abc import Collection, Mapping
from typing import Protocol

from companion.campaign.engine.encoding import encoded
from companion.campaign.engine.outcome import Outcome
from companion.campaign.engine.users import ANYONE, User
from companion.campaign.engine.views import View, is_public, outcome_view


class Listener(Protocol):
    """A user who is connected to a campaign."""

    @property
    def user(self) -> User: ...

    def send(self, frame: bytes) -> None:
        """Send a frame. It must neither wait for the reader nor raise."""

    def drop(self) -> None:
        """Close the connection, so that its client reconnects and catches up."""


def tell(listeners: Collection[Listener], outcome: Outcome, changes: Mapping[User, View]) -> None:
    """Send each listener their part of an outcome, with what it changed in their view."""
    if not changes and is_public(outcome):
        if frame := _frame(outcome, ANYONE, {}):
            for listener in listeners:
                listener.send(frame)
        return
    for listener in listeners:
        if frame := _frame(outcome, listener.user, changes.get(listener.user, {})):
            listener.send(frame)


def _frame(outcome: Outcome, user: User, changes: View) -> bytes | None:
    if seen := outcome_view(outcome, user):
        return b'{"type":"outcome",%b,"changes":%b}' % (encoded(seen)[1:-1], encoded(changes))
    return encoded({"type": "update", "seq": outcome.seq, "changes": changes}) if changes else None
