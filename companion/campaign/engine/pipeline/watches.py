"""Tells a listener which of the answers that it shows a commit may have made stale."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from companion.campaign.engine.entities.state import Key
from companion.campaign.engine.formats.encoding import encoded
from companion.campaign.engine.pipeline.frames import StaleFrame
from companion.campaign.engine.pipeline.push import Listener
from companion.campaign.engine.viewing.dependencies import Read, reads_outdated_by

MOST_WATCHED = 32
"""For each listener. The oldest is called stale to make room."""


class Watches:
    """A query is watched until it first goes stale, so a closed panel need say nothing."""

    def __init__(self) -> None:
        self._watched: defaultdict[Listener, dict[str, set[Read] | None]] = defaultdict(dict)

    def add(self, listener: Listener, query: str, reads: set[Read] | None) -> None:
        """With None for `reads`, it read the log, and every outcome outdates it."""
        watched = self._watched[listener]
        watched[query] = reads
        if len(watched) > MOST_WATCHED:
            self._expire(listener, [next(iter(watched))])

    def forget(self, listener: Listener) -> None:
        self._watched.pop(listener, None)

    def outdate(self, told: Iterable[Listener], changed: Collection[Key]) -> None:
        """Only those `told` of a commit hear of it here, or this would give a secret one away."""
        touched = reads_outdated_by(changed)
        for listener in filter(self._watched.get, told):
            watched = self._watched[listener].items()
            if stale := [query for query, reads in watched if reads is None or reads & touched]:
                self._expire(listener, stale)

    def _expire(self, listener: Listener, queries: list[str]) -> None:
        for query in queries:
            del self._watched[listener][query]
        listener.send(encoded(StaleFrame(type="stale", ids=queries)))
