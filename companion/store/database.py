"""Opens the database: the data folder, the engine, and the lock that one service holds."""

import getpass
import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from companion.store import schema
from companion.store.errors import StoreError

FILE_NAME = "companion.sqlite3"
BUSY_SECONDS = 10


@contextmanager
def open_database(data: Path, url: str | None = None, *, serving: bool = False) -> Iterator[Engine]:
    """Open the database, creating and migrating it if need be.

    Only one process may be `serving` a SQLite file, and migrating needs the same lock.
    """
    engine = _engine(data, url)
    try:
        with _reported(engine):
            current = schema.is_current(engine)
        with _lock(engine, needed=serving or not current):
            if not current:
                with _reported(engine):
                    schema.migrate(engine)
            yield engine
    finally:
        engine.dispose()


def _engine(data: Path, url: str | None) -> Engine:
    try:
        address = make_url(url) if url else URL.create("sqlite", database=str(data / FILE_NAME))
        if address.drivername in ("postgres", "postgresql"):
            address = address.set(drivername="postgresql+psycopg")
        engine = create_engine(address, hide_parameters=True)
    except (ArgumentError, ValueError) as error:
        raise StoreError(
            "The database address is not valid. Write it as postgresql://user:password@host/name."
        ) from error
    except ImportError as error:
        raise StoreError(
            f"The driver for this database ({error.name}) is not installed. "
            "For PostgreSQL, install Companion with its 'postgres' extra."
        ) from error
    if engine.name == "sqlite":
        _require_writable(_file(engine).parent)
        event.listen(engine, "connect", _make_durable)
    return engine


def _file(engine: Engine) -> Path:
    if engine.url.database in (None, "", ":memory:"):
        raise StoreError("A database in memory would lose every campaign. Name a file instead.")
    return Path(str(engine.url.database))


def _make_durable(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}")
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")


def _require_writable(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        user = f"user id {os.getuid()}" if hasattr(os, "getuid") else getpass.getuser()
        raise StoreError(
            f"Companion runs as {user} and cannot write to its data folder, {folder} "
            f"({error.strerror}). Give that user write access to it, or name another with --data."
        ) from error


@contextmanager
def _lock(engine: Engine, *, needed: bool) -> Iterator[None]:
    if not needed or engine.name != "sqlite":
        yield
        return
    lock = FileLock(f"{_file(engine)}.lock")
    try:
        lock.acquire(timeout=1)
    except Timeout as error:
        raise StoreError(
            f"Another Companion is already serving {_file(engine)}. Stop that one first."
        ) from error
    try:
        yield
    finally:
        lock.release()


@contextmanager
def _reported(engine: Engine) -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        raise StoreError(f"The database at {engine.url} cannot be opened: {error.orig}") from error
