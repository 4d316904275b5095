"""What listeners are sent after a commit."""

from typing import Protocol

from companion.campaign.engine.encoding import encoded
from companion.campaign.engine.outcome import Outcome
from companion.campaign.engine.state import Changes
from companion.campaign.engine.users import ANYONE, User
from companion.campaign.engine.views import Views, is_public, outcome_view


class Listener(Protocol):
    """A user who is connected to a campaign."""

    @property
    def user(self) -> User: ...

    def send(self, frame: bytes) -> None:
        """Send a frame. It must neither wait for the reader nor raise."""

    def drop(self) -> None:
        """Close the connection, so that its client reconnects and catches up."""


class News:
    """One commit's frames. Users who would be sent the same bytes share them."""

    def __init__(self, views: Views, outcome: Outcome, previous: Changes | None = None) -> None:
        self._views = views
        self._outcome = outcome
        self._outdated = views.outdated_by(previous) if previous else {}
        self._same_for_all = not self._outdated and is_public(outcome)
        self._frames: dict[User, bytes | None] = {}

    def frame_for(self, user: User) -> bytes | None:
        if self._same_for_all:
            user = ANYONE
        if user not in self._frames:
            self._frames[user] = self._encode(user)
        return self._frames[user]

    def _encode(self, user: User) -> bytes | None:
        changes = self._views.changes(user, self._outdated) if self._outdated else {}
        if outcome := outcome_view(self._outcome, user):
            fields = encoded(outcome)[1:-1]
            return b'{"type":"outcome",%b,"changes":%b}' % (fields, encoded(changes))
        if changes:
            return encoded({"type": "update", "seq": self._outcome.seq, "changes": changes})
        return None
