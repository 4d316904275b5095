"""Times one 30-day advance of the clock, with training plans for eight characters.

Run it from the checkout: python -m benchmarks.training
Each time covers the whole command: rules, commit to SQLite, and frames for a GM and eight players.
"""

import asyncio
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

from companion.campaign.engine.campaign import Campaign
from companion.campaign.engine.chance import new_id
from companion.campaign.engine.options import Options
from companion.campaign.engine.request import Request
from companion.campaign.engine.users import User
from companion.campaign.host import Host
from companion.rules.fields import DAY
from companion.store.database import open_database
from companion.store.directory import Directory

GM = User("gm", "gm")
PARTY = [f"sailor{number}" for number in range(8)]
SHEET = {"abilities": {"wis": 14}, "skills": {"cooking": 1}, "tools": {"flute": 1}}
RUNS = 21
VOYAGES = {
    "A week's rest at sea, then a period a day": "",
    "Two periods on all 30 days": "rests.sites.sea.long_hours = 744",
}


@dataclass(frozen=True)
class Onlooker:
    user: User

    def send(self, frame: bytes) -> None:
        """Making a frame is the service's work, and reading it is not."""

    def drop(self) -> None:
        raise RuntimeError("The campaign failed")


async def voyage(campaign: Campaign, house_rules: str) -> float:
    async def send(name: str, **args: Any) -> None:
        await campaign.execute(Request(GM, new_id(), name, args))

    await send("rules.load", toml=house_rules)
    for key in PARTY:
        await send("character.sync", character=key, sheet={"name": key, "owners": [key], **SHEET})
    await send("rest.start", characters=PARTY, kind="long", site="sea")
    for key in PARTY:
        await send("training.plan", character=key, skill="cooking", keep_on=True)
    for user in (GM, *(User(key, "player") for key in PARTY)):
        await campaign.join(Onlooker(user), None, None)
    started = time.perf_counter()
    await send("clock.advance", seconds=30 * DAY)
    return (time.perf_counter() - started) * 1_000


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder, open_database(Path(folder)) as engine:
        host = Host(engine, Options())
        for name, house_rules in VOYAGES.items():
            times = []
            for _ in range(RUNS):
                async with host.visit(Directory(engine).create_campaign(new_id())) as campaign:
                    times.append(await voyage(campaign, house_rules))
            print(f"{name}: median {median(times):.1f} ms, {min(times):.1f} to {max(times):.1f}")
        await host.close()


if __name__ == "__main__":
    asyncio.run(main())
