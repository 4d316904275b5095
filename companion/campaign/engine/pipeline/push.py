"""What listeners are sent after a commit."""

from collections.abc import Collection, Mapping
from typing import Protocol, runtime_checkable

from companion.campaign.engine.formats.encoding import encoded
from companion.campaign.engine.log.outcome import Outcome
from companion.campaign.engine.pipeline.frames import UpdateFrame
from companion.campaign.engine.pipeline.users import ANYONE, User
from companion.campaign.engine.viewing.views import View, is_public, outcome_view

_OUTCOME = b'{"type":"outcome",%b,"changes":%b}'
"""An `OutcomeFrame`. What everyone may see of an outcome is encoded only once."""


@runtime_checkable
class Listener(Protocol):
    """A user who is connected to a campaign."""

    @property
    def user(self) -> User: ...

    def send(self, frame: bytes) -> None:
        """Send a frame. It must neither wait for the reader nor raise."""

    def drop(self) -> None:
        """Close the connection, so that its client reconnects and catches up."""


def tell(
    listeners: Collection[Listener], outcome: Outcome, changes: Mapping[User, View]
) -> list[Listener]:
    """Send each listener their part of an outcome, with what it changed in their view.

    Return those who were sent anything.
    """
    public = is_public(outcome)
    for_all = _written(outcome, ANYONE) if public else None
    told = []
    for listener in listeners:
        seen = for_all if public else _written(outcome, listener.user)
        changed = changes.get(listener.user)
        if seen:
            listener.send(_OUTCOME % (seen, encoded(changed) if changed else b"{}"))
        elif changed:
            listener.send(encoded(UpdateFrame(type="update", seq=outcome.seq, changes=changed)))
        else:
            continue
        told.append(listener)
    return told


def _written(outcome: Outcome, user: User) -> bytes | None:
    """The fields of what a user may see of it, without their braces."""
    seen = outcome_view(outcome, user)
    return encoded(seen)[1:-1] if seen else None
