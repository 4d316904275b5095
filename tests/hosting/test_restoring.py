"""Backups from the GM's side."""

import asyncio
import json
from pathlib import Path
from urllib.request import Request, urlopen

import pytest
from sqlalchemy import insert

from companion.client import Refused, connect
from companion.store import snapshots, tables
from companion.store.backups import Backups
from companion.store.database import open_database
from tests.process import ServiceProcess
from tests.waiting import eventually


def call(service, keys, name, **args):
    async def call():
        async with connect(service.url, keys["campaign"], keys["token"]) as gm:
            return await gm.call(name, **args)

    return asyncio.run(call())


def pair_again(service, companion):
    code = companion("pair", "--campaign", "Voyage")["code"]
    with urlopen(Request(f"{service.url}/pair", json.dumps({"code": code}).encode())) as answer:
        return json.load(answer)


def test_an_automatic_backup_brings_back_a_ruined_database_and_foundry_is_told(companion):
    keys = companion("campaign", "create", "Voyage")
    with ServiceProcess(companion.data, COMPANION_BACKUP_HOURS=0.0001) as service:
        world = {"id": "world", "time": 600}
        epoch = call(service, keys, "lease.acquire", holder="tab", world=world)["epoch"]
        [backup] = asyncio.run(eventually(Backups(companion.data / "backups").files))
        assert "already serving" in companion.refusal("restore", backup, "--yes")
    (companion.data / "companion.sqlite3").write_bytes(b"Ruined " * 1_000)

    assert "companion restore" in companion.refusal("campaign", "list")
    assert "add --yes" in companion.refusal("restore", backup.name)
    assert companion("restore", backup.name, "--yes") == [
        {"campaign": keys["campaign"], "name": "Voyage"}
    ]

    [kept] = companion.data.glob("damaged-*/companion.sqlite3")
    assert kept.read_bytes().startswith(b"Ruined")
    with service:
        with pytest.raises(Refused, match="Pair again"):
            call(service, keys, "history.list")
        keys = pair_again(service, companion)
        lease = call(service, keys, "lease.acquire", holder="tab", world=world | {"epoch": epoch})
        assert lease["paused"]["key"] == "paused.service_restored"
        assert call(service, keys, "clock.advance", seconds=1) == {"now": 601}


def test_with_no_file_named_restore_lists_the_backups(companion):
    companion("campaign", "create", "Voyage")
    none = companion.run("restore")
    file = Path(companion("backup")["file"])
    one = companion.run("restore")

    assert (none.exit_code, one.exit_code) == (0, 0)
    assert "There is no backup" in none.stdout
    assert file.name in one.stdout
    assert companion("restore") == [{"file": str(file)}]


def test_a_restore_first_backs_up_what_it_replaces(companion):
    companion("campaign", "create", "Voyage")
    companion("campaign", "create", "Siege")
    file = Path(companion("backup")["file"])

    assert [
        each["name"] for each in companion("restore", file, "--yes", "--campaign", "siege")
    ] == ["Siege"]
    assert len(list(file.parent.glob("*-before-restore.*"))) == 1


def test_a_restore_over_a_damaged_database_says_that_other_campaigns_are_not_back(companion):
    companion("campaign", "create", "Voyage")
    companion("campaign", "create", "Siege")
    file = companion("backup")["file"]
    (companion.data / "companion.sqlite3").write_bytes(b"Ruined " * 1_000)

    said = companion.run("restore", file, "--yes", "--campaign", "Siege").stderr

    assert "brings back only Siege" in said
    assert [each["name"] for each in companion("campaign", "list")] == ["Siege"]


def test_an_import_adds_a_campaign_and_never_replaces_one(companion, tmp_path, database_url):
    made, file = companion("campaign", "create", "Voyage"), tmp_path / "voyage.sqlite3.gz"
    elsewhere = ["--data", tmp_path / "elsewhere", "--database-url", database_url or ""]
    companion("campaign", "export", file)

    companion("campaign", "import", file, *elsewhere)

    assert companion("campaign", "list", *elsewhere) == [
        {"campaign": made["campaign"], "name": "Voyage"}
    ]
    assert "Already here: Voyage" in companion.refusal("campaign", "import", file, *elsewhere)
    assert "already exists" in companion.refusal("campaign", "export", file)
    assert "No such file" in companion.refusal("campaign", "import", tmp_path / "missing")


@pytest.mark.parametrize(
    ("kind", "body", "cause"),
    [
        ("airship", {}, "this release does not know (airship)"),
        ("house_rules", {"differences": {"airships": {"lift": 3}}}, "house_rules.airships"),
    ],
)
def test_a_campaign_that_would_not_load_is_not_passed_on(companion, tmp_path, kind, body, cause):
    made, file = companion("campaign", "create", "Voyage"), tmp_path / "voyage.sqlite3.gz"
    with open_database(companion.data) as engine, engine.begin() as connection:
        unknown = {"campaign": made["campaign"], "kind": kind, "id": "1", "body": json.dumps(body)}
        connection.execute(insert(tables.entities), unknown)
    assert cause in companion.refusal("campaign", "export", file)
    with open_database(companion.data) as engine:
        snapshots.save(engine, file)

    refusal = companion.refusal("campaign", "import", file, "--data", tmp_path / "elsewhere")

    assert cause in refusal
    assert companion("campaign", "list", "--data", tmp_path / "elsewhere") == []


def test_taking_a_restore_back_touches_only_what_it_replaced(companion):
    coast = companion("campaign", "create", "Coast")["campaign"]
    companion("campaign", "create", "Dunes")
    file = companion("backup")["file"]

    said = companion.run("restore", file, "--campaign", "Coast", "--yes").stderr

    assert f"--campaign {coast}" in said.partition("To take this restore back")[2]


def test_the_backups_of_a_campaign_end_at_the_last_that_holds_it(companion):
    coast = companion("campaign", "create", "Coast")["campaign"]
    companion("campaign", "create", "Dunes")
    sound = companion("backup")
    with open_database(companion.data) as engine, engine.begin() as connection:
        damaged = {"campaign": coast, "kind": "place", "id": "1", "body": "{"}
        connection.execute(insert(tables.entities), damaged)
    assert "Left out" in companion.refusal("backup")

    assert companion("restore", "--campaign", "coast") == [sound]
    assert len(companion("restore", "--campaign", "dunes")) == 2


def test_a_mistyped_option_is_named(companion):
    said = companion.refusal("setup", "--public-url", "my.host")
    assert "--public-url or COMPANION_PUBLIC_URL must be an address that begins with http" in said


def test_a_backup_that_was_cut_short_is_named_by_doctor_and_by_the_list(companion):
    companion("campaign", "create", "Coast")
    file = Path(companion("backup")["file"])
    file.write_bytes(file.read_bytes()[:-400])

    assert "It cannot be restored" in companion.run("doctor").stdout
    assert f"Passed over {file.name}" in companion.run("restore").stderr
