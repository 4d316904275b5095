"""A voyage plays the same however its days pass, and no Supply or money appears or vanishes."""

import shutil
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from companion.rules.refusal import Refusal
from companion.rules.voyages.voyage import LogDay
from tests.campaign.test_undo_property import empty_database  # noqa: F401
from tests.campaign.voyages.ship import hold, launch, set_out
from tests.table import HOUR, Table

COMPANY = ("ann", "bo", "cy")
plans = st.fixed_dictionaries(
    {
        "luck": st.integers(0, 40),
        "miles": st.integers(1, 400),
        "supply": st.integers(0, 80),
        "hands": st.integers(0, 4),
        "terrain": st.sampled_from(["water", "land"]),
        "hp": st.sampled_from([60, 300]),
        "pack": st.integers(0, 4),
        "track": st.sampled_from(["exhaustion", "fatigue"]),
        "resting": st.lists(st.sampled_from(COMPANY), unique=True),
    }
)


@contextmanager
def at_sea(database, plan):
    with (
        tempfile.TemporaryDirectory() as folder,
        Table(Path(shutil.copytree(database, folder, dirs_exist_ok=True))) as table,
    ):
        for _ in range(plan["luck"]):
            table.dice.roll(20)
        for character in COMPANY:
            sheet = {"supply": {"loose": plan["pack"]}, "tracks": {plan["track"]: 0}}
            table.add(character, gold=10, hp={"value": 1, "max": 9}, **sheet)
        launch(table, *COMPANY, **{key: plan[key] for key in ("supply", "hands", "terrain", "hp")})
        duties = dict(zip(("navigator", "fisher", "lookout"), COMPANY, strict=True))
        voyage = set_out(table, plan["miles"], duties=duties)
        if plan["resting"]:
            table.gm(
                "rest.start",
                characters=plan["resting"],
                kind="long",
                site="sea",
                consume_supply=False,
            )
        table.gm("training.plan", character="ann", skill="history", keep_on=True)
        yield table, voyage


def sail_to_the_end(table, voyage, **more):
    with suppress(Refusal):
        for _ in range(100):
            table.gm("voyage.sail", voyage=voyage, **more)


def outcome(table, voyage):
    return {
        "now": table.now,
        "log": table.gm("voyage.export", voyage=voyage),
        "ship": table.gm("vehicle.get", vehicle="gull"),
        "company": [
            table.get(key) | {"sheet": table.sheet(key) | {"effects_through": 0}} for key in COMPANY
        ],
    }


@settings(max_examples=8)
@given(plan=plans, step=st.integers(5, 100))
def test_the_three_ways_agree_and_conserve_supply_and_money(empty_database, plan, step):  # noqa: F811
    with at_sea(empty_database, plan) as (table, voyage):
        sail_to_the_end(table, voyage)
        in_clicks, days = outcome(table, voyage), table.campaign.state.all(LogDay).values()
        sheets = [table.sheet(key) for key in COMPANY]
        left = hold(table) + sum(each["supply"]["loose"] for each in sheets)
        gone = sum(day.from_hold + day.from_packs + day.spoiled - day.caught for day in days)
        assert left + gone == plan["supply"] + 3 * plan["pack"]
        for day in days:
            unfed = len(day.hungry) + day.hungry_hands
            assert day.from_hold + day.from_packs + unfed == 3 + plan["hands"]
        assert [each["gold"] for each in sheets] == [10] * 3

    with at_sea(empty_database, plan) as (table, voyage):
        table.gm("voyage.sail", voyage=voyage, days=1)
        table.restart()
        sail_to_the_end(table, voyage, days=1)
        assert outcome(table, voyage) == in_clicks

    with at_sea(empty_database, plan) as (table, voyage):
        while table.now < in_clicks["now"]:
            table.gm("clock.observe", time=min(in_clicks["now"], table.now + step * HOUR))
        assert outcome(table, voyage) == in_clicks
