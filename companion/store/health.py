"""Asks a database whether it is sound."""

import sqlite3

from sqlalchemy import Engine, text
from sqlalchemy.exc import DBAPIError

from companion.store.engines import file_of, is_sqlite

OLDEST_POSTGRES = 14

_POSTGRES_DAMAGE = ("XX", "22021")
"""How the codes begin for damaged data or indexes, and for bytes that are not text."""


def is_damage(error: DBAPIError) -> bool:
    code = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF
    state = getattr(error.orig, "sqlstate", None) or ""
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or state.startswith(
        _POSTGRES_DAMAGE
    )


def is_blank(engine: Engine) -> bool:
    """Whether a SQLite file is missing or empty. To connect would delete its write-ahead log."""
    return is_sqlite(engine) and not (file_of(engine).exists() and file_of(engine).stat().st_size)


def damage_in(engine: Engine) -> str | None:
    """The first thing wrong with a SQLite file. This reads all of it."""
    try:
        with engine.connect() as connection:
            verdict = str(connection.scalar(text("PRAGMA integrity_check(1)")))
    except DBAPIError as error:
        if not is_damage(error):
            raise
        return str(error.orig)
    return None if verdict == "ok" else verdict.splitlines()[-1]


def risks_in(engine: Engine) -> list[str]:
    """What in a PostgreSQL server's settings could lose or refuse commands."""
    with engine.connect() as connection:

        def setting(name: str) -> str:
            return str(connection.scalar(text(f"SHOW {name}")))

        risks = [
            f"PostgreSQL has {name} off, so a crash can lose saved commands. Turn it on."
            for name in ("fsync", "synchronous_commit")
            if setting(name) == "off"
        ]
        if setting("server_encoding") != "UTF8":
            risks.append("The database cannot hold every name. Create it with ENCODING 'UTF8'.")
        if int(setting("server_version_num")) < OLDEST_POSTGRES * 10_000:
            risks.append(f"Companion needs PostgreSQL {OLDEST_POSTGRES} or later.")
    return risks
