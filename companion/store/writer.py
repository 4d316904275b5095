"""The one writer. Commands that arrive while the disk is busy share the next commit."""

import logging
from collections.abc import Awaitable, Sequence

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError

from companion.store.batching import BatchWorker
from companion.store.commit import Commit, LogRow, write
from companion.store.engines import take_checkpoints
from companion.store.errors import FateUnknown, NotCommitted, Repeated
from companion.store.first_runs import first_runs

logger = logging.getLogger(__name__)

Verdict = Exception | None

_NOTHING_WRITTEN = ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_BUSY")


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._worker: BatchWorker[Commit, None] = BatchWorker("writer", self._settle)
        self._connection: Connection | None = None
        """Its own, since SQLite forgets the pages that it holds when another connection writes."""

    def commit(self, commit: Commit) -> Awaitable[None]:
        """Done once `commit` is on disk. A campaign may have only one waiting at a time.

        Raises Repeated, NotCommitted or FateUnknown.
        """
        return self._worker.submit(commit)

    async def close(self) -> None:
        await self._worker.close()
        self._hang_up()

    def _settle(self, batch: Sequence[Commit]) -> list[Verdict]:
        """Write a batch. If it fails, halve it until each failure is one campaign's alone."""
        try:
            self._transact(batch)
        except FateUnknown as unknown:
            logger.error("A commit may or may not have reached the database: %s", unknown)
            return [FateUnknown() for _ in batch]
        except Exception as error:
            if len(batch) == 1:
                return [self._diagnose(batch[0].entry, error)]
            middle = len(batch) // 2
            return self._settle(batch[:middle]) + self._settle(batch[middle:])
        return [None] * len(batch)

    def _transact(self, batch: Sequence[Commit]) -> None:
        try:
            _commit(self._written(batch))
        except Exception:
            self._hang_up()
            raise

    def _written(self, batch: Sequence[Commit]) -> Connection:
        """The connection, with the batch written on it and not yet committed."""
        if kept := self._connection:
            try:
                write(kept, batch)
                return kept
            except DBAPIError as error:
                if not error.connection_invalidated:
                    raise
                self._hang_up()  # the database has been restarted since the last commit
        self._connection = self._engine.connect()
        take_checkpoints(self._connection)
        write(self._connection, batch)
        return self._connection

    def _hang_up(self) -> None:
        if connection := self._connection:
            self._connection = None
            connection.invalidate()  # back in the pool, it would go on taking checkpoints
            connection.close()

    def _diagnose(self, entry: LogRow, error: Exception) -> Exception:
        if isinstance(error, IntegrityError):
            try:
                with self._engine.connect() as connection:
                    [first] = first_runs(
                        connection, [(entry.campaign, entry.sender, entry.command_id)]
                    )
                # If the id is new then the seq was taken: someone else writes this campaign.
                return Repeated() if first else FateUnknown()
            except SQLAlchemyError as later:
                error = later
        logger.error("A command could not be saved: %s", error.__cause__ or error)
        return NotCommitted()


def _commit(connection: Connection) -> None:
    try:
        connection.commit()
    except Exception as error:
        cause = error.__cause__ or error
        if getattr(cause, "sqlite_errorname", None) in _NOTHING_WRITTEN:
            raise
        raise FateUnknown(cause) from error
