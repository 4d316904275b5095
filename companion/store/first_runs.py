"""Finds what a command gave the first time that its id was sent."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, Engine

from companion.store import bulk
from companion.store.batching import BatchWorker

CommandKey = tuple[str, str, str]
"""A campaign, a sender and their command's id."""

_FIND = """
SELECT campaign, sender, command_id, seq, fingerprint, result FROM (VALUES {rows}) AS asked
JOIN log ON campaign = column1 AND sender = column2 AND command_id = column3
"""


class FirstRun(NamedTuple):
    seq: int
    fingerprint: str
    result: str


class FirstRuns(BatchWorker[CommandKey, FirstRun | None]):
    """Every command that stores nothing asks, so it has a thread that never waits for a commit."""

    def __init__(self, engine: Engine) -> None:
        super().__init__("first-runs", self._find)
        self._engine = engine

    def _find(self, commands: Sequence[CommandKey]) -> list[FirstRun | None]:
        with self._engine.connect() as connection:
            return first_runs(connection, commands)


def first_runs(connection: Connection, commands: Sequence[CommandKey]) -> list[FirstRun | None]:
    found = {row[:3]: FirstRun(*row[3:]) for row in bulk.execute(connection, _FIND, commands)}
    return [found.get(command) for command in commands]
