"""Times a century of yearly events, and the preview of a house rule, for eight characters.

Run it from the checkout: python -m benchmarks.house_rules
Each time covers the whole command: rules, commit to SQLite, and frames for a GM and eight players.
"""

import asyncio
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.training import GM, PARTY, SHEET, Onlooker
from companion.campaign.engine.campaign import Campaign
from companion.campaign.engine.chance import new_id
from companion.campaign.engine.commands import Result
from companion.campaign.engine.options import Options
from companion.campaign.engine.request import Request
from companion.campaign.engine.users import User
from companion.campaign.host import Host
from companion.campaign.organizations.events import MOST_EVENTS
from companion.rules.fields import YEAR
from companion.store.database import open_database
from companion.store.directory import Directory

RUNS = 11
TIMED: dict[str, dict[str, Any]] = {
    "clock.advance": {"seconds": 100 * YEAR},
    "rules.preview_change": {"edits": [{"path": ["mastery", "counting"], "value": "literal"}]},
}


async def measure(campaign: Campaign) -> None:
    async def send(name: str, **args: Any) -> Result:
        return (await campaign.execute(Request(GM, new_id(), name, args))).result

    for key in PARTY:
        await send("character.sync", character=key, sheet={"name": key, "owners": [key], **SHEET})
    guild = await send("organization.create", charter={"name": "Guild"})
    await send("organization.reveal", **guild, what=["name"])
    for number in range(MOST_EVENTS):
        date = {"month": number % 12 + 1, "day": number % 28 + 1}
        await send(
            "organization.schedule", **guild, **date, title="Vote", yearly=True, revealed=True
        )
    for user in (GM, *(User(key, "player") for key in PARTY)):
        await campaign.join(Onlooker(user), None, None)

    for name, args in TIMED.items():
        times = []
        for _ in range(RUNS):
            started = time.perf_counter()
            await send(name, **args)
            times.append((time.perf_counter() - started) * 1_000)
        print(f"{name}: median {median(times):.1f} ms, {min(times):.1f} to {max(times):.1f}")


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder, open_database(Path(folder)) as engine:
        host = Host(engine, Options())
        async with host.visit(Directory(engine).create_campaign(new_id())) as campaign:
            await measure(campaign)
        await host.close()


if __name__ == "__main__":
    asyncio.run(main())
