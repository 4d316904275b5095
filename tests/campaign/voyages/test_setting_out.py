import json
from fractions import Fraction
from itertools import product

import pytest

from companion.campaign.engine.entities.upgrades import read_stored
from companion.rules.vehicles.vehicle import Vehicle
from companion.rules.voyages.voyage import Voyage
from tests.campaign.voyages.ship import PLAIN_DAY, hold, launch, set_out
from tests.table import DAY


@pytest.mark.parametrize(
    ("company", "figures", "order", "code"),
    [
        ((), {}, {}, "vehicle.no_driver"),
        (("ann",), {"crew": 5}, {}, "vehicle.short_handed"),
        (("ann",), {"journey_speed": 0}, {}, "voyage.no_speed"),
        (("ann",), {"journey_speed": None, "speed": 0}, {}, "voyage.no_speed"),
        ((), {"crew": 2}, {"duties": {"navigator": "ashore"}}, "vehicle.short_handed"),
        (("ann",), {}, {"duties": {"fisher": "ann", "lookout": "ann"}}, "voyage.two_duties"),
        (("ann",), {}, {"duties": {"fisher": "ashore"}}, "voyage.not_aboard"),
        (("ann",), {}, {"miles": 0}, "command.bad_arguments"),
        (("ann",), {}, {"miles": None}, "voyage.no_distance"),
        (("ann",), {}, {"miles": 1_000_000}, "voyage.too_far"),
        (("ann",), {}, {"miles": 1_000_000_000}, "command.bad_arguments"),
    ],
)
def test_bad_input_is_refused(table, company, figures, order, code):
    table.add("ashore")
    launch(table, *company, **figures)

    with table.refused(code):
        set_out(table, **order)


def test_a_script_sails_with_only_the_core_arguments(table):
    """A Speed of 30 feet is 3 miles an hour, or 72 a day. Nobody has a bonus."""
    for character in ("ann", "bo", "cy"):
        table.add(character)
    figures = {"size": "huge", "terrain": "water", "ac": 15, "hp": 100, "speed": 30, "crew": 2}
    table.gm("vehicle.create", vehicle="gull", name="Gull", **figures, sail=True)
    table.gm("vehicle.load", vehicle="gull", supply=20)
    voyage = set_out(table, 200, duties={"lookout": "cy", "fisher": "bo", "navigator": "ann"})
    weather, helm, navigator, fisher, catch, event, lookout = [5, 6], 16, 10, 15, 4, 19, 15
    stormy_day = [*weather, helm, navigator, fisher, catch, event, lookout, *[1] * 6]

    sailed = table.gm("voyage.sail", voyage=voyage, dice=[3, 4, 10, 14, 18, *stormy_day])

    assert sailed == {"days": 2, "miles_left": 200 - 72 - 36, "stopped": "event"}
    assert hold(table) == 20 - 2 * 3 + catch
    assert table.campaign.state.get(Vehicle, "gull").driver.id == "ann"


def test_a_wreck_neither_sets_out_nor_sails_on(table):
    launch(table, "ann")
    voyage = set_out(table)
    with table.refused("voyage.already"):
        set_out(table)
    table.gm("vehicle.damage", vehicle="gull", amount=300, damage_type="fire")

    with table.refused("vehicle.destroyed"):
        table.gm("voyage.sail", voyage=voyage)
    table.gm("voyage.end", voyage=voyage)
    with table.refused("vehicle.destroyed"):
        set_out(table)


def test_a_player_changes_their_own_duty_and_takes_nobody_elses(table):
    launch(table, "ann", "bo")
    voyage, ann = set_out(table, duties={"lookout": "bo"}), table.player("ann_player")

    for duty in ("navigator", "fisher"):
        ann("voyage.assign", voyage=voyage, character="ann", duty=duty)
    with table.refused("voyage.duty_taken"):
        ann("voyage.assign", voyage=voyage, character="ann", duty="lookout")

    assert [each["duty"] for each in ann.view["voyages"][voyage]["sailors"]] == [
        "fisher",
        "lookout",
    ]


def test_someone_who_has_left_the_ship_has_no_duty(table):
    launch(table, "ann", "bo")
    voyage = set_out(table, duties={"fisher": "bo"})
    table.gm("vehicle.leave", vehicle="gull", character="bo")

    assert table.gm("voyage.sail", voyage=voyage, days=1, dice=PLAIN_DAY)["days"] == 1


def test_an_ended_voyage_does_not_come_back_behind_the_clock(table):
    launch(table, "ann")
    table.gm("voyage.end", voyage=set_out(table))
    seq = table.seq
    table.gm("clock.advance", seconds=3 * DAY)

    with table.refused("voyage.overtaken"):
        table.gm("history.undo", seq=seq)


def counted(miles, hold, packs, hands, rested_days, fishes):
    """Follow every fall of the dice, day by day, straight from the rules. Nobody has a bonus."""
    share = {2: 0, 10: Fraction(1, 2), 11: Fraction(1, 2), 12: 0}
    at_sea, arrived = {(miles, hold, packs): Fraction(1)}, 0
    for day in range(40):
        penalty, falls, following = 4 if day < rested_days else 0, {}, {}
        for one, other, course in product(range(1, 7), range(1, 7), range(1, 21)):
            way = 48 * share.get(one + other, 1) / (1 if course - penalty >= 10 else Fraction(2))
            falls[way] = falls.get(way, 0) + Fraction(1, 720)
        catches = [0] * 14 + [1, 2, 3, 4, 5, 6] if fishes else [0]
        for (left, held, carried), chance in at_sea.items():
            for (way, its_chance), caught in product(falls.items(), catches):
                food, after = held + caught, []
                for pack in sorted(carried):
                    food, pack = (food - 1, pack) if food else (0, pack - 1)
                    after.append(pack)
                if min(after) < 0 or food < hands:
                    continue
                case, odds = (left - way, food - hands, tuple(after)), its_chance / len(catches)
                if left <= way:
                    arrived += chance * odds
                else:
                    following[case] = following.get(case, 0) + float(chance * odds)
        at_sea = {case: chance for case, chance in following.items() if chance > 1e-13}
    return arrived


@pytest.mark.parametrize(
    ("miles", "hold", "packs", "hands", "rested_days", "fishes"),
    [
        (48, 2, (0, 0), 0, 0, False),
        (100, 12, (0, 0), 2, 0, False),
        (100, 9, (3, 0), 2, 0, True),
        (90, 1, (3, 1), 0, 0, True),
        (150, 18, (0, 0), 0, 7, False),
    ],
)
def test_the_odds_shown_equal_an_exhaustive_count(
    table, miles, hold, packs, hands, rested_days, fishes
):
    for character, pack in zip(("ann", "bo"), packs, strict=True):
        table.add(character, supply={"loose": pack})
    launch(table, "ann", "bo", hands=hands, supply=hold)
    if rested_days:
        table.gm("rest.start", characters=["ann"], kind="long", site="sea")

    voyage = set_out(table, miles, duties={"navigator": "ann", "fisher": "bo" if fishes else None})

    shown = table.player("bo_player")("voyage.forecast", voyage=voyage)
    assert shown["exact"]
    assert shown["chance"] == pytest.approx(
        counted(miles, hold, packs, hands, rested_days, fishes), abs=1e-9
    )


def test_a_forecast_of_one_day(table):
    """It needs fair or light weather, 29 in 36, and a 10 or better from the navigator."""
    launch(table, "ann", supply=1)

    shown = table.gm("voyage.preview", vehicle="gull", destination="Port", miles=48)

    assert shown["chance"] == pytest.approx(29 / 36 * 11 / 20)
    assert (shown["days"], shown["days_of_food"]) == (2, 1)


def test_whoever_loses_a_duty_to_a_hidden_creature_is_told(table):
    table.add("spy", owners=[], hidden=True)
    launch(table, "ann", "spy")
    voyage, ann = set_out(table, duties={"lookout": "ann"}), table.player("ann_player")

    table.gm("voyage.assign", voyage=voyage, character="spy", duty="lookout")

    assert [each["text"]["key"] for each in ann.outcomes[-1]["reports"]] == ["voyage.stands_down"]


def test_a_voyage_that_stored_the_time_last_played_still_opens(table):
    launch(table, "ann")
    voyage = set_out(table)
    voyage = table.campaign.state.get(Voyage, voyage)
    fields = voyage.model_dump(mode="json", exclude={"played_in"}) | {"played_at": 0}

    assert read_stored(Voyage, json.dumps(fields)) == voyage.but(played_in=0)
