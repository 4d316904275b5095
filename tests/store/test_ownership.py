import asyncio

import pytest

from companion.store import ownership
from companion.store.database import open_database
from companion.store.directory import Directory
from companion.store.errors import OwnedElsewhere, StoreError
from companion.store.ownership import ownership_in
from companion.store.restoring import bring_in
from tests.waiting import eventually


@pytest.fixture
def engine(tmp_path, cluster):
    with open_database(tmp_path, cluster.new_database()) as engine:
        yield engine


@pytest.fixture
async def processes(engine):
    both = [ownership_in(engine), ownership_in(engine)]
    yield both
    for each in both:
        await each.close()


async def test_a_campaign_has_one_owner(processes, monkeypatch):
    first, second = processes
    monkeypatch.setattr(ownership, "PATIENCE_SECONDS", 0.2)
    await first.take("voyage")
    await second.take("siege")

    with pytest.raises(OwnedElsewhere):
        await second.take("voyage")


async def test_an_owner_hears_that_a_campaign_is_wanted_and_hands_it_on(processes):
    first, second = processes
    for campaign in ("voyage", "voyage", "siege"):
        await first.take(campaign)

    taking = asyncio.create_task(second.take("voyage"))
    assert await eventually(first.forfeited) == {"voyage"}
    assert not taking.done()
    first.release("voyage")
    await taking

    assert await second.forfeited() == set()


async def test_an_owner_whose_connection_ends_forfeits_everything(processes, engine, cluster):
    first, second = processes
    await first.take("voyage")
    await first.take("siege")

    cluster.execute(
        "SELECT pg_terminate_backend(pid) FROM pg_locks WHERE locktype = 'advisory' AND database = "
        f"(SELECT oid FROM pg_database WHERE datname = '{engine.url.database}')"
    )

    assert await eventually(first.forfeited) == {"voyage", "siege"}
    await second.take("voyage")
    await first.take("siege")


async def test_an_owner_that_falls_silent_loses_its_campaigns(processes, monkeypatch):
    frozen, second = processes
    with monkeypatch.context() as briefly:
        briefly.setattr(ownership, "SILENT_SECONDS", 0.5)
        await frozen.take("voyage")

    await second.take("voyage")

    assert await frozen.forfeited() == {"voyage"}


async def test_a_campaign_in_play_is_not_restored_over(processes, engine):
    await processes[0].take(Directory(engine).create_campaign("Voyage"))

    with pytest.raises(StoreError, match="Voyage is being played"):
        bring_in(engine, engine, Directory(engine).campaigns())
