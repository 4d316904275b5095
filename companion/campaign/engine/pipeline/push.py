"""What listeners are sent after a commit."""

from collections.abc import Collection, Mapping
from typing import Protocol

from companion.campaign.engine.formats.encoding import encoded
from companion.campaign.engine.log.outcome import Outcome
from companion.campaign.engine.pipeline.users import User
from companion.campaign.engine.viewing.views import View, is_public, outcome_view

_OUTCOME = b'{"type":"outcome",%b,"changes":%b}'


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
    if not is_public(outcome):
        for listener in listeners:
            seen = outcome_view(outcome, listener.user)
            _send(
                listener, encoded(seen) if seen else None, outcome.seq, changes.get(listener.user)
            )
        return
    written = encoded(outcome) if outcome.reports else None
    if changes:
        for listener in listeners:
            _send(listener, written, outcome.seq, changes.get(listener.user))
    elif written:
        frame = _OUTCOME % (written[1:-1], b"{}")
        for listener in listeners:
            listener.send(frame)


def _send(listener: Listener, outcome: bytes | None, seq: int, changes: View | None) -> None:
    if outcome:
        listener.send(_OUTCOME % (outcome[1:-1], encoded(changes or {})))
    elif changes:
        listener.send(encoded({"type": "update", "seq": seq, "changes": changes}))
