"""Folders for files that are still being written, and clearing out those that a kill has left."""

import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

PREFIX = ".unfinished-"

_LOCK = "in-use.lock"
_SECONDS_TO_LOCK = 60


@contextmanager
def scratch_in(folder: Path) -> Iterator[Path]:
    """Not the system's temporary folder, which is often small or in memory."""
    clear_abandoned(folder)
    with (
        tempfile.TemporaryDirectory(prefix=PREFIX, dir=folder, ignore_cleanup_errors=True) as made,
        FileLock(Path(made) / _LOCK, thread_local=False),
    ):
        yield Path(made)


def clear_abandoned(folder: Path) -> None:
    """A lock ends with its process, so work in hand is left alone, whichever service does it."""
    for scratch in folder.glob(f"{PREFIX}*"):
        with suppress(OSError):  # which includes a lock that is held
            if (scratch / _LOCK).exists():
                FileLock(scratch / _LOCK).acquire(blocking=False).lock.release()
            elif time.time() - scratch.stat().st_mtime < _SECONDS_TO_LOCK:
                continue
            shutil.rmtree(scratch)
