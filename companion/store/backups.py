"""The folder of backups, which several services may share: what is in it, and adding to it."""

import hashlib
import logging
import re
import time
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Engine

from companion.store import snapshots
from companion.store.engines import file_of, is_sqlite, place_of, require_writable
from companion.store.packing import contents_of, is_whole
from companion.store.positions import Position, Positions
from companion.store.rows import Progress, unwatched
from companion.store.snapshots import Inspect, Snapshot
from companion.store.thinning import moments_to_keep

logger = logging.getLogger(__name__)

FOLDER_NAME = "backups"
AUTOMATIC = "automatic"
BEFORE_RESTORE = "before-restore"

_MOMENT = "%Y-%m-%d-%H%M%SZ"
_NAME = re.compile(r"(\d{4}-\d\d-\d\d-\d{6}Z)-(?:([0-9a-f]{6})-)?(.+)")


class Backup(NamedTuple):
    file: Path
    taken: datetime
    source: str | None
    """Which database it is of. Release 0.1.0 did not say."""
    automatic: bool
    contents: Positions


class Backups:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def files(self) -> list[Path]:
        """Every service's backups, oldest first."""
        return sorted(self.folder.glob(f"[0-9]*Z-*{snapshots.SUFFIX}"))

    def listed(self) -> list[Backup]:
        named = ((file, _NAME.fullmatch(file.name)) for file in self.files())
        return [
            Backup(file, _taken(name[1]), name[2], name[3].startswith(AUTOMATIC), contents_of(file))
            for file, name in named
            if name
        ]

    def of(self, engine: Engine) -> list[Backup]:
        """This database's backups, oldest first."""
        source = source_of(engine)
        return [each for each in self.listed() if each.source == source]

    def whole(self, engine: Engine) -> list[Backup]:
        """Those of them that can be counted on."""
        return [each for each in self.of(engine) if is_whole(each.file)]

    def take(
        self,
        engine: Engine,
        label: str,
        progress: Progress = unwatched,
        inspect: Inspect | None = None,
    ) -> Snapshot:
        require_writable(self.folder)
        with snapshots.drafted(engine, self.folder, progress=progress, inspect=inspect) as draft:
            return draft.moved_to(self._new_name(engine, label))

    def take_automatic(self, engine: Engine, kept: int, inspect: Inspect | None = None) -> Snapshot:
        """Add a backup, unless the same is there already, and only then thin out the others."""
        require_writable(self.folder)
        with snapshots.drafted(engine, self.folder, inspect=inspect) as draft:
            for earlier in self.whole(engine):
                if earlier.contents == draft.contents:
                    return draft._replace(file=earlier.file)
            played = sum(each.seq for each in draft.contents.values())
            taken = draft.moved_to(self._new_name(engine, f"{AUTOMATIC}-{played}"))
        self._thin_out(engine, taken, kept)
        return taken

    def _thin_out(self, engine: Engine, taken: Snapshot, kept: int) -> None:
        """Delete only what the new backup carries on from.

        A backup with any other campaign or epoch in it may be the last of a campaign that has been
        damaged since, or belong to a service that has the same path in a container of its own.
        """
        present = _lines_of_play(taken.contents)
        earlier = [
            each
            for each in self.whole(engine)
            if each.automatic and each.contents and _lines_of_play(each.contents) <= present
        ]
        keeping = moments_to_keep([each.taken for each in earlier], kept)
        for each in earlier:
            if each.taken not in keeping and each.file != taken.file:
                try:
                    each.file.unlink(missing_ok=True)
                except OSError as error:  # the new one is whole, and the next will try again
                    logger.warning("An old backup could not be deleted: %s", error)

    def _new_name(self, engine: Engine, label: str) -> Path:
        """No two have the same second, so that names sort by age."""
        while any(self.folder.glob(f"{(moment := datetime.now(UTC).strftime(_MOMENT))}-*")):
            time.sleep(0.05)
        return self.folder / f"{moment}-{source_of(engine)}-{label}{snapshots.SUFFIX}"


def source_of(engine: Engine) -> str:
    """Made from the database's place, so that it is known even if the database is lost."""
    place = str(file_of(engine).resolve()) if is_sqlite(engine) else place_of(engine)
    return hashlib.sha256(place.encode(errors="replace")).hexdigest()[:6]


def commands_behind(backups: list[Backup], campaign: str, now: Position) -> int:
    """How many of a campaign's commands the best of these backups lacks."""
    saved = (each.contents[campaign] for each in backups if campaign in each.contents)
    held = (each.seq for each in saved if each.epoch == now.epoch and each.seq <= now.seq)
    return now.seq - max(held, default=0)


def _lines_of_play(contents: Positions) -> set[tuple[str, str]]:
    return {(campaign, position.epoch) for campaign, position in contents.items()}


def _taken(moment: str) -> datetime:
    return datetime.strptime(moment, _MOMENT).replace(tzinfo=UTC)
