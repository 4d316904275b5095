"""When the service backs itself up, and what went wrong if it could not."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from companion.store.backups import Backups, commands_behind
from companion.store.copying import LeftOut
from companion.store.errors import StoreError
from companion.store.health import is_damage
from companion.store.positions import Position, positions_in
from companion.store.snapshots import Inspect, NothingSound

logger = logging.getLogger(__name__)

QUIET_SECONDS = 5 * 60
RETRY_SECONDS = 10 * 60

_LOOK_EVERY_SECONDS = 30
_REST_FOR_EACH_SECOND_OF_WORK = 50
"""Among many tables one is always going quiet, and a large database takes seconds to copy."""


class Failure(NamedTuple):
    damaged: bool
    """Whether the campaign itself is at fault, and not the folder or the disk."""
    cause: str | None
    """None for a fault that was not foreseen, whose words are only for the log."""


class _Unsaved(NamedTuple):
    position: Position
    first_played: float
    last_played: float


class BackupSchedule:
    """Whatever no backup holds is saved at a start, at a stop, and when its table goes quiet.

    A table that never does is saved after `hours`. With 0 hours, nothing is.
    """

    def __init__(
        self,
        engine: Engine,
        backups: Backups,
        *,
        hours: float,
        kept: int,
        inspect: Inspect | None = None,
        stopwatch: Callable[[], float] = time.monotonic,
    ) -> None:
        self.is_on = hours > 0
        self._engine = engine
        self._backups = backups
        self._longest_wait = hours * 3_600
        self._kept = kept
        self._inspect = inspect
        self._stopwatch = stopwatch
        self._unsaved: dict[str, _Unsaved] = {}
        self._resting_until = stopwatch()
        self._left_out: LeftOut = {}
        self._fault: Failure | None = None

    def failure_of(self, campaign: str) -> Failure | None:
        """Why the last attempt did not save a campaign."""
        if damage := self._left_out.get(campaign):
            return Failure(damaged=True, cause=damage)
        return self._fault

    def newest_of(self, campaign: str) -> datetime | None:
        """When a campaign was last saved. This reads the folder."""
        holding = (each for each in self._backups.whole(self._engine) if campaign in each.contents)
        return max((each.taken for each in holding), default=None)

    @contextmanager
    def running(self) -> Iterator[None]:
        if not self.is_on:
            yield
            return
        stopped = threading.Event()
        thread = threading.Thread(target=self._run, args=[stopped], name="backups", daemon=True)
        thread.start()
        try:
            yield
        finally:
            stopped.set()
            thread.join()

    def look(self, *, at_once: bool = False) -> None:
        """Take a backup if one is due or, `at_once`, if there is anything to save."""
        if not at_once and self._stopwatch() < self._resting_until:
            return
        try:
            if self._has_work(hurry=at_once or self._fault is not None):
                self._take()
            self._fault = None
        except Exception as error:
            cause = str(error) if isinstance(error, StoreError) else None
            self._fault = Failure(damaged=False, cause=cause)
            self._resting_until = self._stopwatch() + min(RETRY_SECONDS, self._longest_wait)
            logger.error("The backup failed: %s", getattr(error, "orig", error))

    def _run(self, stopped: threading.Event) -> None:
        self.look(at_once=True)
        while not stopped.wait(min(_LOOK_EVERY_SECONDS, self._longest_wait)):
            self.look()
        self.look(at_once=True)

    def _has_work(self, *, hurry: bool) -> bool:
        try:
            self._note_play()
        except DBAPIError as error:
            if not is_damage(error):
                raise
            return True  # only a backup can tell whose the damage is
        return any(hurry or self._is_due(each) for each in self._unsaved.values())

    def _note_play(self) -> None:
        now, backups, unsaved = self._stopwatch(), self._backups.whole(self._engine), {}
        for campaign, position in positions_in(self._engine).items():
            if commands_behind(backups, campaign, position):
                known = self._unsaved.get(campaign, _Unsaved(position, now, now))
                moved_on = _Unsaved(position, known.first_played, now)
                unsaved[campaign] = known if known.position == position else moved_on
        self._unsaved = unsaved

    def _is_due(self, unsaved: _Unsaved) -> bool:
        now = self._stopwatch()
        quiet = now - unsaved.last_played >= QUIET_SECONDS
        return quiet or now - unsaved.first_played >= self._longest_wait

    def _take(self) -> None:
        began = self._stopwatch()
        try:
            taken = self._backups.take_automatic(self._engine, self._kept, self._inspect)
            self._left_out = taken.left_out
            logger.info("Backed up to %s", taken.file)
        except NothingSound as nothing:
            self._left_out = nothing.left_out
        for campaign, damage in self._left_out.items():
            logger.error("Campaign %s is damaged, and was not backed up: %s", campaign, damage)
        self._unsaved = {}
        rest = (self._stopwatch() - began) * _REST_FOR_EACH_SECOND_OF_WORK
        self._resting_until = self._stopwatch() + min(rest, self._longest_wait)
