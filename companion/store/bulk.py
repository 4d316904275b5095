"""Statements that take many rows at once, in SQL that SQLite and PostgreSQL spell alike.

With a statement for each row, a thread would wait for the GIL at every one. SQLAlchemy can join
rows itself, but holds the GIL for longer while it does than the database takes to write them.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain
from typing import Any

from sqlalchemy import Connection

_AT_A_TIME = 32
"""The driver keeps each length of statement, with the last values that it was given."""

_MARKS = {"qmark": "?", "pyformat": "%s"}


def insert_into(table: str, columns: Iterable[str]) -> str:
    return f"INSERT INTO {table} ({', '.join(columns)}) VALUES {{rows}}"


def execute(connection: Connection, sql: str, rows: Sequence[Sequence[object]]) -> list[Any]:
    """Run `sql` with the rows in place of `{rows}`, and return any rows that it gives."""
    found: list[Any] = []
    for start in range(0, len(rows), _AT_A_TIME):
        some = rows[start : start + _AT_A_TIME]
        statement = _for_rows(sql, len(some), len(some[0]), connection.dialect.paramstyle)
        result = connection.exec_driver_sql(statement, tuple(chain.from_iterable(some)))
        if result.returns_rows:
            found += result.all()
    return found


@cache
def _for_rows(sql: str, rows: int, columns: int, style: str) -> str:
    row = f"({', '.join([_MARKS[style]] * columns)})"
    return sql.format(rows=", ".join([row] * rows))
