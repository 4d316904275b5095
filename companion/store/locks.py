"""Locks between processes: files beside a SQLite database, and PostgreSQL's advisory locks."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout
from sqlalchemy import BigInteger, ColumnElement, Connection, Engine, func, literal, select

from companion.store.engines import file_of, is_sqlite
from companion.store.errors import StoreError


def key(*names: str) -> ColumnElement[int]:
    """The number of an advisory lock."""
    digest = hashlib.sha256(" ".join(("companion", *names)).encode()).digest()
    return literal(int.from_bytes(digest[:8], signed=True), BigInteger)


SERVING = key("serving")
"""Shared by the processes that serve a PostgreSQL database. A migration needs it alone."""


def campaign_key(campaign: str) -> ColumnElement[int]:
    return key("campaign", campaign)


@contextmanager
def setting_up(engine: Engine) -> Iterator[None]:
    """Make processes that start together take turns, so that what is missing is made once."""
    if is_sqlite(engine):
        with FileLock(f"{file_of(engine)}.setup.lock"):
            yield
    else:
        with _holding(engine) as connection:
            connection.execute(select(func.pg_advisory_xact_lock(key("setting up"))))
            yield


@contextmanager
def serving(engine: Engine) -> Iterator[None]:
    """One process serves a SQLite file. Any number may serve PostgreSQL: see `ownership`."""
    if not is_sqlite(engine):
        yield
        return
    try:
        held = FileLock(f"{file_of(engine)}.lock").acquire(timeout=1)
    except Timeout as error:
        raise StoreError(
            f"Another Companion is already serving {file_of(engine)}. Stop that one first."
        ) from error
    with held:
        yield


@contextmanager
def migrating(engine: Engine) -> Iterator[None]:
    """No older release may be at work while the tables change."""
    if is_sqlite(engine):
        with serving(engine):
            yield
    else:
        with _holding(engine) as connection:
            if not connection.scalar(select(func.pg_try_advisory_xact_lock(SERVING))):
                raise StoreError(
                    "This Companion must update the database, which an older one is still "
                    "serving. Stop every older one first."
                )
            yield


def is_unplayed(connection: Connection, campaign: str) -> bool:
    """Keep other processes from a campaign until the transaction ends, unless one has it now."""
    if is_sqlite(connection.engine):
        return True  # the caller holds `serving`
    return bool(connection.scalar(select(func.pg_try_advisory_xact_lock(campaign_key(campaign)))))


@contextmanager
def _holding(engine: Engine) -> Iterator[Connection]:
    """A transaction that only holds locks, for as long as the work beside it takes."""
    with engine.begin() as connection:
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        yield connection
