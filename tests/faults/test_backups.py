"""Backups hold the last game, and damage costs no more than it must, on both kinds of database."""

import asyncio
import json
import signal
import subprocess
import sys

import pytest

from companion.client import Refused, connect
from companion.store import scratch, snapshots, tables
from companion.store.backups import Backups
from companion.store.database import open_database
from companion.store.directory import Directory
from companion.store.positions import positions_in
from companion.store.postings import BLOCK
from companion.store.rebuilding import rebuild_indexes
from companion.store.restoring import bring_in
from tests.counting import counting_tables
from tests.faults.damage import Disk
from tests.hosting.conftest import CommandLine
from tests.length import LONG
from tests.process import ServiceProcess
from tests.store.filled import contents, filled
from tests.waiting import eventually

EVENING = 301 if LONG else 61

KILLED_WHILE_COPYING = """
import os, signal
from companion.cli import app
from companion.store import restoring
restoring.copy_rows = lambda *_: os.kill(os.getpid(), signal.SIGKILL)
app.main()
"""


class Hosting:
    """A service with two campaigns, its command line and its disk."""

    def __init__(self, data, url, cluster):
        self.url = url
        self.service = ServiceProcess(data, COMPANION_DATABASE_URL=url, COMPANION_RATE_LIMIT=0)
        self.a, self.b = counting_tables(2, data, url)
        self.backups = Backups(data / "backups")
        self.disk = Disk(data, url, cluster)

    def run(self, *args):
        return CommandLine(self.service.data).run(*args, "--database-url", self.url or "")

    def play(self, table, commands=1):
        async def play():
            async with table.connected(self.service.url) as gm:
                for _ in range(commands):
                    await table.count(gm)

        asyncio.run(play())

    def play_an_evening(self):
        with self.service:
            self.play(self.a, EVENING)
            self.play(self.b, EVENING)

    def failure_shown_to(self, table, *, wait=False):
        async def look():
            async with connect(self.service.url, table.campaign, table.token) as gm:
                if wait:
                    await eventually(lambda: "backup_failure" in gm.state["campaign"])
                return gm.state["campaign"].get("backup_failure")

        return asyncio.run(look())

    def findings(self, level):
        found = json.loads(self.run("doctor", "--json", "--port", self.service.port).stdout)
        return "\n".join(each["words"] for each in found if each["level"] == level)

    def newest(self):
        """How many commands of each campaign are really in the newest backup."""
        with snapshots.opened(self.backups.files()[-1], self.service.data) as saved:
            held = positions_in(saved)
        return [held[t.campaign].seq if t.campaign in held else None for t in (self.a, self.b)]


@pytest.fixture(params=["sqlite", "postgresql"] if LONG else ["sqlite"])
def hosting(tmp_path, request):
    cluster = request.getfixturevalue("cluster") if request.param == "postgresql" else None
    return Hosting(tmp_path / "data", cluster and cluster.new_database(), cluster)


def test_a_clean_stop_and_a_start_after_a_kill_both_save_all_play(hosting):
    hosting.play_an_evening()
    assert hosting.newest() == [EVENING, EVENING]
    assert "No backup holds" not in hosting.findings("warning")

    hosting.service.start()
    hosting.play(hosting.a, 5)
    hosting.service.kill()
    assert "the last 5 commands of Voyage 0" in hosting.findings("warning")

    with hosting.service:
        asyncio.run(eventually(lambda: len(hosting.backups.files()) > 1))
        assert hosting.newest() == [EVENING + 5, EVENING]


@pytest.mark.parametrize("how", ["emptied", "deleted"] if LONG else ["emptied"])
def test_a_lost_database_is_not_taken_for_a_new_one(hosting, how):
    hosting.play_an_evening()
    hosting.disk.lose_everything(how)
    remedy = f"companion restore {hosting.backups.files()[-1]}"

    for command in (["serve", "--port", hosting.service.port], ["campaign", "create", "Other"]):
        refused = hosting.run(*command)
        assert (refused.exit_code, remedy in refused.stderr) == (1, True)
    assert remedy in hosting.findings("problem")

    assert hosting.run(*remedy.split()[1:], "--yes").exit_code == 0
    assert "Every campaign opens, with its whole history (2)" in hosting.findings("ok")


def test_a_changed_byte_shuts_a_campaign_only_if_it_is_in_the_state(hosting):
    a, b, log, entities = hosting.a, hosting.b, tables.log.c, tables.entities.c
    hosting.play_an_evening()
    hosting.disk.change_a_byte(log.outcome, log.campaign == a.campaign, log.seq == EVENING)
    hosting.disk.change_a_byte(
        entities.body, entities.campaign == b.campaign, entities.kind == "clock"
    )

    assert f"cannot be read: 1, at {EVENING}" in hosting.findings("warning")
    assert "Voyage 1 cannot be read (clock" in hosting.findings("problem")
    assert "Left out, because of damage: Voyage 1" in hosting.run("backup").stderr
    assert hosting.newest() == [EVENING, None]
    with hosting.service:
        hosting.play(a)
        with pytest.raises(Refused, match="Voyage 1 cannot be read"):
            hosting.play(b)


def test_a_zeroed_page_stops_only_its_own_campaigns_backups(hosting):
    a, b = hosting.a, hosting.b
    hosting.play_an_evening()
    sound = hosting.backups.files()[-1]
    with hosting.service:  # enough that signing in no longer reads the page
        hosting.play(b, BLOCK - EVENING)
    hosting.disk.zero_the_page_of(b.campaign, EVENING + 100)
    assert f"restore --campaign {b.campaign}" in hosting.findings("problem")

    hosting.service.start(COMPANION_BACKUP_HOURS=0.0001)
    try:
        hosting.play(a)
        assert hosting.failure_shown_to(b, wait=True)["reason"]["key"] == "backups.damaged"
        assert hosting.failure_shown_to(a) is None
    finally:
        hosting.service.stop()
    assert hosting.newest() == [EVENING + 1, None]

    restored = hosting.run("restore", sound, "--campaign", b.campaign, "--yes")
    assert restored.exit_code == 0, restored.stderr
    assert "Every campaign opens, with its whole history (2)" in hosting.findings("ok")
    with hosting.service:
        hosting.play(a)  # with the same token, and from the same count


def test_a_killed_import_changes_nothing_and_is_cleared_away(hosting, tmp_path):
    elsewhere, file = CommandLine(tmp_path / "elsewhere"), tmp_path / "siege.sqlite3.gz"
    elsewhere("campaign", "create", "Siege")
    elsewhere("campaign", "export", file)
    data = hosting.service.data
    command = ["campaign", "import", file, "--data", data, "--database-url", hosting.url or ""]

    killed = subprocess.run([sys.executable, "-c", KILLED_WHILE_COPYING, *command], check=False)

    assert killed.returncode == -signal.SIGKILL
    assert list(data.glob(f"{scratch.PREFIX}*"))
    assert "Siege" not in hosting.run("campaign", "list").stdout
    assert not list(data.glob(f"{scratch.PREFIX}*"))


def test_an_index_that_leads_to_another_campaigns_rows_harms_neither(tmp_path, cluster):
    url, file = cluster.new_database(), tmp_path / "siege.sqlite3.gz"
    cluster.execute(f"ALTER DATABASE {url.rpartition('/')[2]} SET enable_seqscan = off")
    with open_database(tmp_path, url) as engine:
        siege = filled(engine, "Siege", range(1, 200))
        sound = contents(engine, siege)["log"]
        snapshots.save(engine, file, siege)
    Disk(tmp_path, url, cluster).zero_the_page_of(siege, 100)

    with open_database(tmp_path, url) as engine:
        voyage = filled(engine, "Voyage", range(1, 200))
        played = contents(engine, voyage)
        assert voyage in snapshots.save(engine, tmp_path / "everything").contents
        with snapshots.opened(file, tmp_path) as saved:
            rebuild_indexes(engine)
            bring_in(saved, engine, Directory(saved).campaigns())

        assert (contents(engine, voyage), contents(engine, siege)["log"]) == (played, sound)
