"""Keeps the database's layout up to date. Each migration's file is named for its revision."""

from sqlalchemy import Engine, inspect, text

from companion.shipped import shipped
from companion.store.errors import StoreError


def is_current(engine: Engine) -> bool:
    """Compare revisions without Alembic, whose import would slow every start."""
    known = sorted(file.stem for file in (shipped("migrations") / "versions").glob("[0-9]*.py"))
    with engine.connect() as connection:
        if not inspect(connection).has_table("alembic_version"):
            return False
        revision = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision is not None and revision not in known:
        raise StoreError(
            "This database was written by a newer Companion, and has not been touched. "
            "Update Companion to open it."
        )
    return bool(revision == known[-1])


def migrate(engine: Engine) -> None:
    """Bring the database to the newest revision, in one transaction."""
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(shipped("migrations")).replace("%", "%%"))
    with engine.begin() as connection:
        if engine.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")  # the driver begins none for DDL
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
