import pytest

from companion.campaign.engine.formats.english import in_english
from companion.rules.text import Text
from tests.campaign.outbox import acquire, drain
from tests.campaign.rests.party import WIZARD, held, hit_dice, hp, pool, rest_through, start
from tests.table import DAY, HOUR

FIGHTER_WIZARD = [hit_dice("fighter", 10, 0, 5), hit_dice("wizard", 6, 0, 5)]


def gains(table):
    details = table.gm.outcomes[-1]["reports"][-1]["details"]
    return [in_english(Text.model_validate(each)) for each in details]


def test_nothing_returns_until_the_clock_reaches_the_end(table):
    table.add("zanna", **WIZARD)
    start(table, "zanna")

    table.gm("clock.advance", seconds=7 * DAY - 1)
    assert hp(table, "zanna") == 9

    table.gm("clock.advance", seconds=1)
    assert hp(table, "zanna") == 32
    assert held(table, "zanna") == {"slot1": 4, "slot2": 3, "slot3": 2}


@pytest.mark.parametrize("classes", [FIGHTER_WIZARD, FIGHTER_WIZARD[::-1]])
def test_half_the_hit_dice_return_largest_first(table, classes):
    table.add("bo", hit_dice=classes)

    rest_through(table, "bo")
    assert held(table, "bo", "hit_dice") == {"fighter": 5, "wizard": 0}

    rest_through(table, "bo")
    assert held(table, "bo", "hit_dice") == {"fighter": 5, "wizard": 5}


@pytest.mark.parametrize(("level", "regained"), [(1, 1), (3, 1), (5, 2)])
def test_half_rounds_down_but_is_at_least_one(table, level, regained):
    table.add("bo", hit_dice=[hit_dice("monk", 8, 0, level)])

    rest_through(table, "bo", site="inn")

    assert held(table, "bo", "hit_dice") == {"monk": regained}


def test_temporary_hp_end_and_exhaustion_eases(table):
    table.add("bo", hp={"value": 24, "max": 25, "raised": 5, "temp": 3}, tracks={"exhaustion": 2})

    rest_through(table, "bo")

    assert table.sheet("bo")["hp"] == {"value": 20, "max": 20, "raised": 0, "temp": 0}
    assert table.sheet("bo")["tracks"] == {"exhaustion": 1}
    assert "Temporary hit points: 0" in gains(table)


def test_only_those_selected_recover_and_time_moves_once(table):
    crew = [f"sailor{number}" for number in range(9)]
    for sailor in crew:
        table.add(sailor, **WIZARD)
    acquire(table)

    rest_through(table, *crew[:5], site="camp")

    assert [hp(table, sailor) for sailor in crew] == [32] * 5 + [9] * 4
    times = [change for change in drain(table) if change["kind"] == "time"]
    assert times == [{"kind": "time", "previous": 0, "to": 8 * HOUR}]


def test_the_gm_alone_is_told_what_was_left_alone(table):
    table.add("zanna", **WIZARD, unhandled=["Star Sickness"])
    player = table.player("zanna_player")

    rest_through(table, "zanna")

    assert hp(table, "zanna") == 32
    assert "Star Sickness" in str(table.gm.outcomes[-1]["reports"])
    assert "Star Sickness" not in str(player.frames)


def test_an_item_recharges_once_for_each_dawn_and_not_for_the_rest(table):
    table.add("bo", pools=[pool("wand", "item", "dawn", 0, 50, regain="1d6+1")])
    rest = start(table, "bo")

    table.gm("rest.advance", rest=rest, until="end", dice=[1, 2, 3, 4, 5, 6, 1])

    assert held(table, "bo") == {"wand": 22 + 7}


def test_an_inn_gives_its_benefit_and_the_skill_bonus_lasts_until_the_next_long_rest(table):
    table.add("bo", hit_dice=FIGHTER_WIZARD, hp={"value": 1, "max": 9, "temp": 8})
    benefit = {"text": "Gossip", "temp_hp": 5, "hit_dice": 2, "skill": "insight", "skill_bonus": 2}

    def ten_on(skill):
        return table.gm("check.roll", character="bo", skill=skill, dice=[10])["total"]

    rest_through(table, "bo", site="inn", benefit=benefit)
    assert table.sheet("bo")["hp"]["temp"] == 5
    assert "Temporary hit points: 5" in gains(table)
    assert held(table, "bo", "hit_dice") == {"fighter": 5, "wizard": 2}

    table.gm("rest.finish_for", rest=rest_through(table, "bo", kind="short"))
    assert (ten_on("insight"), ten_on("stealth")) == (12, 10)

    rest_through(table, "bo")
    assert ten_on("insight") == 10


def test_a_second_inn_says_that_it_ends_the_bonus_of_the_first(table):
    table.add("bo")
    for skill in ("insight", "stealth"):
        benefit = {"skill": skill, "skill_bonus": 2}
        rest = rest_through(table, "bo", kind="short", site="inn", benefit=benefit)
        table.gm("rest.finish", rest=rest, character="bo")

    assert [each["skill"] for each in table.gm.view["characters"]["bo"]["roll_modifiers"]] == [
        "stealth"
    ]
    assert gains(table) == [
        "Insight loses the last inn’s benefit",
        "Stealth +2 until the next long rest",
    ]


@pytest.mark.parametrize(("name", "args"), [("rest.interrupt", {}), ("rest.move", {"site": "sea"})])
def test_undo_brings_back_no_rest_whose_end_has_passed(table, name, args):
    table.add("zanna", **WIZARD)
    table.gm(name, rest=start(table, "zanna", site="inn"), **args)
    change = table.seq
    table.gm("clock.advance", seconds=8 * HOUR)

    with table.refused("rest.would_be_over"):
        table.gm("history.undo", seq=change)

    table.gm("history.undo", seq=table.seq)
    table.gm("history.undo", seq=change)
    table.gm("clock.advance", seconds=8 * HOUR)
    assert hp(table, "zanna") == 32
