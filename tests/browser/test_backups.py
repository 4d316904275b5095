"""What a GM sees of backups, with no terminal."""

import shutil

import pytest
from playwright.async_api import expect

from companion.store import snapshots
from companion.store.directory import Directory
from tests.browser.party import Party
from tests.browser.web import DESK, button, open_tab, suits_everyone, visit
from tests.process import ServiceProcess


@pytest.fixture
def service(tmp_path):
    with ServiceProcess(tmp_path / "data", COMPANION_BACKUP_HOURS=0.0001) as service:
        yield service


def block_backups(service):
    shutil.rmtree(service.data / "backups", ignore_errors=True)
    (blocker := service.data / "backups").write_text("A file is in the way.")
    return blocker


async def test_the_page_tells_of_a_failure_and_of_the_age_and_gives_a_copy(watch, service):
    blocker = block_backups(service)
    party = await Party.gather(service)
    gm = await visit(watch, party.link(party.token), DESK)
    failure = gm.get_by_role("region", name="This campaign is not being backed up")
    await expect(failure).to_contain_text("cannot write to the folder")
    await expect(failure).not_to_contain_text("File exists")
    await open_tab(gm, "Backups")
    await expect(gm.get_by_text("This campaign has no backup yet")).to_be_visible()
    await suits_everyone(gm, "backups-failing")

    blocker.unlink()
    await expect(failure).to_have_count(0)
    await gm.reload()
    await expect(gm.get_by_text("Last backed up less than a minute ago")).to_be_visible()
    async with gm.expect_download() as download:
        await button(gm, "Download this campaign").click()
    await suits_everyone(gm, "backups")

    assert " " not in (await download.value).suggested_filename, "it goes into a command"
    with snapshots.opened(await (await download.value).path(), service.data) as saved:
        assert [each.name for each in Directory(saved).campaigns()] == ["The Sunless Coast"]


async def test_foundry_tells_the_gm_of_a_failure(open_table, service):
    block_backups(service)
    table = await open_table()
    [gm] = await table.gather(service)

    failure = gm.page.get_by_role("region", name="This campaign is not being backed up")
    await expect(failure).to_contain_text("cannot write to the folder")
    await gm.screenshot("foundry-backup-failure")
