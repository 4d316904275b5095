"""Times pages of a history of a million outcomes, for every kind of filter.

Run it from the checkout: python -m benchmarks.history
One evening is really played, and its outcomes are then logged over and over, a game day apart.
Each time covers the whole query: the index, SQLite, the user's view and the answer's JSON.
"""

import asyncio
import gc
import random
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any

from sqlalchemy import Engine, insert

from companion.campaign import sample
from companion.campaign.engine.campaign import Campaign
from companion.campaign.engine.chance import new_id
from companion.campaign.engine.logbook import open_postings
from companion.campaign.engine.mentions import mentions_in
from companion.campaign.engine.options import Options
from companion.campaign.engine.outcome import Outcome
from companion.campaign.engine.request import Request
from companion.campaign.engine.users import User
from companion.campaign.host import Host
from companion.rules.fields import DAY
from companion.server.frames import result_frame
from companion.store import tables
from companion.store.archive import Archive
from companion.store.database import open_database
from companion.store.directory import Directory

OUTCOMES = 1_000_000
RUNS = 40
GM, PLAYER = User("gm", "gm"), User("second_player", "player")
PARTY = ["ilsabet", "torvik", "pell"]
SEARCHES: dict[str, dict[str, Any]] = {
    "No filter": {},
    "A character": {"character": "torvik"},
    "Rests, the longest outcomes": {"subject": "rests"},
    "A game day": {"day": 40},
    "Two words": {"words": "ambush dawn"},
    "A word that is nowhere": {"words": "kraken"},
    "Every filter": {"character": "pell", "subject": "skills", "day": 40, "words": "stealth"},
    "Common filters that never meet": {"character": "pell", "subject": "rests", "words": "stealth"},
    "Six common words that never meet": {"words": "ilsabet stealth rolls check arcana pell"},
}


async def evening(campaign: Campaign, archive: Archive) -> list[Outcome]:
    async def send(name: str, **args: Any) -> Any:
        return (await campaign.execute(Request(GM, new_id(), name, args))).result

    await sample.lay_out(campaign)
    start = campaign.seq
    for character in PARTY * 5:
        for skill in ("stealth", "arcana", "survival"):
            await send("check.roll", character=character, skill=skill, dc=15)
        await send("check.roll", character=character, skill="insight", visibility="gm")
        await send("language.speak", character="ilsabet", language="elvish", text="Ambush at dawn")
    rest = (await send("rest.start", characters=PARTY, kind="long", site="camp"))["rest"]
    await send("rest.advance", rest=rest, until="end")
    told = await archive.told(after=start, before=campaign.seq + 1, limit=campaign.seq)
    return [Outcome.of(entry) for entry in reversed(told)]


async def fill(engine: Engine, archive: Archive, played: list[Outcome]) -> None:
    """Write the log and its index as commits would, without waiting on the disk for each."""
    last = played[-1].seq
    postings = await open_postings(archive, last)
    fixed = {"campaign": archive.campaign, "sender": GM.id, "fingerprint": "", "result": "{}"}
    for first in range(last + 1, OUTCOMES + 1, 10_000):
        log, index = [], []
        for seq in range(first, min(first + 10_000, OUTCOMES + 1)):
            day, place = divmod(seq, len(played))
            outcome = played[place].but(seq=seq, at=played[place].at + day * DAY)
            index += [{"campaign": archive.campaign, **r.values} for r in postings.rows_for(seq)]
            postings.note(seq, mentions_in(outcome))
            body = outcome.model_dump_json()
            log.append({**fixed, "seq": seq, "command_id": str(seq), "outcome": body, "told": True})
        with engine.begin() as connection:
            connection.execute(insert(tables.log), log)
            if index:
                connection.execute(insert(tables.postings), index)


async def page(campaign: Campaign, user: User, search: dict[str, Any]) -> float:
    started = time.perf_counter()
    result_frame("", await campaign.execute(Request(user, new_id(), "history.list", search)))
    return (time.perf_counter() - started) * 1_000


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder, open_database(Path(folder)) as engine:
        host, key = Host(engine, Options()), Directory(engine).create_campaign("Long voyage")
        archive = Archive(engine, key)
        gc.freeze()  # as the service does once it has started
        async with host.visit(key) as campaign:
            played = await evening(campaign, archive)
        await fill(engine, archive, played)
        starts = [None, *random.Random(1).sample(range(OUTCOMES), RUNS - 1)]
        print("Pages of 50 from the newest and from random places: median and slowest, in ms")
        async with host.visit(key) as campaign:
            for name, search in SEARCHES.items():
                print(f"{name:36}", end="")
                for user in (GM, PLAYER):
                    times = [await page(campaign, user, search | {"before": at}) for at in starts]
                    print(f"  {user.role} {median(times):5.1f} {max(times):5.1f}", end="")
                print()
        await host.close()


if __name__ == "__main__":
    asyncio.run(main())
