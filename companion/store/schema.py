"""Keeps the database's layout up to date. Each migration's file is named for its revision."""

from sqlalchemy import Engine, inspect, text

from companion.shipped import shipped
from companion.store.engines import is_sqlite
from companion.store.errors import StoreError

VERSION_TABLE = "alembic_version"


def revision_of(engine: Engine) -> str | None:
    """None for an empty database. Read without Alembic, whose import would slow every start."""
    with engine.connect() as connection:
        if not inspect(connection).has_table(VERSION_TABLE):
            return None
        revision: str | None = connection.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}"))
    if revision is not None and revision not in _revisions():
        raise StoreError(
            "This database was written by a newer Companion, and has not been touched. "
            "Update Companion to open it."
        )
    return revision


def is_current(engine: Engine) -> bool:
    return revision_of(engine) == _revisions()[-1]


def migrate(engine: Engine, to: str = "head") -> None:
    """Bring the database up to a revision, in one transaction."""
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(shipped("migrations")).replace("%", "%%"))
    with engine.begin() as connection:
        if is_sqlite(engine):
            connection.exec_driver_sql("BEGIN IMMEDIATE")  # the driver begins none for DDL
        config.attributes["connection"] = connection
        command.upgrade(config, to)


def _revisions() -> list[str]:
    return sorted(file.stem for file in (shipped("migrations") / "versions").glob("[0-9]*.py"))
