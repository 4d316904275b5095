"""A later release, made by adding a migration to a copy of ours, opens today's database."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import inspect

from companion.shipped import shipped
from companion.store import schema, snapshots
from companion.store.backups import Backups
from companion.store.database import open_database
from companion.store.errors import StoreError
from companion.store.ownership import ownership_in
from tests.store.filled import contents, filled

MIGRATION = """
from alembic import op
revision, down_revision = "9000_later", "{today}"
def upgrade():
    op.execute("CREATE TABLE portraits (campaign TEXT)")
    {and_then}
"""


@pytest.fixture
def release(tmp_path, monkeypatch):
    def release(and_then="pass"):
        folder = shutil.copytree(shipped("migrations"), tmp_path / "migrations")
        today = max(folder.glob("versions/[0-9]*.py")).stem
        script = MIGRATION.format(today=today, and_then=and_then)
        (folder / "versions/9000_later.py").write_text(script)
        monkeypatch.setattr(schema, "shipped", lambda _name: folder)

    return release


@pytest.fixture
def reopen(tmp_path, database_url):
    def reopen(_=None):
        with open_database(tmp_path, database_url) as engine:
            return schema.revision_of(engine)

    return reopen


def test_those_who_start_together_back_up_once_and_migrate_once(engine, release, reopen, tmp_path):
    campaign = filled(engine)
    release()

    with ThreadPoolExecutor(4) as together:
        assert list(together.map(reopen, range(4))) == ["9000_later"] * 4

    [backup] = Backups(tmp_path / "backups").files()
    assert "before-update" in backup.name
    with snapshots.opened(backup, tmp_path) as saved:
        assert contents(saved, campaign) == contents(engine, campaign)
        assert inspect(saved).has_table("portraits")


def test_a_migration_that_fails_leaves_the_database_as_it_was(engine, release, reopen):
    today = reopen()
    release(and_then="op.execute('SELECT * FROM nowhere')")

    with pytest.raises(StoreError, match="nowhere"):
        reopen()

    assert schema.revision_of(engine) == today
    assert not inspect(engine).has_table("portraits")


def test_without_a_backup_there_is_no_migration(engine, release, reopen, tmp_path):
    (tmp_path / "backups").write_text("A file is in the way.")
    release()

    with pytest.raises(StoreError, match="cannot write"):
        reopen()

    assert not schema.is_current(engine)


async def test_nothing_is_migrated_under_an_older_service(tmp_path, database_url, release, reopen):
    with open_database(tmp_path, database_url, serving=True) as engine:
        older = ownership_in(engine)
        await older.take("voyage")
        release()

        with pytest.raises(StoreError, match=r"serving.+ Stop"):
            reopen()
        await older.close()
