import gzip

import pytest

from companion.store import scratch, snapshots
from companion.store.engines import file_of
from companion.store.positions import positions_in
from tests.server.talk import ask
from tests.waiting import eventually


@pytest.fixture
async def site(open_site, tmp_path):
    return await open_site(data=tmp_path)


async def test_a_gm_downloads_their_own_campaign_and_no_other(site, tmp_path):
    site.directory.create_campaign("Another table's secret")
    await ask(await site.enter(), "clock.advance", {"seconds": 60})

    answer = await site.http.post(
        "/export", json={"campaign": site.campaign, "token": site.token()}
    )

    (file := tmp_path / "download").write_bytes(await answer.read())
    with snapshots.opened(file, tmp_path) as saved:
        assert {key: each.seq for key, each in positions_in(saved).items()} == {site.campaign: 1}
    assert b"Another table" not in gzip.decompress(file.read_bytes())
    await eventually(lambda: not list(tmp_path.glob(f"{scratch.PREFIX}*")))


async def test_failed_downloads_and_failed_sign_ins_are_counted_together(open_site):
    site = await open_site(failed_sign_ins=1)
    await site.knock(token="wrong")

    answer = await site.http.post("/export", json={"campaign": site.campaign, "token": "wrong"})

    assert (await answer.json())["code"] == "auth.throttled"


async def test_nobody_else_does(site):
    other = site.directory.create_campaign("Siege")
    for campaign, token, code in (
        (site.campaign, site.token("ann"), "auth.gm_only"),
        (other, site.token(), "auth.bad_token"),
    ):
        answer = await site.http.post("/export", json={"campaign": campaign, "token": token})

        assert (answer.status, (await answer.json())["code"]) == (403, code)


async def test_damage_is_told_in_plain_words(site):
    asked = {"campaign": site.campaign, "token": site.token()}
    with site.engine.connect() as connection:
        run = connection.exec_driver_sql
        pages = run("SELECT rootpage FROM sqlite_master WHERE tbl_name = 'entities'").all()
        size = run("PRAGMA page_size").scalar_one()
        run("PRAGMA wal_checkpoint(TRUNCATE)")
    site.engine.dispose()
    with file_of(site.engine).open("r+b") as file:
        for (page,) in pages:
            file.seek((page - 1) * size)
            file.write(b"\xff" * size)

    said = (await (await site.http.post("/export", json=asked)).json())["message"]

    assert "Part of this campaign is damaged" in said
    assert "malformed" not in said


async def test_a_folder_that_cannot_be_written_is_told_in_plain_words(open_site, tmp_path, caplog):
    (blocker := tmp_path / "blocker").write_text("A file is in the way.")
    site = await open_site(data=blocker)

    answer = await site.http.post(
        "/export", json={"campaign": site.campaign, "token": site.token()}
    )

    said = (await answer.json())["message"]
    assert "cannot write to the folder" in said
    assert "File exists" not in said
    assert "File exists" in caplog.text
