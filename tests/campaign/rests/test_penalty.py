import pytest

from tests.campaign.rests.party import WIZARD, held, hp, start
from tests.table import DAY, HOUR


@pytest.fixture(autouse=True)
def _party(table):
    table.add("zanna", **WIZARD)
    table.add("bo", **WIZARD)


def roll_of_ten(table, character="zanna"):
    return table.gm("check.roll", character=character, skill="stealth", dice=[10])["total"]


def test_the_penalty_lasts_exactly_as_long_as_the_rest(table):
    start(table, "zanna", kind="short")
    assert (roll_of_ten(table), roll_of_ten(table, "bo")) == (6, 10)

    table.gm("clock.advance", seconds=8 * HOUR - 1)
    assert table.get("zanna")["resting"]

    table.gm("clock.advance", seconds=1)
    assert (roll_of_ten(table), table.get("zanna")["resting"]) == (10, False)


def test_the_owner_is_sent_the_penalty_for_native_rolls(table):
    owner, other = table.player("zanna_player"), table.player("bo_player")

    start(table, "zanna")

    [penalty] = owner.view["characters"]["zanna"]["roll_modifiers"]
    assert (penalty["value"], penalty["skill"]) == (-4, None)
    assert other.view["characters"]["zanna"] == {"id": "zanna", "name": "Zanna", "mine": False}


def test_a_long_rest_ended_before_eight_hours_at_sea_gives_nothing(table):
    rest = start(table, "zanna")
    table.gm("clock.advance", seconds=8 * HOUR - 1)

    table.gm("rest.interrupt", rest=rest)

    assert (hp(table, "zanna"), roll_of_ten(table), table.gm.view["rests"]) == (9, 10, {})


def test_a_long_rest_ended_after_eight_hours_at_sea_gives_a_short_rest(table):
    rest = start(table, "zanna")
    table.gm("clock.advance", seconds=8 * HOUR)

    table.gm("rest.interrupt", rest=rest)
    table.gm("clock.advance", seconds=7 * DAY)
    table.gm("rest.finish", rest=rest, character="zanna")

    assert hp(table, "zanna") == 9
    assert held(table, "zanna") == {"slot1": 2, "slot2": 1, "slot3": 1}


def test_a_short_rest_ended_early_gives_nothing(table):
    rest = start(table, "zanna", kind="short")
    table.gm("clock.advance", seconds=7 * HOUR)

    table.gm("rest.interrupt", rest=rest)

    with table.refused("rest.unknown"):
        table.gm("rest.finish", rest=rest, character="zanna")


def test_players_end_their_own_characters_rest_and_no_other(table):
    rest, player = start(table, "zanna", "bo"), table.player("zanna_player")
    with table.refused("auth.not_your_character"):
        player("rest.interrupt", rest=rest, characters=["bo"])

    player("rest.interrupt", rest=rest)

    assert (roll_of_ten(table), roll_of_ten(table, "bo")) == (10, 6)


def test_when_combat_begins_each_one_resting_is_asked(table):
    rest = start(table, "zanna", "bo")

    table.gm("rest.disturb")
    table.player("bo_player")("rest.carry_on", rest=rest, character="bo")

    assert [each["disturbed"] for each in table.gm.view["rests"][rest]["members"]] == [True, False]
    assert roll_of_ten(table, "bo") == 6
