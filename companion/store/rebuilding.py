"""Makes a damaged database fit to be restored into, keeping every campaign that is whole."""

import time
from contextlib import suppress
from pathlib import Path

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from companion.store import locks, tables
from companion.store.copying import copy_each, working_copy
from companion.store.engines import file_of, is_sqlite
from companion.store.health import damage_in, is_blank, is_damage
from companion.store.positions import positions_in
from companion.store.rows import Progress, copy_rows, unwatched
from companion.store.scratch import scratch_in


def rebuild_if_damaged(engine: Engine, progress: Progress = unwatched) -> Path | None:
    """Replace a damaged SQLite file, and return the folder that it has been moved to."""
    if not is_sqlite(engine) or not (file := file_of(engine)).parent.exists():
        return None
    with locks.serving(engine), scratch_in(file.parent) as scratch:
        sound = scratch / file.name
        try:
            if not is_blank(engine):
                if not damage_in(engine):
                    return None
                _salvage(engine, sound, progress)
        finally:
            engine.dispose()
        aside = _set_aside(file)
        if sound.exists():
            sound.replace(file)
        return aside


def rebuild_indexes(engine: Engine) -> None:
    """PostgreSQL's indexes go on listing the rows of a lost page, and would refuse them back."""
    if is_sqlite(engine):
        return
    with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        for table in tables.metadata.sorted_tables:
            connection.exec_driver_sql(f"REINDEX TABLE CONCURRENTLY {table.name}")


def _salvage(engine: Engine, sound: Path, progress: Progress) -> None:
    sound.touch(mode=0o600)
    copy = working_copy(sound)
    try:
        copy_each(engine, copy, None, progress)
    except DBAPIError as error:
        if not is_damage(error):
            raise
        sound.unlink()  # not even the list of campaigns can be read
        return
    campaigns = positions_in(copy).keys()
    # If the tokens are what is damaged, the GMs pair again.
    with suppress(DBAPIError), engine.connect() as source, copy.begin() as target:
        copy_rows(source, target, tables.CREDENTIALS, campaigns, unwatched)


def _set_aside(file: Path) -> Path | None:
    parts = [file.with_name(file.name + ending) for ending in ("-shm", "-wal", "")]
    if not (parts := [part for part in parts if part.exists()]):
        return None
    folder = file.with_name(time.strftime("damaged-%Y-%m-%d-%H%M%SZ", time.gmtime()))
    folder.mkdir()
    for part in parts:
        part.rename(folder / part.name)
    return folder
