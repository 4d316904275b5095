"""The one writer. Commands that arrive while the disk is busy share the next commit."""

import asyncio
import logging
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import Engine
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from companion.store.commit import Commit, is_repeat, write
from companion.store.errors import FateUnknown, NotCommitted, Repeated

logger = logging.getLogger(__name__)

Verdict = Exception | None

_NOTHING_WRITTEN = ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_BUSY")


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="writer")
        self._waiting: list[tuple[Commit, asyncio.Future[Verdict]]] = []
        self._draining: asyncio.Task[None] | None = None

    async def commit(self, commit: Commit) -> None:
        """Return once `commit` is on disk. A campaign may have only one waiting at a time.

        Raises Repeated, NotCommitted or FateUnknown.
        """
        verdict: asyncio.Future[Verdict] = asyncio.get_running_loop().create_future()
        self._waiting.append((commit, verdict))
        if self._draining is None:
            self._draining = asyncio.create_task(self._drain())
        if failure := await verdict:
            raise failure

    async def close(self) -> None:
        if self._draining:
            await self._draining
        self._thread.shutdown()

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            waiting, self._waiting = self._waiting, []
            batch = [commit for commit, _ in waiting]
            verdicts = await loop.run_in_executor(self._thread, self._settle, batch)
            for (_, future), verdict in zip(waiting, verdicts, strict=True):
                if not future.cancelled():
                    future.set_result(verdict)
        self._draining = None

    def _settle(self, batch: Sequence[Commit]) -> list[Verdict]:
        """Write a batch. If it fails, halve it until each failure is one campaign's alone."""
        try:
            self._transact(batch)
        except FateUnknown as unknown:
            logger.error("A commit may or may not have reached the database: %s", unknown)
            return [FateUnknown() for _ in batch]
        except Exception as error:
            if len(batch) == 1:
                return [self._diagnose(batch[0], error)]
            middle = len(batch) // 2
            return self._settle(batch[:middle]) + self._settle(batch[middle:])
        return [None] * len(batch)

    def _transact(self, batch: Sequence[Commit]) -> None:
        with self._engine.connect() as connection:
            write(connection, batch)
            try:
                connection.commit()
            except Exception as error:
                cause = error.__cause__ or error
                if getattr(cause, "sqlite_errorname", None) in _NOTHING_WRITTEN:
                    raise
                raise FateUnknown(cause) from error

    def _diagnose(self, commit: Commit, error: Exception) -> Exception:
        if isinstance(error, IntegrityError):
            try:
                with self._engine.connect() as connection:
                    # If the id is new then the seq was taken: someone else writes this campaign.
                    return Repeated() if is_repeat(connection, commit) else FateUnknown()
            except SQLAlchemyError as later:
                error = later
        logger.error("A command could not be saved: %s", error.__cause__ or error)
        return NotCommitted()
