"""A service that cannot save refuses commands in words, and recovers with no one's help."""

import asyncio

import psutil
import pytest

from companion.client import Refused
from tests.counting import OUTAGES, counting_tables
from tests.process import ServiceProcess


async def test_a_full_disk(service):
    [table] = counting_tables(1, service.data)
    process = psutil.Process(service.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)

    async def count_on(gm):
        for _ in range(500):
            await table.count(gm)

    async with table.connected(service.url) as gm:
        await table.count(gm)
        largest = max(file.stat().st_size for file in service.data.glob("*.sqlite3*"))
        process.rlimit(psutil.RLIMIT_FSIZE, (largest + 100_000, usual[1]))
        with pytest.raises(Refused, match="disk is not full"):
            await count_on(gm)
        assert gm.state["campaign"]["clock"]["now"] == table.acknowledged
        assert (await gm.call("history.list", limit=1))["outcomes"][0]["seq"] == table.acknowledged

        process.rlimit(psutil.RLIMIT_FSIZE, usual)
        await table.count(gm)

    service.kill()
    service.start()
    await table.carry_on(service.url)


async def test_a_database_outage(tmp_path, cluster):
    url = cluster.new_database()
    [table] = counting_tables(1, tmp_path, url)

    with ServiceProcess(tmp_path / "data", COMPANION_DATABASE_URL=url) as service:
        async with table.connected(service.url) as gm:
            await table.count(gm)
            await asyncio.to_thread(cluster.crash)
            try:
                with pytest.raises(OUTAGES):
                    await table.count(gm)
                with pytest.raises(Refused, match="cannot use its database"):
                    async with table.connected(service.url):
                        pass
            finally:
                await asyncio.to_thread(cluster.start)

        await table.carry_on(service.url)

    assert table.acknowledged == 2
