"""What can happen to a rest once it has begun: latecomers, camp checks, a new site, combat."""

import pytest

from tests.campaign.outbox import acquire, drain
from tests.campaign.rests.party import WIZARD, held, hp, pool, start
from tests.table import DAY, HOUR

FEATHER_BEDS = {"text": "Feather beds", "temp_hp": 4, "skill": "insight", "skill_bonus": 2}


@pytest.fixture(autouse=True)
def _party(table):
    for character in ("zanna", "bo"):
        table.add(character, **WIZARD)


def members(table, rest, field):
    return {each["character"]: each[field] for each in table.gm.view["rests"][rest]["members"]}


def details(table, headline):
    reports = table.gm.outcomes[-1]["reports"]
    report = next(each for each in reports if each["text"]["key"] == headline)
    return {each["key"]: each["values"] for each in report["details"]}


def test_a_latecomer_has_an_end_time_of_their_own(table):
    rest = start(table, "zanna", site="inn", benefit=FEATHER_BEDS)
    table.gm("clock.advance", seconds=3 * HOUR)

    ends = table.gm("rest.join", rest=rest, characters=["bo"])["ends_at"]
    assert ends == {"zanna": 8 * HOUR, "bo": 11 * HOUR}
    with table.refused("rest.already_resting"):
        table.gm("rest.join", rest=rest, characters=["bo"])

    table.gm("clock.advance", seconds=5 * HOUR)
    assert (hp(table, "zanna"), hp(table, "bo"), table.get("bo")["resting"]) == (32, 9, True)

    table.gm("rest.advance", rest=rest, until="end")
    assert (table.now, hp(table, "bo"), table.sheet("bo")["hp"]["temp"]) == (11 * HOUR, 32, 4)


def test_a_latecomer_counts_only_the_time_that_they_rested(table):
    rest = start(table, "zanna")
    table.gm("clock.advance", seconds=3 * DAY)
    table.gm("rest.join", rest=rest, characters=["bo"])
    table.gm("clock.advance", seconds=7 * HOUR)

    with table.refused("rest.task_too_early"):
        table.gm("rest.task", rest=rest, character="bo", task="enduring")
    table.gm("rest.interrupt", rest=rest)

    assert members(table, rest, "ready") == {"zanna": True}


def test_players_roll_their_own_camp_checks_without_the_penalty(table):
    rest = start(table, "zanna", "bo", site="camp", weather="medium", players_roll=True)
    bo = table.player("bo_player")
    with table.refused("auth.not_your_character"):
        bo("rest.camp_check", rest=rest, characters=["zanna"])

    table.gm("rest.camp_check", rest=rest, characters=["zanna"], dice=[12])
    table.restart()
    assert members(table, rest, "yet_to_camp") == {"zanna": False, "bo": True}
    with table.refused("check.not_asked"):
        table.gm("rest.camp_check", rest=rest, characters=["zanna"])

    table.player("bo_player")("rest.camp_check", rest=rest)
    [made] = table.gm.outcomes[-1]["reports"]
    assert made["text"]["values"]["total"] == 12 + made["rolls"][0]["dice"][0]["natural"]
    with table.refused("rest.camp_made"):
        table.gm("rest.camp_check", rest=rest)


@pytest.mark.parametrize(
    ("name", "args"), [("rest.advance", {"until": "end"}), ("rest.interrupt", {})]
)
def test_camp_checks_that_nobody_rolled_are_rolled_before_the_rest_gives_anything(
    table, name, args
):
    rest = start(table, "zanna", "bo", site="camp", weather="heavy", players_roll=True)
    table.gm("clock.advance", seconds=2 * HOUR)

    table.gm(name, rest=rest, dice=[1, 1], **args)

    assert list(details(table, "camp.made")) == ["camp.ruined"]
    assert hp(table, "zanna") == 9


@pytest.mark.parametrize(
    "place",
    [
        {"site": "inn", "benefit": FEATHER_BEDS, "haven": False},
        {"site": "camp", "weather": "torrential"},  # One character always ruins it.
    ],
)
def test_a_change_of_site_that_changes_nothing_leaves_no_trace(table, place):
    rest = start(table, "zanna", **place)
    before = (table.seq, table.gm.view["rests"][rest])

    for args in ({}, {"site": place["site"]}, before[1]["place"]):
        table.gm("rest.move", rest=rest, **args)
        assert table.gm("rest.preview_move", rest=rest, **args)["camp"] is None

    assert (table.seq, table.gm.view["rests"][rest]) == before


def test_a_change_of_site_keeps_what_it_does_not_name(table):
    rest = start(table, "zanna", site="camp", weather="torrential")

    table.gm("rest.move", rest=rest, haven=True)
    assert table.gm.view["rests"][rest]["camp"]["key"] == "camp.ruined"

    table.gm("rest.move", rest=rest, weather=None)
    view = table.gm.view["rests"][rest]
    assert (view["camp"], view["place"]["haven"]) == (None, True)


def test_a_change_of_site_says_beforehand_that_it_ends_the_rest(table):
    rest = start(table, "zanna")
    table.gm("clock.advance", seconds=DAY)

    preview = table.gm("rest.preview_move", rest=rest, site="camp", weather="light")
    [zanna] = preview["members"]
    assert (zanna["ends_at"], zanna["warnings"][0]["key"]) == (DAY, "rest.would_end")
    assert preview["camp"]["odds"][0]["chance"] == 6 / 20

    table.gm("rest.move", rest=rest, site="inn")
    assert list(details(table, "rest.moved")) == ["rest.terms_met"]


def test_the_cards_show_an_inns_skill_bonus_and_all_that_hit_dice_healed(table):
    bonus = {"skill": "Insight", "amount": 2}
    rest = start(table, "zanna", kind="short", site="inn", benefit=FEATHER_BEDS)
    assert details(table, "rest.started.short")["gain.skill_bonus"] == bonus
    table.gm("rest.advance", rest=rest, until="end")

    table.gm("rest.finish_for", rest=rest, dice=[6, 6, 4])

    gains = details(table, "rest.finished.short")
    assert gains["gain.skill_bonus"] == bonus
    assert gains["gain.hp_from_hit_dice"] == {"amount": 8 + 8 + 6}


def test_the_question_of_resting_on_ends_with_the_combat(table):
    rest = start(table, "zanna", "bo")
    table.gm("clock.advance", seconds=DAY)
    table.gm("rest.disturb")
    table.gm("rest.interrupt", rest=rest, characters=["bo"])
    assert members(table, rest, "disturbed") == {"zanna": True, "bo": False}
    assert members(table, rest, "in_combat") == {"zanna": True, "bo": True}

    table.gm("rest.combat_over")

    assert members(table, rest, "disturbed") == {"zanna": False, "bo": False}
    assert members(table, rest, "in_combat") == {"zanna": False, "bo": False}
    assert (table.get("zanna")["resting"], list(table.gm.view["recoveries"])) == (True, ["bo"])


def test_a_rest_that_combat_ends_returns_its_slots_at_once_and_only_once(table):
    rest = start(table, "zanna")
    table.gm("clock.advance", seconds=DAY)
    table.gm("rest.disturb")

    table.gm("rest.interrupt", rest=rest)
    assert held(table, "zanna") == {"slot1": 2, "slot2": 1, "slot3": 1}

    table.gm("rest.combat_over")
    table.gm("rest.spend_hit_die", rest=rest, character="zanna", faces=6, dice=[2])
    table.gm("rest.finish", rest=rest, character="zanna", recover={"slot2": 2})
    assert (held(table, "zanna"), hp(table, "zanna")) == ({"slot1": 2, "slot2": 3, "slot3": 1}, 13)


def test_a_rest_with_a_combat_in_it_is_undone_whole(table):
    rest = start(table, "zanna", "bo", site="camp")
    table.gm("clock.advance", seconds=HOUR)
    table.gm("rest.disturb")
    table.gm("rest.carry_on", rest=rest, character="bo")
    table.gm("rest.combat_over")
    table.gm("rest.advance", rest=rest, until="end")

    table.gm("history.undo", group=rest)

    assert (table.now, hp(table, "zanna"), table.gm.view["rests"]) == (0, 9, {})


def follow_foundry(table, *hours):
    for each in hours:
        table.gm("clock.observe", time=table.now + each * HOUR)
        drain(table)


@pytest.mark.parametrize(("hours", "interrupted"), [((3, 3, 2), False), ((3, 4), True)])
def test_undoing_a_whole_rest_takes_back_the_time_that_passed_in_foundry(table, hours, interrupted):
    table.add("cy", pools=[pool("wand", "item", "dawn", 0, 3)])
    acquire(table)
    follow_foundry(table, 1)
    rest = start(table, "zanna", site="camp")
    follow_foundry(table, *hours)
    if interrupted:
        table.gm("rest.interrupt", rest=rest)
    assert held(table, "cy") == {"wand": 3}

    table.gm("history.undo", group=rest)

    assert (table.now, hp(table, "zanna"), held(table, "cy")) == (HOUR, 9, {"wand": 0})
    assert [each["to"] for each in drain(table) if each["kind"] == "time"][-1] == HOUR


def test_undoing_a_whole_rest_asks_before_it_takes_back_more(table):
    rest = start(table, "zanna", kind="short", site="camp")
    table.gm("clock.advance", seconds=HOUR)
    table.gm("clock.advance", seconds=DAY)  # The rest is over, and only waits to be finished.
    afterwards = table.seq
    table.gm("rest.finish", rest=rest, character="zanna")

    with table.refused("history.has_dependents") as refusal:
        table.gm("history.undo", group=rest)
    assert refusal.value.text.values["seqs"] == [afterwards]


def test_undoing_a_whole_rest_asks_before_it_takes_back_another_partys(table):
    other = start(table, "bo", site="camp")
    rest = start(table, "zanna")
    table.gm("rest.advance", rest=other, until="end")

    with table.refused("history.has_dependents"):
        table.gm("history.undo", group=rest)


def test_a_card_gives_no_end_for_a_rest_that_waits_for_someone_to_come_to(table):
    rest = start(table, "zanna")
    table.add("bo", **WIZARD | {"hp": {"value": 0, "max": 32}})

    table.gm("rest.join", rest=rest, characters=["bo"])

    assert list(details(table, "rest.joined.long")) == ["rest.terms_open", "rest.will_be_late"]


def test_a_move_does_not_give_the_end_of_a_dead_latecomer(table):
    rest = start(table, "zanna")
    table.gm("clock.advance", seconds=DAY)
    table.gm("rest.join", rest=rest, characters=["bo"])
    table.add("bo", dead=True)

    table.gm("rest.move", rest=rest, site="inn")

    assert list(details(table, "rest.moved")) == ["rest.terms_met"]


def test_a_latecomers_card_is_true_after_the_clock_is_set_back(table):
    table.gm("clock.observe", time=100 * DAY)
    table.gm("clock.settle_jump", elapse=False)
    start(table, "bo", site="inn")
    table.gm("clock.observe", time=101 * DAY)
    rest = start(table, "zanna")
    table.gm("clock.observe", time=90 * DAY)

    ends = table.gm("rest.join", rest=rest, characters=["bo"])["ends_at"]

    said = details(table, "rest.joined.long")
    assert said["rest.terms"]["end"]["moment"] == ends["bo"]
    assert "rest.too_soon" not in said


def test_a_move_tells_players_no_end_that_only_a_hidden_latecomer_has(table):
    table.add("spy", owners=[], hidden=True)
    rest = start(table, "zanna", site="camp")
    table.gm("clock.advance", seconds=3 * HOUR)
    table.gm("rest.join", rest=rest, characters=["spy"])

    table.gm("rest.move", rest=rest, site="sea")

    assert details(table, "rest.moved")["rest.terms"]["end"]["moment"] == 7 * DAY


def test_a_move_gives_the_earlier_end_of_one_who_began_before_a_latecomer(table):
    rest = start(table, "zanna", site="camp")
    table.gm("clock.advance", seconds=3 * HOUR)
    table.gm("rest.join", rest=rest, characters=["bo"])

    table.gm("rest.move", rest=rest, site="sea")

    said = details(table, "rest.moved")
    assert said["rest.terms"]["end"]["moment"] == 7 * DAY + 3 * HOUR
    assert said["rest.own_end"] == {"name": "Zanna", "end": {"moment": 7 * DAY}}
