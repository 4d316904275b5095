"""What listeners are sent after a commit."""

from collections.abc import Collection, Mapping
from typing import Protocol, runtime_checkable

from companion.campaign.engine.formats.encoding import encoded
from companion.campaign.engine.log.outcome import Outcome
from companion.campaign.engine.pipeline.frames import UpdateFrame
from companion.campaign.engine.pipeline.time_slice import keep_to
from companion.campaign.engine.pipeline.users import ANYONE, User
from companion.campaign.engine.viewing.names import encoded_for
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


def outcome_frames(
    listeners: Collection[Listener],
    outcome: Outcome,
    changes: Mapping[User, View],
    deadline: float,
    stored: str | None = None,
) -> dict[Listener, bytes]:
    """Each listener's part of an outcome, with what it changed in their view, if there is any.

    If everyone may see all of it, the JSON that was `stored` serves again.
    """
    public = is_public(outcome)
    for_all = _written(outcome, ANYONE, stored) if public else None
    frames = {}
    for listener in listeners:
        user = listener.user
        seen = for_all if public else _written(outcome, user)
        changed = changes.get(user)
        if changed or not public:
            keep_to(deadline)
        if seen:
            frames[listener] = _OUTCOME % (seen, encoded_for(user, changed) if changed else b"{}")
        elif changed:
            frames[listener] = update_frame(user, outcome.seq, changed)
    return frames


def update_frame(user: User, seq: int, changes: View) -> bytes:
    return encoded_for(user, UpdateFrame(type="update", seq=seq, changes=changes))


def _written(outcome: Outcome, user: User, stored: str | None = None) -> bytes | None:
    """The fields of what a user may see of it, without their braces."""
    seen = outcome_view(outcome, user)
    if stored and seen is outcome:
        return stored.encode()[1:-1]
    return encoded(seen)[1:-1] if seen else None
