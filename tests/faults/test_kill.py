"""SIGKILL under load loses no acknowledged command and doubles no effect."""

import asyncio
import random
from contextlib import suppress

from tests.campaign.vehicles.garage import CAR
from tests.counting import Counting, counting_tables
from tests.length import LONG
from tests.process import ServiceProcess
from tests.waiting import eventually

KILLS = 200 if LONG else 3
TABLES = 8
MOST_HP = 100_000


class Garage:
    """Each round adds a second to the clock and, by an effect, a hit point to a car's actor."""

    def __init__(self, table: Counting):
        self.table = table
        self.mended = 0
        self.actor = {"hp": 1, "marker": None}

    async def set_up(self, gm):
        figures = CAR | {"hp": MOST_HP, "hp_now": 1, "has_actor": True}
        await gm.call("lease.acquire", holder="tab", world={"id": "world", "time": 0})
        await gm.call("vehicle.create", vehicle="car", **figures)

    async def play_a_round(self, gm):
        await gm.call("vehicle.mend", command_id=f"mend {self.mended}", vehicle="car", amount=1)
        self.mended += 1
        await self.table.count(gm)
        lease = {"holder": "tab", "world": {"id": "world", "time": 0, "applied": gm.seq}}
        while effects := (await gm.call("lease.acquire", **lease))["effects"]:
            for effect in effects:
                if effect["change"]["kind"] == "hull" and effect["id"] != self.actor["marker"]:
                    hp = self.actor["hp"] + effect["change"]["hp"]
                    self.actor = {"hp": hp, "marker": effect["id"]}
            applied = [{"id": effect["id"]} for effect in effects]
            await gm.call("effects.acknowledge", holder="tab", applied=applied)
        assert gm.state["vehicles"]["car"]["hp"]["value"] == self.actor["hp"] == 1 + self.mended

    async def play_until_killed(self, url):
        with suppress(ConnectionError):
            async with self.table.connected(url) as gm:
                while True:
                    await self.play_a_round(gm)


async def test_kills_lose_nothing_and_double_nothing(tmp_path):
    service = ServiceProcess(tmp_path / "data", COMPANION_RATE_LIMIT=0, COMPANION_LOG_LEVEL="error")
    garages, chance = list(map(Garage, counting_tables(TABLES, service.data))), random.Random(1)
    with service:
        for garage in garages:
            async with garage.table.connected(service.url) as gm:
                await garage.set_up(gm)
        for kills in range(KILLS):
            goals = {garage: garage.mended + chance.randint(1, 3) for garage in garages}
            playing = asyncio.gather(*(each.play_until_killed(service.url) for each in garages))
            await eventually(
                lambda goals=goals, playing=playing: (
                    playing.done() or all(each.mended >= goals[each] for each in goals)
                )
            )
            assert not playing.done(), playing.result()
            print(f"Kills so far: {kills}. Rounds: {sum(each.mended for each in garages):,}")
            service.kill()
            await playing
            service.start()

        for garage in garages:
            async with garage.table.connected(service.url) as gm:
                await garage.play_a_round(gm)
