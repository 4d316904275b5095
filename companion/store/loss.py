"""Tells a database that has been lost from one that is new, by the backups that it left."""

from sqlalchemy import Engine, select

from companion.invocation import command_line
from companion.store import schema, tables
from companion.store.backups import Backup, Backups, source_of
from companion.store.engines import file_of, is_sqlite, place_of
from companion.store.errors import StoreError
from companion.store.health import is_blank


def require_not_lost(engine: Engine, backups: Backups) -> None:
    if not backups.files() or _holds_a_campaign(engine):
        return
    if left := [each for each in backups.listed() if _is_left_by(engine, each)]:
        raise StoreError(
            f"The database at {place_of(engine)} is missing or empty, but it has backups in "
            f"{backups.folder}. To bring back the newest, run: "
            f"{command_line('restore', left[-1].file.absolute())}\n"
            f"If that file is damaged, list the others with: {command_line('restore')}\n"
            "To begin with no campaigns instead, start once with COMPANION_START_AFRESH=1."
        )


def _holds_a_campaign(engine: Engine) -> bool:
    if is_blank(engine) or schema.revision_of(engine) is None:
        return False
    with engine.connect() as connection:
        return connection.scalar(select(tables.campaigns.c.id).limit(1)) is not None


def _is_left_by(engine: Engine, backup: Backup) -> bool:
    """A new service may share a folder with another. A data folder may also have been moved."""
    if backup.source is not None and not backup.contents:
        return False
    if backup.source == source_of(engine):
        return True
    if not is_sqlite(engine):
        return False
    file = file_of(engine)
    beside = backup.file.parent.parent.resolve() == file.parent.resolve()
    return beside or (backup.source is None and file.exists())
