import os
import time
from itertools import count

import pytest

from companion.store import snapshots
from companion.store.backups import Backups
from companion.store.database import open_database
from companion.store.directory import Directory
from companion.store.errors import StoreError
from tests.store.filled import contents, fill, filled
from tests.table import HOUR


@pytest.fixture
def backups(tmp_path):
    return Backups(tmp_path / "backups")


def hours_pass(backups, hours):
    for file in backups.folder.iterdir():
        os.utime(file, (time.time(), file.stat().st_mtime - hours * HOUR))


def test_a_backup_falls_due_only_when_both_time_has_passed_and_someone_has_played(engine, backups):
    def due():
        return backups.take_if_due(engine, hours=6, kept=9)

    campaign = Directory(engine).create_campaign("Voyage")
    assert not due()
    fill(engine, campaign, [1])
    assert due()
    fill(engine, campaign, [2])
    hours_pass(backups, 5)
    assert not due()
    hours_pass(backups, 2)
    latest = due()
    hours_pass(backups, 1_000)
    assert not due()

    with snapshots.opened(latest, backups.folder) as saved:
        assert contents(saved, campaign) == contents(engine, campaign)


def test_only_the_oldest_automatic_backups_and_old_litter_are_cleared_out(tmp_path, backups):
    with open_database(tmp_path) as engine:
        campaign, numbers, taken = filled(engine), count(4), []
        manual = backups.take(engine, "manual")
        (backups.folder / f"{snapshots.SCRATCH_PREFIX}killed").mkdir()
        for _ in range(5):
            hours_pass(backups, 7)
            fill(engine, campaign, [next(numbers)])
            taken.append(backups.take_if_due(engine, hours=6, kept=2))

    assert set(backups.folder.iterdir()) == {manual, *taken[-2:]}


def test_a_damaged_database_pushes_out_no_good_backup(tmp_path, backups):
    with open_database(tmp_path) as engine:
        campaign = filled(engine, numbers=range(1, 500))
        good = backups.take_if_due(engine, hours=6, kept=1)
        hours_pass(backups, 7)
        fill(engine, campaign, [500])
        with engine.connect() as connection:
            page = connection.exec_driver_sql(
                "SELECT rootpage FROM sqlite_master WHERE name = 'entities'"
            ).scalar()
    with (tmp_path / "companion.sqlite3").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)

    with open_database(tmp_path) as engine, pytest.raises(StoreError, match="malformed"):
        backups.take_if_due(engine, hours=6, kept=1)

    assert list(backups.folder.iterdir()) == [good]


def test_a_backup_dated_by_a_wrong_clock_does_not_set_off_a_run_of_them(tmp_path, backups):
    with open_database(tmp_path) as engine:
        campaign = filled(engine)
        early = backups.take_if_due(engine, hours=6, kept=3)
        early.rename(early.with_name(f"9{early.name[1:]}"))
        hours_pass(backups, -1_000)

        fill(engine, campaign, [4])
        assert backups.take_if_due(engine, hours=6, kept=3)
        fill(engine, campaign, [5])
        assert not backups.take_if_due(engine, hours=6, kept=3)
        hours_pass(backups, 7)
        assert backups.take_if_due(engine, hours=6, kept=3)
        hours_pass(backups, 7)
        assert not backups.take_if_due(engine, hours=6, kept=3)
