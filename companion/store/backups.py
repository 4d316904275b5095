"""The folder of backups: taking one, taking them as play goes on, and clearing out the oldest."""

import logging
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Engine, func, select

from companion.store import snapshots, tables
from companion.store.engines import require_writable
from companion.store.rows import Progress, unwatched

logger = logging.getLogger(__name__)

FOLDER_NAME = "backups"

_HOUR = 3_600
_LOOK_EVERY_SECONDS = 60
_AUTOMATIC = "automatic"


class Backups:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def files(self) -> list[Path]:
        """Every backup, oldest first."""
        return sorted(self.folder.glob(f"[0-9]*Z-*{snapshots.SUFFIX}"))

    def take(self, engine: Engine, label: str, progress: Progress = unwatched) -> Path:
        require_writable(self.folder)
        while (file := self._name(label)).exists():
            time.sleep(0.1)
        snapshots.save(engine, file, progress=progress)
        return file

    def take_if_due(self, engine: Engine, *, hours: float, kept: int) -> Path | None:
        """Take none while no one plays, so that a long break does not push out the useful ones."""
        earlier = [file for file in self.files() if f"Z-{_AUTOMATIC}-" in file.name]
        # Not only the last is asked: one that a wrong clock dated ahead would stay last for good.
        if any(abs(_age(file)) < hours * _HOUR for file in earlier):
            return None
        played = _commands_played(engine)
        label = f"{_AUTOMATIC}-{played}"
        if not played or any(file.name.endswith(label + snapshots.SUFFIX) for file in earlier):
            return None
        for scratch in self.folder.glob(f"{snapshots.SCRATCH_PREFIX}*"):
            if _age(scratch) > 24 * _HOUR:  # left by a process that was killed
                shutil.rmtree(scratch, ignore_errors=True)
        taken = self.take(engine, label)
        for file in [*earlier, taken][:-kept]:
            file.unlink(missing_ok=True)
        return taken

    @contextmanager
    def rotating(self, engine: Engine, *, hours: float, kept: int) -> Iterator[None]:
        """Take backups in the background as they fall due. With 0 hours, take none."""
        stopped = threading.Event()

        def rotate() -> None:
            pause = between_looks = min(_LOOK_EVERY_SECONDS, hours * _HOUR)
            while not stopped.wait(pause):
                pause = between_looks
                try:
                    if file := self.take_if_due(engine, hours=hours, kept=kept):
                        logger.info("Backed up to %s", file)
                except Exception as error:
                    logger.error("The backup failed: %s", getattr(error, "orig", error))
                    pause = 10 * between_looks

        if hours:
            threading.Thread(target=rotate, name="backups", daemon=True).start()
        try:
            yield
        finally:
            stopped.set()

    def _name(self, label: str) -> Path:
        moment = time.strftime("%Y-%m-%d-%H%M%SZ", time.gmtime())
        return self.folder / f"{moment}-{label}{snapshots.SUFFIX}"


def _age(path: Path) -> float:
    return time.time() - path.stat().st_mtime


def _commands_played(engine: Engine) -> int:
    log, campaigns = tables.log.c, tables.campaigns.c
    last = select(func.max(log.seq)).where(log.campaign == campaigns.id).scalar_subquery()
    with engine.connect() as connection:
        return sum(filter(None, connection.scalars(select(last).select_from(tables.campaigns))))
