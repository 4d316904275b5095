"""Opens the database, creating it or bringing it up to date if need be."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from companion.invocation import command_line
from companion.store import locks, schema
from companion.store.backups import FOLDER_NAME, Backups
from companion.store.engines import engine_for, file_of, is_sqlite, place_of, require_writable
from companion.store.errors import StoreError
from companion.store.health import is_damage
from companion.store.loss import require_not_lost
from companion.store.scratch import clear_abandoned

logger = logging.getLogger(__name__)


@contextmanager
def open_database(
    data: Path,
    url: str | None = None,
    *,
    serving: bool = False,
    backups: Path | None = None,
    afresh: bool = False,
) -> Iterator[Engine]:
    """Only one process may be `serving` a SQLite file. Restoring and migrating count as that.

    A database that has lost its campaigns is refused, unless the caller means to begin `afresh`.
    """
    engine, saved = engine_for(data, url), Backups(backups or data / FOLDER_NAME)
    try:
        _set_up(engine, saved, afresh=afresh)
        for folder in (data, saved.folder):
            clear_abandoned(folder)
        with locks.serving(engine) if serving else nullcontext():
            yield engine
    finally:
        engine.dispose()


def _set_up(engine: Engine, backups: Backups, *, afresh: bool) -> None:
    if is_sqlite(engine):
        require_writable(file_of(engine).parent)
    try:
        with locks.setting_up(engine):
            if not afresh:
                require_not_lost(engine, backups)
            if is_sqlite(engine) and not file_of(engine).exists():
                file_of(engine).touch(mode=0o600)  # SQLite would let every user here read it
            if not schema.is_current(engine):
                _migrate(engine, backups)
    except DBAPIError as error:
        remedy = f". {_remedy()}" if is_damage(error) else ""
        raise StoreError(
            f"The database at {place_of(engine)} cannot be opened: {error.orig}{remedy}"
        ) from error


def _migrate(engine: Engine, backups: Backups) -> None:
    with locks.migrating(engine):
        if schema.revision_of(engine):
            logger.warning("Updating the database for this release, after backing it up")
            if backups.take(engine, "before-update").left_out:
                raise StoreError(
                    f"The database at {place_of(engine)} is damaged, so it has not been updated. "
                    + _remedy()
                )
        schema.migrate(engine)


def _remedy() -> str:
    return f"To go back to a backup, run: {command_line('restore')}"
