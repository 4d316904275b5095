import pytest

from companion.campaign.engine.formats.english import in_english
from tests.campaign.rests.party import start
from tests.campaign.voyages.ship import PLAIN_DAY, hold, launch, set_out
from tests.table import HOUR


def sail(table, voyage, days=1):
    for _ in range(days):
        sailed = table.gm("voyage.sail", voyage=voyage, days=1, dice=PLAIN_DAY)
    return sailed


def test_sailing_stops_when_the_next_day_has_too_little_food(table):
    launch(table, "ann", "bo", hands=3, supply=14)

    sailed = table.gm("voyage.sail", voyage=set_out(table), dice=PLAIN_DAY * 2)

    assert (sailed["days"], sailed["stopped"], hold(table)) == (2, "food", 4)


def test_the_hold_is_eaten_before_packs_and_goes_first_to_whoever_has_none(table):
    table.add("ann", supply={"loose": 1, "biscuit": 5})
    launch(table, "ann", "bo", supply=4 - 1)
    voyage = set_out(table)

    assert (sail(table, voyage)["stopped"], table.sheet("ann")["supply"]["loose"]) == (None, 1)
    assert sail(table, voyage)["stopped"] == "food"
    assert (hold(table), table.sheet("ann")["supply"]) == (0, {"loose": 0, "biscuit": 5})


@pytest.mark.parametrize(
    ("track", "levels"),
    [("exhaustion", [0, 0, 0, 0, 1, 2, 3, 4, 5, 5]), ("fatigue", [1, 2, 3, 4, 5, 6, 6])],
)
def test_hunger_never_applies_the_level_that_kills(table, track, levels):
    table.add("ann", tracks={track: 0})
    launch(table, "ann", supply=0)
    voyage, reached = set_out(table, miles=999), []

    for _ in levels:
        sail(table, voyage)
        reached.append(table.sheet("ann")["tracks"][track])

    assert reached == levels
    assert any("would kill Ann" in in_english(r["text"]) for r in table.gm.outcomes[-1]["reports"])


def test_a_meal_starts_the_five_days_again(table):
    table.add("ann", tracks={"exhaustion": 0})
    launch(table, "ann", supply=0)
    sail(table, voyage := set_out(table, miles=999), 4)
    table.gm("vehicle.load", vehicle="gull", supply=1)

    sail(table, voyage, 5)

    assert table.sheet("ann")["tracks"] == {"exhaustion": 0}


def test_a_rest_that_ends_before_the_days_meal_does_not_ease_hunger(table):
    table.add("ann", tracks={"exhaustion": 0})
    launch(table, "ann", supply=0)
    voyage = set_out(table, miles=999)
    table.gm("clock.advance", seconds=HOUR // 2)
    start(table, "ann")

    sail(table, voyage, 8)

    assert table.sheet("ann")["tracks"] == {"exhaustion": 4}


def test_hands_stop_working_after_five_days_without_food_until_they_have_eaten(table):
    launch(table, hands=4, supply=0)
    sail(table, voyage := set_out(table), 5)
    with table.refused("voyage.hands_starved"):
        sail(table, voyage)
    table.gm("vehicle.load", vehicle="gull", supply=8)

    assert table.gm("voyage.sail", voyage=voyage, days=1, dice=[])["miles_left"] == 240
    assert sail(table, voyage)["miles_left"] == 192


def test_two_trips_in_one_day_take_one_meal(table):
    launch(table, "ann", hands=2)
    for _ in range(2):
        sail(table, set_out(table, miles=4))

    assert hold(table) == 47


def test_the_dead_do_not_eat_and_a_house_rule_stops_the_count(table):
    launch(table, "ann", "bo")
    table.add("bo", dead=True)
    sail(table, voyage := set_out(table))
    table.gm("rules.change", edits=[{"path": ["voyages", "count_food"], "value": False}])

    sail(table, voyage)

    assert hold(table) == 49


def test_a_forecast_counts_on_starved_hands_who_have_food_again(table):
    launch(table, hands=4, supply=0)
    sail(table, voyage := set_out(table), 5)
    table.gm("vehicle.load", vehicle="gull", supply=40)

    before = table.gm("voyage.forecast", voyage=voyage)
    table.gm("voyage.sail", voyage=voyage, days=1, dice=[])

    assert "refusal.voyage.hands_starved" in str(before["lines"][0])
    assert table.gm("voyage.forecast", voyage=voyage)["days"] == before["days"] + 1  # the idle day
