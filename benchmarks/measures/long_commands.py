"""The commands that do the most work at once."""

from statistics import median

from benchmarks.party import GUILD, PARTY
from benchmarks.plan import Plan
from benchmarks.script import Script, gm, hero, player
from benchmarks.stage import open_stage, play, send
from benchmarks.timing import Stopwatch, judge
from benchmarks.town import crossing
from companion.campaign.organizations.events import MOST_EVENTS
from companion.rules.fields import DAY, YEAR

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
