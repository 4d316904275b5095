import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from companion.store.database import open_database
from companion.store.errors import StoreError
from companion.store.tables import metadata


def test_the_migrations_build_exactly_the_tables(engine):
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_sqlite_syncs_every_commit_to_a_write_ahead_log(tmp_path):
    with open_database(tmp_path) as engine, engine.connect() as connection:
        assert connection.scalar(text("PRAGMA journal_mode")) == "wal"
        assert connection.scalar(text("PRAGMA synchronous")) == 2  # FULL


def test_a_database_from_a_newer_release_is_refused(engine, tmp_path, database_url):
    with engine.begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999_future'"))

    with pytest.raises(StoreError, match="newer Companion"), open_database(tmp_path, database_url):
        pass
