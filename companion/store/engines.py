"""Connects to SQLite or PostgreSQL, set up so that a commit lasts and a dead peer is noticed."""

import getpass
import os
import sqlite3
import tempfile
from functools import partial
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError

from companion.store.errors import StoreError

FILE_NAME = "companion.sqlite3"
BUSY_SECONDS = 10
SILENT_SECONDS = 15
"""How long PostgreSQL and the service each wait for the other before giving it up for dead."""

_PAGES_BETWEEN_CHECKPOINTS = 8_000
"""A checkpoint holds up the commit that sets it off. SQLite's 1,000 makes that one in a hundred."""

_POSTGRES_DEFAULTS = {
    "application_name": "companion",
    "client_encoding": "utf8",
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "5",
    "tcp_user_timeout": str(SILENT_SECONDS * 1000),
}


def engine_for(data: Path, url: str | None = None) -> Engine:
    """The database at `url`, or else the data folder's own. Nothing is opened yet."""
    try:
        engine = create_engine(_address(data, url), hide_parameters=True)
    except (ArgumentError, ValueError) as error:
        raise StoreError(
            "The database address is not valid. Write it as postgresql://user:password@host/name."
        ) from error
    except ImportError as error:
        raise StoreError(
            f"The driver for this database ({error.name}) is not installed. "
            "For PostgreSQL, install Companion with its 'postgres' extra."
        ) from error
    event.listen(engine, "connect", _make_durable if is_sqlite(engine) else _limit_silence)
    if is_sqlite(engine):
        event.listen(engine, "connect", read_any_text)
    return engine


def read_any_text(connection: sqlite3.Connection, _record: object) -> None:
    """One damaged byte must spoil only its own value, and not every query that meets it."""
    connection.text_factory = partial(str, encoding="utf-8", errors="replace")


def is_sqlite(engine: Engine) -> bool:
    return engine.name == "sqlite"


def file_of(engine: Engine) -> Path:
    if engine.url.database in (None, "", ":memory:"):
        raise StoreError("A database in memory would lose every campaign. Name a file instead.")
    return Path(str(engine.url.database))


def place_of(engine: Engine) -> str:
    """Where the database is, without its password."""
    if is_sqlite(engine):
        return str(file_of(engine))
    return engine.url.set(drivername="postgresql", query={}).render_as_string()


def require_writable(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        user = f"user id {os.getuid()}" if hasattr(os, "getuid") else getpass.getuser()
        raise StoreError(
            f"Companion runs as {user} and cannot write to the folder {folder} "
            f"({error.strerror}). Give that user write access to it, or name another."
        ) from error


def take_checkpoints(connection: Connection) -> None:
    """Have this connection, the writer's, fold SQLite's write-ahead log into its file.

    No other does. Before SQLite 3.51.3, a checkpoint on one connection that meets a commit on
    another can corrupt the file.
    """
    if is_sqlite(connection.engine):
        connection.exec_driver_sql(f"PRAGMA wal_autocheckpoint = {_PAGES_BETWEEN_CHECKPOINTS}")


def _address(data: Path, url: str | None) -> URL:
    if not url:
        return URL.create("sqlite", database=str(data / FILE_NAME))
    address = make_url(url)
    if address.get_backend_name() in ("postgres", "postgresql"):
        return address.set(
            drivername="postgresql+psycopg", query={**_POSTGRES_DEFAULTS, **address.query}
        )
    if address.drivername != "sqlite":
        raise ValueError(address.drivername)
    return address


def _make_durable(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}")
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA wal_autocheckpoint = 0")


def _limit_silence(connection: DBAPIConnection, _record: object) -> None:
    """A process that froze halfway through a commit must not hold up a campaign's next owner."""
    connection.cursor().execute(f"SET idle_in_transaction_session_timeout = '{SILENT_SECONDS}s'")
    connection.commit()
