"""Folds SQLite's write-ahead log into its file, without making a command wait for that.

Left to itself, SQLite does it all within one unlucky commit. It still finishes what is left here.
"""

import logging
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager

from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from companion.store.engines import is_sqlite

logger = logging.getLogger(__name__)

COMMANDS_BETWEEN = 500


class Checkpoints:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="checkpoints")
        self._latest: Future[None] | None = None
        self._since = 0

    def count(self, commands: int) -> None:
        """Hear of a commit."""
        self._since += commands
        due = self._since >= COMMANDS_BETWEEN and is_sqlite(self._engine)
        if due and (self._latest is None or self._latest.done()):
            self._since = 0
            self._latest = self._thread.submit(self._take)

    def close(self) -> None:
        self._thread.shutdown()

    def _take(self) -> None:
        try:
            with self._reading(), self._engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)")
        except SQLAlchemyError as error:  # the log still holds everything
            logger.warning("The database could not be tidied: %s", error.__cause__)

    @contextmanager
    def _reading(self) -> Iterator[None]:
        """Before SQLite 3.51.3, a commit that restarts the log just as a checkpoint begins can
        corrupt the file (its "WAL-reset bug"). An open read holds back one or the other.
        """
        with self._engine.connect() as connection:
            connection.exec_driver_sql("BEGIN")
            connection.exec_driver_sql("SELECT 1 FROM sqlite_master LIMIT 1").all()
            yield
