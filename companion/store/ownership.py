"""Which process owns a campaign, when several share a PostgreSQL database.

A process holds an advisory lock for each campaign that it has in memory, all on one connection, so
they end with it. The proxy decides where a campaign belongs: a process that is sent a socket for
another's campaign asks for it, and the other lets go.
"""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar, cast

from sqlalchemy import Connection, Engine, func, select
from sqlalchemy.exc import SQLAlchemyError

from companion.store import locks, schema
from companion.store.engines import SILENT_SECONDS, is_sqlite
from companion.store.errors import OwnedElsewhere

logger = logging.getLogger(__name__)

T = TypeVar("T")

PATIENCE_SECONDS = 4
_ASK_EVERY_SECONDS = 0.1
_CHANNEL = "companion_wanted"


class Ownership:
    """The one process that serves a SQLite file owns all that is in it."""

    async def take(self, campaign: str) -> None:
        """Become the campaign's owner, or raise OwnedElsewhere."""

    def release(self, campaign: str) -> None:
        """Give up a campaign, if we have it."""

    async def forfeited(self) -> set[str]:
        """The campaigns that we must stop serving. Ask often: it also shows that we are alive."""
        return set()

    async def close(self) -> None:
        """Give up every campaign."""


def ownership_in(engine: Engine) -> Ownership:
    return Ownership() if is_sqlite(engine) else _SharedOwnership(engine)


class _SharedOwnership(Ownership):
    """One thread does all the work, so a release is never overtaken by the next take."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="ownership")
        self._connection: Connection | None = None
        self._held: set[str] = set()
        self._wanted: set[str] = set()
        self._lost: set[str] = set()

    async def take(self, campaign: str) -> None:
        for _ in range(round(PATIENCE_SECONDS / _ASK_EVERY_SECONDS)):
            if await self._run(self._try, campaign):
                return
            await asyncio.sleep(_ASK_EVERY_SECONDS)
        raise OwnedElsewhere

    def release(self, campaign: str) -> None:
        self._thread.submit(self._release, campaign)

    async def forfeited(self) -> set[str]:
        return await self._run(self._forfeited)

    async def close(self) -> None:
        await self._run(self._disconnect)
        self._thread.shutdown()

    def _run(self, work: Callable[..., T], *args: str) -> asyncio.Future[T]:
        return asyncio.wrap_future(self._thread.submit(work, *args))

    def _try(self, campaign: str) -> bool:
        if campaign in self._held or self._ask(
            func.pg_try_advisory_lock(locks.campaign_key(campaign))
        ):
            self._held.add(campaign)
            self._wanted.discard(campaign)
            self._lost.discard(campaign)
            return True
        self._ask(func.pg_notify(_CHANNEL, campaign))
        return False

    def _release(self, campaign: str) -> None:
        if campaign in self._held:
            self._held.remove(campaign)
            self._ask(func.pg_advisory_unlock(locks.campaign_key(campaign)))

    def _forfeited(self) -> set[str]:
        if self._connection:
            with suppress(SQLAlchemyError):
                self._ask(1)  # which also delivers what other processes have asked for
        wanted, lost = self._wanted & self._held, self._lost
        self._wanted, self._lost = set(), set()
        for campaign in wanted:
            logger.info("Handing campaign %s over to another process", campaign)
        return wanted | lost

    def _ask(self, value: Any) -> object:
        try:
            return (self._connection or self._connect()).scalar(select(value))
        except Exception as error:
            if self._held:
                logger.error("The database connection was lost: %s", error.__cause__ or error)
            self._disconnect()
            raise

    def _connect(self) -> Connection:
        connection = self._engine.connect().execution_options(isolation_level="AUTOCOMMIT")
        self._connection = connection
        connection.execute(select(func.pg_advisory_lock_shared(locks.SERVING)))
        schema.revision_of(self._engine)  # a newer release may have migrated since we started
        connection.exec_driver_sql(f"SET idle_session_timeout = '{SILENT_SECONDS}s'")
        connection.exec_driver_sql(f"LISTEN {_CHANNEL}")
        driver = cast(Any, connection.connection.driver_connection)
        driver.add_notify_handler(lambda notice: self._wanted.add(notice.payload))
        return connection

    def _disconnect(self) -> None:
        self._lost |= self._held
        self._held = set()
        if connection := self._connection:
            self._connection = None
            connection.invalidate()  # back in the pool, it would keep its locks
            connection.close()
