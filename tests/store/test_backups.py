import os
import shutil
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path

import pytest

from companion.campaign.engine.formats.english import in_english
from companion.campaign.hosting.backups import failure_in
from companion.store import scratch, snapshots
from companion.store.backup_schedule import QUIET_SECONDS, RETRY_SECONDS, BackupSchedule
from companion.store.backups import Backups
from companion.store.database import open_database
from companion.store.directory import Directory
from companion.store.errors import StoreError
from companion.store.thinning import moments_to_keep
from tests.store.filled import contents, fill, filled
from tests.table import HOUR


@pytest.fixture
def backups(tmp_path):
    return Backups(tmp_path / "backups")


class Service:
    """A schedule of backups, whose time passes only when a test says."""

    def __init__(self, engine, backups, kept=9, **more):
        self.engine, self.backups, self.time, self.numbers = engine, backups, 0, count(1)
        self.campaign = Directory(engine).create_campaign("Voyage")
        self.schedule = BackupSchedule(
            engine, backups, hours=6, kept=kept, stopwatch=lambda: self.time, **more
        )

    def play(self):
        fill(self.engine, self.campaign, [next(self.numbers)])

    def after(self, seconds, **how):
        """How many commands each backup holds."""
        self.time += seconds
        self.schedule.look(**how)
        backdate(self.backups)
        held = (each.contents.get(self.campaign) for each in self.backups.listed())
        return [each.seq for each in held if each]

    def play_and_stop(self):
        self.play()
        return self.after(0, at_once=True)


def backdate(backups):
    """Spare the next backup its wait for a second of its own."""
    for file in backups.files():
        file.rename(file.with_name(f"{int(file.name[:4]) - 1}{file.name[4:]}"))


def test_a_table_is_saved_once_it_goes_quiet_and_not_again(engine, backups):
    service = Service(engine, backups)
    assert service.after(HOUR, at_once=True) == []
    service.play()
    assert service.after(30) == []
    service.play()
    assert service.after(QUIET_SECONDS) == []
    assert service.after(QUIET_SECONDS) == [2]
    assert service.after(1_000 * HOUR, at_once=True) == [2]

    with snapshots.opened(backups.files()[0], backups.folder) as saved:
        assert contents(saved, service.campaign) == contents(engine, service.campaign)


def test_a_backup_that_was_cut_short_does_not_count_and_is_taken_again(engine, backups):
    service = Service(engine, backups)
    assert service.play_and_stop() == [1]
    [file] = backups.files()
    file.write_bytes(file.read_bytes()[:-1])

    assert service.schedule.newest_of(service.campaign) is None
    assert service.after(0, at_once=True) == [1, 1]


def test_a_table_that_never_goes_quiet_is_saved_every_six_hours(tmp_path, backups):
    with open_database(tmp_path) as engine:
        service = Service(engine, backups)
        for _ in range(14):
            service.play()
            held = service.after(HOUR)

    assert held == [7, 14]


def test_a_failure_is_known_until_a_later_try_works(tmp_path, backups):
    with open_database(tmp_path) as engine:
        service = Service(engine, backups)
        backups.folder.write_text("A file is in the way.")
        assert service.play_and_stop() == []
        assert "cannot write" in service.schedule.failure_of(service.campaign).cause
        assert service.schedule.newest_of(service.campaign) is None

        backups.folder.unlink()
        assert service.after(RETRY_SECONDS) == [1]
        assert service.schedule.failure_of(service.campaign) is None


def test_a_busy_evening_pushes_out_neither_last_week_nor_last_season():
    first, kept = datetime(2026, 1, 2, 19, tzinfo=UTC), set()
    for week in range(30):
        for minutes in range(0, 240, 6):
            now = first + timedelta(weeks=week, minutes=minutes)
            kept = moments_to_keep({*kept, now}, 20)

    assert len(kept) == 20
    assert {now - timedelta(minutes=6 * n) for n in range(4)} <= kept
    assert {now - timedelta(weeks=n) for n in range(1, 6)} <= kept
    assert min(kept) < now - timedelta(weeks=16)


def test_only_automatic_backups_are_thinned_out(tmp_path, backups):
    with open_database(tmp_path) as engine:
        service = Service(engine, backups, kept=2)
        service.play()
        backups.take(engine, "manual")
        backdate(backups)
        for _ in range(4):
            held = service.play_and_stop()

    assert held == [1, 4, 5]


def test_a_backup_dated_by_a_wrong_clock_does_not_push_out_the_real_newest(tmp_path, backups):
    with open_database(tmp_path) as engine:
        service = Service(engine, backups, kept=1)
        service.play_and_stop()
        [early] = backups.files()
        early.rename(early.with_name(f"9{early.name[1:]}"))
        service.play_and_stop()

        assert service.play_and_stop() == [3, 1]


def test_the_last_backups_of_a_campaign_that_is_left_out_are_kept(tmp_path, backups):
    faults = {}
    with open_database(tmp_path) as engine:
        service = Service(engine, backups, kept=1, inspect=lambda _, each: faults.get(each))
        siege = filled(engine, "Siege")
        service.play_and_stop()
        faults[siege] = "It does not open."
        service.play_and_stop()

        assert service.play_and_stop() == [1, 3]
        assert [siege in each.contents for each in backups.listed()] == [True, False]
        assert service.schedule.failure_of(siege) == (True, "It does not open.")
        assert service.schedule.failure_of(service.campaign) is None


def test_services_that_share_a_folder_thin_out_only_their_own(tmp_path, backups, database_url):
    with (
        open_database(tmp_path / "one", backups=backups.folder) as first,
        open_database(tmp_path / "two", database_url, backups=backups.folder) as second,
    ):
        one, two = Service(first, backups, kept=1), Service(second, backups, kept=1)
        for _ in range(3):
            held = one.play_and_stop(), two.play_and_stop()

    assert held == ([3], [3])
    assert len(backups.files()) == 2


def test_so_do_two_that_have_the_same_path_in_their_own_containers(tmp_path, backups):
    data, services = tmp_path / "data", []
    for _ in range(2):
        with open_database(data, backups=backups.folder, afresh=True) as engine:
            services.append(Service(engine, backups, kept=1))
            services[-1].play_and_stop()
        shutil.rmtree(data)

    assert [each.contents.keys() for each in backups.listed()] == [{s.campaign} for s in services]


def test_a_new_service_may_join_a_folder_but_a_moved_one_is_not_new(tmp_path):
    shared = Backups(tmp_path / "one/backups")
    with open_database(tmp_path / "one") as engine:
        Service(engine, shared).play_and_stop()
    with open_database(tmp_path / "two", backups=shared.folder) as engine:
        assert Directory(engine).campaigns() == []

    moved = (tmp_path / "one").rename(tmp_path / "moved")
    (moved / "companion.sqlite3").unlink()
    with pytest.raises(StoreError, match="companion restore"), open_database(moved):
        pass


def test_abandoned_work_is_cleared_out_and_work_in_hand_is_not(tmp_path):
    (old := tmp_path / f"{scratch.PREFIX}from-0.1.0").mkdir()
    os.utime(old, (0, 0))
    with scratch.scratch_in(tmp_path) as in_hand:
        shutil.copytree(in_hand, tmp_path / f"{scratch.PREFIX}killed")
        with open_database(tmp_path):
            assert list(tmp_path.glob(f"{scratch.PREFIX}*")) == [in_hand]


def test_an_old_backup_that_cannot_be_deleted_is_no_failure(tmp_path, backups, monkeypatch):
    def held_open(file, missing_ok=False):
        raise PermissionError(13, "Another program is using it", str(file))

    with open_database(tmp_path) as engine:
        service = Service(engine, backups, kept=1)
        service.play_and_stop()
        monkeypatch.setattr(Path, "unlink", held_open)

        assert service.play_and_stop() == [1, 2]
        assert service.schedule.failure_of(service.campaign) is None


def test_a_fault_of_the_database_is_not_told_in_its_own_words(tmp_path, backups):
    with open_database(tmp_path) as engine:
        service = Service(engine, backups)
        with engine.begin() as connection:
            connection.exec_driver_sql("ALTER TABLE log RENAME TO elsewhere")
        service.after(0, at_once=True)

        told = in_english(failure_in(service.schedule, service.campaign).reason)
        assert told.endswith("in a few minutes. The service’s log has the details.")
