"""The dead take no part, and someone at 0 hit points rests from when they come to."""

import pytest

from companion.campaign.engine.formats.english import in_english
from tests.campaign.rests.party import WIZARD, held, hp, pool, rest_through, start
from tests.table import DAY, HOUR

DOWN = WIZARD | {"hp": {"value": 0, "max": 32}, "gold": 100, "skills": {"arcana": 2}}
DEAD = DOWN | {"dead": True}


@pytest.fixture(autouse=True)
def party(table):
    table.add("zanna", **DOWN | {"hp": WIZARD["hp"]})
    table.add("randal", **WIZARD)


def test_everyone_sees_who_is_dead(table):
    table.add("zanna", **DEAD)
    characters = table.player("randal_player").view["characters"]
    assert [key for key, each in characters.items() if each.get("dead")] == ["zanna"]


def test_a_party_rests_without_its_dead(table):
    table.add("zanna", **DEAD)
    table.add("mule", **DEAD, npc=True)
    with table.refused("character.dead"):
        start(table, "zanna")
    rest = start(table, "zanna", "randal", followers=["mule"])
    with table.refused("character.dead"):
        table.gm("rest.join", rest=rest, characters=["zanna"])
    table.gm("rest.advance", rest=rest, until="end")
    assert [hp(table, key) for key in ("zanna", "mule", "randal")] == [0, 0, 32]


@pytest.mark.parametrize("members", [["zanna"], ["zanna", "randal"]])
def test_someone_who_dies_in_a_rest_gains_nothing(table, members):
    rest = start(table, *members)
    table.add("zanna", **DEAD)
    table.gm("rest.advance", rest=rest, until="end")
    assert (hp(table, "zanna"), held(table, "zanna")["slot1"]) == (0, 0)
    assert table.gm.view["rests"] == {}


def test_a_death_marked_by_mistake_costs_nothing(table):
    rest = start(table, "zanna")
    table.gm("clock.advance", seconds=6 * DAY)
    table.add("zanna", **DEAD)
    table.add("zanna", **WIZARD)
    assert table.gm("rest.advance", rest=rest, until="end")["now"] == 7 * DAY
    assert hp(table, "zanna") == 32


@pytest.mark.parametrize(
    ("name", "args"), [("rest.finish", {"character": "zanna"}), ("rest.finish_for", {})]
)
def test_someone_who_dies_before_finishing_is_only_let_go(table, name, args):
    rest = rest_through(table, "zanna", kind="short")
    table.add("zanna", **DEAD)
    assert table.gm.view["recoveries"]["zanna"]["hit_dice"] == []
    with table.refused("character.dead"):
        table.gm("rest.spend_hit_die", rest=rest, character="zanna", faces=6)
    table.gm(name, rest=rest, **args)
    assert (hp(table, "zanna"), held(table, "zanna")["slot1"]) == (0, 0)
    assert table.gm.view["rests"] == {}


def test_the_dead_do_no_task_training_or_study_and_help_with_none(table):
    rest = start(table, "zanna", "randal")
    table.add("zanna", **DEAD)
    for name, who, args in [
        ("rest.task", "zanna", {"rest": rest, "task": "cooking"}),
        ("rest.plan", "zanna", {"rest": rest, "task": "cooking"}),
        ("rest.task", "randal", {"rest": rest, "task": "medicine", "patient": "zanna"}),
        ("rest.task", "randal", {"rest": rest, "task": "cooking", "helper": "zanna"}),
        ("rest.request", "zanna", {"kind": "long"}),
        ("skill.train", "zanna", {"skill": "arcana"}),
        ("skill.train", "randal", {"skill": "arcana", "trainer": "zanna"}),
        ("training.plan", "zanna", {"skill": "arcana"}),
        ("language.study", "zanna", {}),
    ]:
        with table.refused("character.dead"):
            table.gm(name, character=who, **args)


def test_what_was_planned_stops_at_death(table):
    rest = start(table, "randal")
    table.gm("rest.plan", rest=rest, character="zanna", task="cooking")
    table.gm("training.plan", character="zanna", skill="history")
    table.gm("language.study", character="zanna")
    table.add("zanna", **DEAD)
    table.gm("clock.advance", seconds=30 * DAY, dice=[])
    zanna = table.get("zanna")
    assert (zanna["skills"]["history"]["xp"], zanna["sheet"]["gold"]) == (0, 100)
    assert not any(each.get("rolls") for each in table.gm.outcomes[-1]["reports"])


def test_someone_at_0_has_1_hit_point_after_1d4_hours_and_rests_from_then(table):
    table.add("zanna", **DOWN)
    terms = {"characters": ["zanna", "randal"], "kind": "long", "site": "inn"}
    started = table.gm("rest.start", **terms, dice=[3])
    assert started["ends_at"] == {"zanna": 11 * HOUR, "randal": 8 * HOUR}
    for seconds, points in [(3 * HOUR - 1, 0), (1, 1), (7 * HOUR, 1)]:
        table.gm("clock.advance", seconds=seconds)
        assert hp(table, "zanna") == points
    assert table.gm("rest.advance", rest=started["rest"], until="end")["now"] == 11 * HOUR
    assert hp(table, "zanna") == 32


def test_coming_to_at_dawn_costs_nobody_that_dawn(table):
    table.add("zanna", **DOWN | {"pools": [pool("rod", "item", "dawn", 0, 3)]})
    table.gm("clock.advance", seconds=4 * HOUR)
    start(table, "zanna", site="inn", dice=[2])

    table.gm("clock.advance", seconds=2 * HOUR)

    assert (hp(table, "zanna"), held(table, "zanna")) == (1, {"rod": 3})


def test_someone_healed_sooner_rests_from_then(table):
    table.add("zanna", **DOWN)
    rest = start(table, "zanna", site="inn", dice=[4])
    table.gm("clock.advance", seconds=HOUR)
    table.add("zanna", **WIZARD)
    assert table.gm("rest.advance", rest=rest, until="end")["now"] == 9 * HOUR


def test_someone_healed_sooner_is_shown_the_earlier_end_before_the_clock_moves(table):
    table.add("zanna", **DOWN)
    rest = start(table, "zanna", site="inn", dice=[4])
    table.gm("clock.advance", seconds=HOUR)

    for sheet, hours in [(WIZARD, 1 + 8), (DOWN, 4 + 8), (WIZARD, 1 + 8)]:
        table.add("zanna", **sheet)
        [shown] = table.gm.view["rests"][rest]["members"]
        [foreseen] = table.gm("rest.preview_move", rest=rest, site="camp")["members"]
        assert shown["ends_at"] == foreseen["ends_at"] == hours * HOUR


def test_hours_spent_senseless_are_no_short_rest(table):
    table.add("zanna", **DOWN)
    rest = start(table, "zanna", site="inn", dice=[4])
    table.gm("clock.advance", seconds=2 * HOUR)
    table.gm("rest.interrupt", rest=rest)
    assert (hp(table, "zanna"), table.gm.view["recoveries"]) == (0, {})


def test_nobody_does_a_task_or_helps_with_one_at_0_hit_points(table):
    rest = start(table, "zanna", "randal")
    table.add("zanna", **DOWN | {"abilities": {"wis": 30}})
    for name in ("rest.task", "rest.plan"):
        for who in ({"character": "zanna"}, {"character": "randal", "helper": "zanna"}):
            with table.refused("rest.worker_down"):
                table.gm(name, rest=rest, task="cooking", **who)
    cooking = table.gm("rest.odds")["rests"][rest][0]
    assert cooking["odds"]["zanna"] == 0
    assert cooking["hopeless"]["zanna"]["key"] == "refusal.rest.worker_down"

    table.gm("rest.task", rest=rest, character="randal", task="medicine", patient="zanna")


def test_a_planned_task_waits_until_its_roller_comes_to(table):
    rest = start(table, "randal")
    table.gm("rest.plan", rest=rest, character="zanna", task="cooking")
    table.add("zanna", **DOWN)
    table.gm("clock.advance", seconds=HOUR, dice=[])

    table.add("zanna", **WIZARD)

    assert table.gm("rest.advance", rest=rest, until="end", dice=[20])["now"] == 5 * DAY


@pytest.mark.parametrize("players_roll", [False, True])
def test_nobody_makes_camp_at_0_hit_points(table, players_roll):
    table.add("zanna", **DOWN)
    camp = {"kind": "long", "site": "camp", "weather": "medium", "players_roll": players_roll}
    both, alone = (
        table.gm("rest.preview", characters=who, **camp)["camp"]["odds"]
        for who in (["zanna", "randal"], ["randal"])
    )
    assert both == alone

    rest = table.gm("rest.start", characters=["zanna"], **camp, dice=[3])["rest"]

    assert table.gm.view["rests"][rest]["camp"]["key"] == "camp.draining"  # 0 against DC 30


def test_the_dead_are_not_asked_to_rest_on_and_earn_nothing_by_stopping(table):
    rest = start(table, "zanna", "randal")
    table.gm("clock.advance", seconds=DAY)
    table.gm("rest.disturb")
    table.add("zanna", **DEAD)
    zanna, randal = table.gm.view["rests"][rest]["members"]
    assert (zanna["disturbed"], randal["disturbed"]) == (False, True)
    assert zanna["if_interrupted"]["key"] == "rest.if_interrupted.nothing"

    table.gm("rest.interrupt", rest=rest)

    assert list(table.gm.view["recoveries"]) == ["randal"]
    assert table.gm.outcomes[-1]["reports"][-1]["text"]["key"] == "rest.dead"


def test_no_task_is_offered_for_the_dead_or_said_to_help_them(table):
    rest = start(table, "zanna", "randal")
    table.add("zanna", **DEAD)
    offered = [each for each in table.gm.view["rests"][rest]["tasks"] if not each["settled"]]
    for rows in (offered, table.gm("rest.odds")["rests"][rest]):
        assert {each["patient"] for each in rows} == {None, "randal"}

    table.gm(
        "rest.task", rest=rest, character="randal", task="cooking", bonus_die="1d4", dice=[20, 4]
    )

    [saved] = table.gm.outcomes[-1]["reports"][0]["details"]
    assert saved["values"]["names"] == ["Randal"]


def test_someone_who_drops_before_their_camp_check_makes_none(table):
    rest = start(table, "zanna", "randal", site="camp", weather="light", players_roll=True)
    table.add("zanna", **DOWN)

    table.gm("rest.camp_check", rest=rest, dice=[14])

    excused, camp = table.gm.outcomes[-1]["reports"]
    assert in_english(excused["text"]) == "Zanna is at 0 hit points, and makes no camp check"
    assert (camp["text"]["values"]["total"], len(camp["rolls"])) == (14, 1)
