"""Copies campaigns into a new SQLite file. One that is damaged does not stop the others."""

import shutil
from collections.abc import Collection
from pathlib import Path

from sqlalchemy import URL, Engine, MetaData, NullPool, create_engine, delete, event, select, text
from sqlalchemy.exc import DBAPIError, IntegrityError

from companion.store import schema, tables
from companion.store.engines import file_of, is_sqlite, read_any_text
from companion.store.health import is_damage
from companion.store.rows import Progress, copy_rows, in_campaigns

LeftOut = dict[str, str]
"""What is wrong with each campaign that was not copied, by its id."""

_NOT_COPIED = (schema.VERSION_TABLE, *(table.name for table in tables.CREDENTIALS))


def working_copy(file: Path) -> Engine:
    engine = create_engine(URL.create("sqlite", database=str(file)), poolclass=NullPool)
    event.listen(engine, "connect", read_any_text)
    return engine


def copy_campaigns(
    engine: Engine, copy: Engine, campaign: str | None, progress: Progress
) -> LeftOut:
    """Copy one campaign, or all, as at one moment, and without what signs anyone in."""
    if campaign is None and is_sqlite(engine):
        try:
            _clone(engine, copy, progress)
        except DBAPIError as error:
            if not is_damage(error):
                raise
            file_of(copy).unlink(missing_ok=True)
        else:
            return {}
    return copy_each(engine, copy, campaign, progress)


def copy_each(engine: Engine, copy: Engine, only: str | None, progress: Progress) -> LeftOut:
    """Take the tables from the database's own revision: before a migration they are not ours."""
    layout, left_out = MetaData(), LeftOut()
    schema.migrate(copy, to=schema.revision_of(engine) or "head")
    layout.reflect(copy, only=lambda name, _: name not in _NOT_COPIED)
    with engine.connect() as source:
        source.exec_driver_sql(
            "BEGIN" if is_sqlite(engine) else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
        )
        for campaign in [only] if only else source.scalars(select(tables.campaigns.c.id)).all():
            try:
                with source.begin_nested(), copy.begin() as target:
                    copy_rows(source, target, layout.sorted_tables, [campaign], progress)
            except DBAPIError as error:
                # A damaged index may give the same row twice.
                if not (is_damage(error) or isinstance(error, IntegrityError)):
                    raise
                left_out[campaign] = str(error.orig)
    return left_out


def remove_campaigns(copy: Engine, campaigns: Collection[str]) -> None:
    with copy.begin() as connection:
        for table in tables.metadata.sorted_tables:
            connection.execute(delete(table).where(in_campaigns(table, campaigns)))


def _clone(engine: Engine, copy: Engine, progress: Progress) -> None:
    """SQLite copies itself without holding the interpreter's lock, so no table waits for it."""
    if shutil.disk_usage(file_of(copy).parent).free < 2 * file_of(engine).stat().st_size:
        raise OSError("the disk is too full to hold it safely")
    progress("Copying", 0, None)
    with engine.connect() as connection:
        connection.execute(text("VACUUM INTO :file"), {"file": str(file_of(copy))})
    with copy.begin() as connection:  # a pairing code is short enough to find from its digest
        connection.exec_driver_sql("PRAGMA secure_delete = ON")
        for table in tables.CREDENTIALS:
            connection.execute(delete(table))
