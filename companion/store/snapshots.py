"""The file that a backup or an export is: a SQLite database, compressed with gzip.

One form serves both kinds of database, gzip's checksum finds damage, and the migrations that update
a database also update an old file.
"""

import gzip
import os
import shutil
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from io import BufferedIOBase
from pathlib import Path

from sqlalchemy import URL, Engine, MetaData, NullPool, create_engine, delete, select, text
from sqlalchemy.exc import DBAPIError

from companion.store import schema, tables
from companion.store.engines import file_of, is_sqlite
from companion.store.errors import StoreError
from companion.store.rows import Progress, copy_rows, unwatched

SUFFIX = ".sqlite3.gz"
SCRATCH_PREFIX = ".unfinished-"

_CHUNK = 1024 * 1024
_LEFT_OUT = (schema.VERSION_TABLE, *(table.name for table in tables.CREDENTIALS))


def save(
    engine: Engine, file: Path, campaign: str | None = None, progress: Progress = unwatched
) -> None:
    """Write one campaign, or all, as at one moment. The file appears only once it is whole."""
    try:
        with _scratch(file.parent) as plain:
            if campaign is None and is_sqlite(engine):
                _clone(engine, plain, progress)
            else:
                _extract(engine, plain, campaign, progress)
            _pack(plain, file, progress)
    except (OSError, DBAPIError) as error:
        raise StoreError(f"{file} could not be written: {_cause(error)}.") from error


@contextmanager
def opened(file: Path, workspace: Path, progress: Progress = unwatched) -> Iterator[Engine]:
    """A working copy of a saved file, brought up to this release. The file is left as it is."""
    with _scratch(workspace) as plain:
        engine = _engine(plain)
        try:
            _unpack(file, plain, progress)
            if schema.revision_of(engine) is None:
                raise EOFError("it holds no campaigns")
            if not schema.is_current(engine):
                schema.migrate(engine)
        except (gzip.BadGzipFile, EOFError, zlib.error, DBAPIError) as error:
            raise StoreError(
                f"{file} is damaged, or is not a Companion backup or export ({_cause(error)})."
            ) from error
        except OSError as error:
            raise StoreError(f"{file} could not be unpacked: {_cause(error)}.") from error
        yield engine


def _clone(engine: Engine, plain: Path, progress: Progress) -> None:
    """SQLite copies itself without holding the interpreter's lock, so no table waits for it."""
    if shutil.disk_usage(plain.parent).free < 2 * file_of(engine).stat().st_size:
        raise OSError("the disk is too full to hold it safely")
    progress("Copying", 0, None)
    with engine.connect() as connection:
        connection.execute(text("VACUUM INTO :file"), {"file": str(plain)})
    with _engine(plain).begin() as copy:  # a pairing code is short enough to find from its digest
        copy.exec_driver_sql("PRAGMA secure_delete = ON")
        for table in tables.CREDENTIALS:
            copy.execute(delete(table))


def _extract(engine: Engine, plain: Path, campaign: str | None, progress: Progress) -> None:
    """Take the tables from the database's own revision: before a migration they are not ours."""
    copy, layout = _engine(plain), MetaData()
    schema.migrate(copy, to=schema.revision_of(engine) or "head")
    layout.reflect(copy, only=lambda name, _: name not in _LEFT_OUT)
    with engine.connect() as source, copy.begin() as target:
        source.exec_driver_sql(
            "BEGIN" if is_sqlite(engine) else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
        )
        campaigns = [campaign] if campaign else source.scalars(select(tables.campaigns.c.id)).all()
        copy_rows(source, target, layout.sorted_tables, campaigns, progress)


def _pack(plain: Path, file: Path, progress: Progress) -> None:
    packed = plain.with_suffix(".gz")
    packed.touch(mode=0o600)
    with plain.open("rb") as source, packed.open("wb") as target:
        with gzip.GzipFile(fileobj=target, mode="wb", compresslevel=3) as zipped:
            for chunk in _chunks(source):
                zipped.write(chunk)
                progress("Compressing", source.tell(), plain.stat().st_size)
        target.flush()
        os.fsync(target.fileno())
    packed.replace(file)


def _unpack(file: Path, plain: Path, progress: Progress) -> None:
    with file.open("rb") as source, gzip.open(source) as zipped, plain.open("wb") as target:
        for chunk in _chunks(zipped):
            target.write(chunk)
            progress("Unpacking", source.tell(), file.stat().st_size)


def _chunks(stream: BufferedIOBase) -> Iterator[bytes]:
    return iter(partial(stream.read, _CHUNK), b"")


@contextmanager
def _scratch(folder: Path) -> Iterator[Path]:
    """Not the system's temporary folder, which is often small or in memory."""
    with tempfile.TemporaryDirectory(prefix=SCRATCH_PREFIX, dir=folder) as scratch:
        yield Path(scratch) / "companion.sqlite3"


def _engine(plain: Path) -> Engine:
    return create_engine(URL.create("sqlite", database=str(plain)), poolclass=NullPool)


def _cause(error: Exception) -> object:
    return getattr(error, "orig", None) or getattr(error, "strerror", None) or error
