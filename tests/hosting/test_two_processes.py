"""Two processes share PostgreSQL behind nginx, set up as docs/postgresql.md says."""

import asyncio
import re
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest

from tests.counting import OUTAGES, counting_tables
from tests.hosting.nginx import nginx
from tests.process import ServiceProcess, free_port
from tests.waiting import PATIENCE_SECONDS, eventually

MANUAL = Path(__file__).parents[2] / "docs/postgresql.md"


def recipe(port, first, second):
    text = re.search(r"```nginx\n(.+?)```", MANUAL.read_text(), re.DOTALL)[1]
    text = re.sub(r"listen .+", f"listen 127.0.0.1:{port};", text)
    return re.sub(r":3010([12])", lambda m: f":{(first if m[1] == '1' else second).port}", text)


@pytest.fixture
async def pair(tmp_path, cluster):
    """Both start at the same moment, on an empty database."""
    url = cluster.new_database()
    both = [ServiceProcess(tmp_path / name, COMPANION_DATABASE_URL=url) for name in "ab"]
    try:
        await asyncio.gather(*(asyncio.to_thread(each.start) for each in both))
        yield url, *both
    finally:
        for each in both:
            each.stop()


async def test_the_tables_of_a_killed_process_carry_on_through_the_other(pair, tmp_path):
    url, first, second = pair
    assert [each["name"] for each in first.cli("campaign", "list")] == ["My campaign"]
    tables, connections = counting_tables(24, tmp_path, url), Counter()

    async def play(table, address):
        while True:
            with suppress(*OUTAGES):
                async with table.connected(address) as gm:
                    connections[table] += 1
                    while True:
                        await table.count(gm)
                        await asyncio.sleep(0.05)
            await asyncio.sleep(0.05)

    async def all_play_on():
        before = {table: table.acknowledged for table in tables}
        await eventually(lambda: all(t.acknowledged > before[t] + 1 for t in tables))

    port = free_port()
    async with nginx(tmp_path, port, recipe(port, first, second)) as address:
        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(play(table, address)) for table in tables]
            await all_play_on()
            first.kill()
            await all_play_on()
            for task in playing:
                task.cancel()

        assert set(connections.values()) == {1, 2}, "some tables move, and the rest never notice"

    # A process that has come back, and is sent a socket, asks the owner for the campaign.
    await asyncio.to_thread(first.start)
    moved = max(connections, key=connections.get)
    await moved.carry_on(second.url)
    async with moved.connected(second.url) as stayed, asyncio.timeout(PATIENCE_SECONDS):
        await moved.carry_on(first.url)
        assert [outcome async for outcome in stayed.outcomes()] == []
