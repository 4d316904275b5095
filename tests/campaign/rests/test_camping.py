from collections import Counter
from itertools import product

import pytest

from tests.campaign.rests.party import held, hit_dice, hp, pool, rest_through, slots

PARTY = ["ann", "bo", "cy"]


@pytest.fixture(autouse=True)
def _party(table):
    """Three campers with Survival +0, and one more who stays away."""
    for character in (*PARTY, "away"):
        table.add(
            character,
            hp={"value": 1, "max": 30},
            hit_dice=[hit_dice("ranger", 10, 2, 6)],
            pools=[
                slots(1, 0, 4),
                pool("ki", "charge", "short", 0, 2),
                pool("ring", "item", "short", 0, 1),
            ],
        )


@pytest.mark.parametrize(
    ("weather", "dc"),
    [("light", 15), ("medium", 30), ("heavy", 45), ("insane", 60), ("torrential", 75)],
)
def test_each_weather_has_its_dc(table, weather, dc):
    preview = table.gm("rest.preview", characters=PARTY, kind="long", site="camp", weather=weather)

    assert preview["camp"]["dc"] == dc


@pytest.mark.parametrize(
    ("dice", "health", "dice_held", "ring"),
    [
        pytest.param([15, 15, 15], 30, 5, 1, id="sound"),
        pytest.param([10, 10, 10], 30, 5, 1, id="15 short"),
        pytest.param([10, 10, 9], 30, 3, 1, id="16 short"),
        pytest.param([5, 5, 5], 30, 3, 1, id="30 short"),
        pytest.param([5, 5, 4], 1, 2, 0, id="31 short"),
    ],
)
def test_a_party_of_three_in_heavy_weather(table, dice, health, dice_held, ring):
    rest_through(table, *PARTY, site="camp", weather="heavy", dice=dice)

    assert hp(table, "bo") == health
    assert held(table, "bo", "hit_dice") == {"ranger": dice_held}
    assert held(table, "bo") == {"slot1": 4, "ki": 2, "ring": ring}


def test_no_hit_dice_are_spent_in_a_ruined_camp(table):
    rest = rest_through(table, "bo", kind="short", site="camp", weather="heavy", dice=[14])

    with table.refused("rest.camp_ruined"):
        table.gm("rest.spend_hit_die", rest=rest, character="bo", faces=10)
    table.gm("rest.finish_for", rest=rest)

    assert held(table, "bo") == {"slot1": 0, "ki": 2, "ring": 0}


def test_a_draining_camp_takes_half_of_what_is_held_after_a_short_rest(table):
    rest = rest_through(table, "bo", kind="short", site="camp", weather="heavy", dice=[15])

    table.gm("rest.finish", rest=rest, character="bo")

    assert held(table, "bo", "hit_dice") == {"ranger": 1}


def test_the_odds_shown_equal_a_count_of_every_fall_of_the_dice(table):
    table.add("ann", abilities={"wis": 16}, skills={"survival": 1})  # +5
    shortfalls = (45 - 5 - sum(fall) for fall in product(range(1, 21), repeat=3))
    counts = Counter((short > 0) + (short > 15) + (short > 30) for short in shortfalls)

    preview = table.gm("rest.preview", characters=PARTY, kind="long", site="camp", weather="heavy")

    assert [each["chance"] for each in preview["camp"]["odds"]] == [
        counts[n] / 8000 for n in range(4)
    ]
