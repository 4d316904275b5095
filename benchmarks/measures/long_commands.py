"""The commands that do the most work at once."""

from statistics import median
from typing import Any

from benchmarks.party import CAR, GUILD, PARTY
from benchmarks.plan import Plan
from benchmarks.script import Script, gm, hero, player
from benchmarks.stage import open_stage, play, send
from benchmarks.timing import Stopwatch, judge
from benchmarks.town import crossing
from companion.campaign.organizations.events import MOST_EVENTS
from companion.rules.fields import DAY, YEAR
from companion.rules.voyages.settings import DUTIES
from companion.rules.voyages.voyage import Voyage

RUNS = 9
SAILORS = [hero(number) for number in range(8)]
VOYAGES = {
    "a week's rest at sea, then a period a day": "",
    "two periods on all 30 days": "rests.sites.sea.long_hours = 744",
}
TOWNS = {(500, 2_000): 20, (5_000, 20_000): 200}
"""Tokens and walls, and the milliseconds allowed."""


async def training(plan: Plan) -> None:
    """one 30-day advance of the clock, with training plans for eight characters"""
    async with open_stage() as stage:
        for name, house_rules in VOYAGES.items():
            watch = Stopwatch()
            for _ in range(RUNS):
                campaign = await stage.seated(await stage.found(len(SAILORS)))
                await play(campaign, _setting_sail(house_rules))
                await send(campaign, gm("clock.advance", seconds=30 * DAY), watch)
            judge(f"p50 ms, {name}", median(watch.wall["clock.advance"]), "at most", 50)


def _setting_sail(house_rules: str) -> Script:
    yield gm("rules.load", toml=house_rules)
    yield gm("rest.start", characters=SAILORS, kind="long", site="sea")
    for sailor in SAILORS:
        yield player("training.plan", sailor, skill="cooking", keep_on=True)


async def voyage(plan: Plan) -> None:
    """one click of 30 days at sea, and one of 300, with eight characters resting and training"""
    times = {}
    async with open_stage() as stage:
        for days in (30, 300):
            watch = Stopwatch()
            for _ in range(RUNS):
                campaign = await stage.seated(await stage.found(len(SAILORS)))
                await play(campaign, _setting_sail("voyages.event_from = 21"))
                await play(campaign, _boarding())
                [key] = campaign.state.all(Voyage)
                await send(campaign, gm("voyage.sail", voyage=key, days=days), watch)
                assert campaign.state.all(Voyage)[key].days == days
            times[days] = median(watch.wall["voyage.sail"])
    judge("p50 ms, 30 days", times[30], "at most", 50)
    judge("300 days, as times 30", times[300] / times[30], "at most", 10)


def _boarding() -> Script:
    """No storm gets past its threshold, so that nothing stops the click."""
    ship: dict[str, Any] = {"vehicle": "ship"}
    figures = {"size": "gargantuan", "terrain": "water", "crew": 20, "damage_threshold": 99}
    room = {"supply": 9_000}
    yield gm("vehicle.create", **ship, name="Ship", **CAR | figures, journey_speed=2, capacity=room)
    yield gm("vehicle.arrange", **ship, hands=20)
    yield gm("vehicle.load", **ship, **room)
    for sailor in SAILORS:
        yield gm("vehicle.board", **ship, character=sailor, station="passenger")
    duties = dict(zip(DUTIES, SAILORS, strict=False))
    yield gm("voyage.start", **ship, destination="Port", miles=20_000, duties=duties)


async def driving(plan: Plan) -> None:
    """showing a crowded scene, and driving across it through three goblins and into a wall"""
    async with open_stage() as stage:
        for (tokens, walls), most in TOWNS.items():
            orders, times = crossing(tokens, walls), []
            for _ in range(RUNS):
                campaign, watch = await stage.seated(), Stopwatch()
                await send(
                    campaign, player("vehicle.board", PARTY[0], vehicle="car", station="driver")
                )
                for order in orders:
                    await send(campaign, order, watch)
                times.append(sum(map(sum, watch.wall.values())))
            judge(f"p50 ms, {tokens:,} tokens and {walls:,} walls", median(times), "at most", most)


async def house_rules(plan: Plan) -> None:
    """a century of as many yearly events as a campaign may have, and previewing a house rule"""
    watch = Stopwatch()
    async with open_stage() as stage:
        campaign = await stage.seated(await stage.found(len(SAILORS)))
        await play(campaign, _filling_the_calendar())
        edit = {"path": ["mastery", "counting"], "value": "literal"}
        for _ in range(RUNS):
            await send(campaign, gm("clock.advance", seconds=100 * YEAR), watch)
            await send(campaign, gm("rules.preview_change", edits=[edit]), watch)
    for name, times in watch.wall.items():
        judge(f"p50 ms, {name}", median(times), "at most", 50)


def _filling_the_calendar() -> Script:
    guild = yield gm("organization.create", charter=GUILD)
    yield gm("organization.reveal", **guild, what=["name"])
    for number in range(MOST_EVENTS):
        date = {"month": number % 12 + 1, "day": number % 28 + 1}
        yield gm("organization.schedule", **guild, **date, title="Vote", yearly=True, revealed=True)
