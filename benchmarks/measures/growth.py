"""One table's waits, in a new campaign and in one that is ten times as full and very old."""

import random
from contextlib import AsyncExitStack
from statistics import median
from typing import Any

from benchmarks.ageing import OUTCOMES
from benchmarks.dialects import Scripted
from benchmarks.evening import Evening
from benchmarks.plan import Home, Plan
from benchmarks.script import GM, PLAYERS, Order, gm
from benchmarks.servers import SERVICE
from benchmarks.stage import Onlooker, open_stage, play, send
from benchmarks.timing import Stopwatch, judge, percentile, row
from companion.campaign.engine.pipeline.campaign import Campaign
from companion.rules.fields import DAY

TOURS_A_SECOND = 100
"""Enough that a p99 is not simply the slowest."""
MISSED_OUTCOMES = 200
PAGES = 20


async def commands(plan: Plan) -> None:
    """every ordinary command at one table, back to back, at both sizes"""
    tours = round(TOURS_A_SECOND * plan.seconds)
    small, large = [await _tour(home, tours) for home in (await plan.sizes()).values()]
    row("ms", ("times", "small p50", "small p99", "large p50", "large p99"))
    for name in sorted(small, key=lambda name: median(small[name])):
        spread = [
            percentile(size[name], percent) for size in (small, large) for percent in (50, 99)
        ]
        row(name, (str(len(small[name])), *spread))
    within = sum(percentile(waits, 99) <= 2 for waits in small.values())
    print(f"  {within} of {len(small)} commands have a p99 within 2 ms in the small campaign")
    judge("the slowest p99, ms", max(percentile(w, 99) for w in small.values()), "at most", 2)


async def _tour(home: Home, tours: int) -> dict[str, list[float]]:
    """The first tour is a warm-up, and what only opens a session is not counted."""
    dialect = Scripted([home.invitation], [Evening(seed=1).toured(tours + 1)])
    async with SERVICE.loaded(home.data, dialect, 1) as load:
        await load.finish()
    return {
        name: waits[len(waits) // (tours + 1) :]
        for name, waits in dialect.waits.items()
        if len(waits) > tours
    }


async def scale(plan: Plan) -> None:
    """CPU for commands and a reconnect, with 10 x the characters and a million outcomes"""
    small, large = watches = Stopwatch(), Stopwatch()
    async with AsyncExitStack() as exits:
        campaigns = [
            await (await exits.enter_async_context(open_stage(data))).seated(invitation)
            for data, invitation in (await plan.sizes()).values()
        ]
        for seed in range(round(plan.seconds * 3)):  # in turns, so that both meet the same machine
            for campaign, watch in zip(campaigns, watches, strict=True):
                await play(campaign, Evening(seed).toured(1), watch)
                await _reconnect(campaign, watch)
    costs = {name: (median(small.cpu[name]), median(large.cpu[name])) for name in small.cpu}
    state, both = costs.pop("the state sent"), costs.pop("a reconnect")
    ratios = {name: more / less for name, (less, more) in costs.items()}
    row("CPU ms", ("small", "large"))
    for name in sorted(ratios, key=ratios.__getitem__)[-8:]:
        row(name, costs[name])
    row("the state sent", state)
    row("a reconnect", both)
    print(f"  {sum(r <= 1.5 for r in ratios.values())} of {len(ratios)} commands are within 1.5 x")
    judge("large / small, the median command", median(ratios.values()), "at most", 1.5)
    judge("large / small, the worst command", max(ratios.values()), "at most", 1.5)
    catching_up = (both[1] - state[1]) / (both[0] - state[0])
    judge("large / small, a reconnect less the state", catching_up, "at most", 1.5)


async def _reconnect(campaign: Campaign, watch: Stopwatch) -> None:
    for name, since in (("the state sent", None), ("a reconnect", campaign.seq - MISSED_OUTCOMES)):
        with watch.timing(name):
            await campaign.join(returning := Onlooker(PLAYERS[0]), since and max(since, 0), None)
        campaign.leave(returning)


async def history(plan: Plan) -> None:
    """pages of 50 from a million outcomes, for each kind of filter"""
    data, invitation = await plan.large()
    starts = [None, *random.Random(1).sample(range(OUTCOMES), PAGES - 1)]
    row("ms", ("GM p50", "slowest", "player p50", "slowest"))
    medians = []
    async with open_stage(data) as stage:
        campaign = await stage.seated(invitation)
        middle = await send(campaign, gm("history.list", before=OUTCOMES // 2, limit=1))
        for name, search in _searches(day=middle["outcomes"][0]["at"] // DAY + 1).items():
            cells = []
            for user in (GM, PLAYERS[1]):
                watch = Stopwatch()
                for at in starts:
                    await send(
                        campaign, Order(user, "history.list", search | {"before": at}), watch
                    )
                cells += [median(times := watch.wall["history.list"]), max(times)]
            row(name, cells)
            medians += cells[::2]
    judge("the slowest filter's p50, ms", max(medians), "at most", 20)


def _searches(day: int) -> dict[str, dict[str, Any]]:
    return {
        "No filter": {},
        "A character": {"character": "hero1"},
        "Rests, the longest outcomes": {"subject": "rests"},
        "A game day": {"day": day},
        "Two words": {"words": "ambush dawn"},
        "A word that is nowhere": {"words": "kraken"},
        "Every filter": {"character": "hero2", "subject": "skills", "day": day, "words": "stealth"},
        "Common filters that never meet": {"subject": "rests", "words": "stealth"},
        "Five common words that never meet": {"words": "hero stealth rolls check arcana"},
    }
