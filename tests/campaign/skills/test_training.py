"""Training by hand. Everyone is average, so a 15 on the die just succeeds."""

from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from companion.rules.training import expected_days
from tests.campaign.vehicles.garage import build
from tests.table import DAY, HOUR


@pytest.fixture(autouse=True)
def party(table):
    table.add("ann")
    table.add("bo")


def train(table, *dice, skill="cooking", **args):
    return table.gm("skill.train", character="ann", skill=skill, dice=list(dice), **args)[
        "xp_gained"
    ]


def award(table, character, xp):
    table.gm("skill.award", character=character, skill="cooking", xp=xp)


def rest(table, kind="long", site="sea", character="ann"):
    table.gm("rest.start", characters=[character], kind=kind, site=site)


def wait(table, seconds):
    table.gm("clock.advance", seconds=seconds)


def test_one_period_in_a_calendar_day_across_all_skills(table, counting):
    wait(table, 23 * HOUR)
    assert train(table, 15) == 1
    with table.refused("training.no_period_left"):
        train(table, 15, skill="grip")
    wait(table, HOUR)
    assert train(table, 14) == 0
    assert (table.get("ann")["skills"]["cooking"], table.now) == ({"xp": 1, "level": 0}, DAY)


def test_a_day_lived_again_is_still_used(table):
    wait(table, DAY)
    train(table, 15)
    table.gm("clock.observe", time=0)
    with table.refused("training.no_period_left"):
        train(table, 15)


def test_a_table_may_require_beating_the_dc(table):
    table.gm("rules.load", toml="training.must_beat_dc = true")
    assert train(table, 15) == 0
    wait(table, DAY)
    assert train(table, 16) == 1


def test_a_long_rest_gives_two_periods_without_the_penalty(table, counting):
    rest(table)
    assert train(table, 15) == 1
    wait(table, 4 * HOUR - 1)
    with table.refused("training.rest_too_young"):
        train(table, 15)
    wait(table, 1)
    assert train(table, 15) == 1
    with table.refused("training.no_period_left"):
        train(table, 15)


def test_a_short_rest_gives_one_period_with_the_penalty(table):
    rest(table, "short")
    assert train(table, 18) == 0
    wait(table, 5 * HOUR)
    with table.refused("training.no_period_left"):
        train(table, 20)


def test_a_proficient_helper_gives_advantage_or_two_checks(table, counting):
    award(table, "bo", 29)
    with table.refused("training.helper_unqualified"):
        train(table, 2, 15, helper="bo", help="advantage")
    award(table, "bo", 1)
    assert train(table, 15, 16, helper="bo", help="advantage") == 1
    wait(table, DAY)
    assert train(table, 15, 16, helper="bo", help="two_checks") == 2
    wait(table, DAY)
    rest(table, character="bo")
    assert train(table, 18, 19, helper="bo", help="two_checks") == 1


@pytest.mark.parametrize(
    ("site", "provided", "args", "xp"),
    [
        ("sea", {}, {}, 1),
        ("camp", {}, {}, 2),
        ("inn", {}, {}, 2),
        ("sea", {}, {"materials": True}, 2),
        ("sea", {"materials": True}, {}, 2),
        (None, {"downtime": True}, {}, 2),
        ("sea", {"downtime": True}, {}, 1),
        ("inn", {}, {"materials": True}, 2),
        (None, {}, {"trainer": "bo"}, 5),
        ("inn", {}, {"trainer": "bo", "materials": True}, 5),
        (None, {"tutor": {"name": "Hale", "skill": "cooking", "level": 4}}, {}, 5),
        (None, {"tutor": {"name": "Hale", "skill": "grip", "level": 4}}, {}, 1),
    ],
)
def test_what_a_success_earns(table, counting, site, provided, args, xp):
    award(table, "bo", 100)
    table.gm("training.provide", characters=["ann"], **provided)
    if site:
        rest(table, site=site)
    assert train(table, 15, **args) == xp


def test_a_trainer_is_a_master_and_above_the_pupil(table, counting):
    award(table, "bo", 99)
    with table.refused("training.trainer_unqualified"):
        train(table, 15, trainer="bo")
    award(table, "bo", 1)
    award(table, "ann", 99)
    assert train(table, 15, trainer="bo") == 5
    wait(table, DAY)
    with table.refused("training.trainer_outgrown"):
        train(table, 15, trainer="bo")


def test_the_tab_says_when_a_tutor_has_been_outgrown(table, counting):
    tutor = {"name": "Hale", "skill": "cooking", "level": 4}
    table.gm("training.provide", characters=["ann"], tutor=tutor)
    award(table, "ann", 99)
    assert not table.gm.view["training"]["ann"]["tutor_outgrown"]
    award(table, "ann", 1)
    assert table.gm.view["training"]["ann"]["tutor_outgrown"]
    assert train(table, 15) == 1


def test_a_tutor_whom_a_house_rule_disqualifies_has_not_been_outgrown(table):
    tutor = {"name": "Hale", "skill": "cooking", "level": 4}
    table.gm("training.provide", characters=["ann"], tutor=tutor)
    table.gm("rules.load", toml="training.lowest_trainer_level = 5")
    arranged = table.gm.view["training"]["ann"]
    assert (arranged["tutor_unqualified"], arranged["tutor_outgrown"]) == (True, False)


def test_a_table_may_let_experts_teach(table):
    table.gm("rules.load", toml="training.lowest_trainer_level = 3")
    award(table, "bo", 60)
    assert train(table, 15, trainer="bo") == 5


def test_losing_a_source_loses_no_training(table):
    table.add("ann", skills={"cooking": 1})
    award(table, "ann", 30)
    assert table.get("ann")["skills"]["cooking"] == {"xp": 30, "level": 3}
    table.add("ann")
    assert table.get("ann")["skills"]["cooking"] == {"xp": 30, "level": 2}
    with table.refused("skill.not_that_much_xp"):
        award(table, "ann", -31)


@pytest.mark.parametrize(
    ("command", "args", "code"),
    [
        ("skill.train", {"skill": "juggling"}, "skill.unknown"),
        ("skill.train", {"character": "bo"}, "auth.not_your_character"),
        ("skill.train", {"materials": True}, "training.gm_decides"),
        ("skill.train", {"help": "two_checks"}, "training.helper_needed"),
        ("skill.train", {"trainer": "ann"}, "check.own_helper"),
        ("skill.award", {"xp": 10}, "auth.gm_only"),
        ("training.plan", {"periods": 3}, "training.too_many_periods"),
        ("training.plan", {"trainer": "bo"}, "training.trainer_unqualified"),
    ],
)
def test_what_a_player_may_not_do(table, command, args, code):
    with table.refused(code):
        table.player("ann_player")(command, **{"character": "ann", "skill": "cooking"} | args)


def test_the_odds_shown_are_a_count_of_the_dice(table, counting):
    award(table, "ann", 100)
    award(table, "bo", 30)
    table.add("ann", abilities={"wis": 16})
    counted = [8 if natural <= 5 else natural for natural in range(1, 21)]
    alone = sum(die + 3 + 4 >= 15 for die in counted) / 20
    helped = sum(max(dice) + 3 + 4 >= 15 for dice in product(counted, repeat=2)) / 400

    shown = table.gm("skill.outlook", character="ann")["skills"]["cooking"]
    assert (shown["chance"], shown["days"]) == (alone, pytest.approx(50 / alone))
    shown = table.gm("skill.preview", character="ann", skill="cooking", helper="bo")
    assert (shown["chance"], shown["helpers"], shown["trainers"]) == (helped, ["bo"], [])


def test_the_outlook_tells_apart_skills_that_a_tutor_an_inn_or_an_item_favors(table):
    table.add("cy", bonuses=[{"formula": "2", "skill": "nature"}], skills={"religion": 1})
    benefit = {"skill": "history", "skill_bonus": 1}
    stay = table.gm("rest.start", characters=["cy"], kind="long", site="inn", benefit=benefit)
    table.gm("rest.advance", rest=stay["rest"], until="end")
    tutor = {"name": "Sage", "level": 4, "skill": "investigation"}
    table.gm("training.provide", characters=["cy"], tutor=tutor)

    outlook = table.gm("skill.outlook", character="cy")["skills"]

    faces = {"arcana": 6, "history": 7, "nature": 8, "religion": 8, "investigation": 6}
    assert {key: outlook[key]["chance"] * 20 for key in faces} == pytest.approx(faces)
    assert [key for key, each in outlook.items() if each["xp"] > 1] == ["investigation"]


@pytest.mark.parametrize(
    ("needed", "xp", "checks"), [(10, 1, 1), (3, 5, 2), (31, 2, 4), (230, 1, 2)]
)
def test_expected_days_against_every_way_that_a_day_can_go(needed, xp, checks):
    days = list(product([0, 0, 0, xp], repeat=checks))  # one chance in four

    @cache
    def mean(left):
        gains = [sum(day) for day in days if any(day)]
        after = sum(mean(left - gain) for gain in gains if gain < left)
        return Fraction(len(days) + after, len(gains))

    for left in range(1, needed):
        mean(left)
    assert expected_days(needed, xp, 0.25, checks) == pytest.approx(float(mean(needed)))
    assert expected_days(needed, xp, 0, checks) is None


def test_the_gm_grants_a_proficiency_and_the_tab_counts_from_it(table):
    table.gm("skill.grant", character="ann", skill="cooking", multiplier=1)
    award(table, "ann", 7)
    shown = table.gm.view["skills"]["ann"]["skills"]["cooking"]
    assert (table.sheet("ann")["skills"], shown["to_next"]) == ({"cooking": 1}, 60 - 30 - 7)


@pytest.mark.parametrize(("terrain", "xp"), [("water", 1), ("land", 2)])
def test_downtime_on_land_does_not_count_afloat(table, counting, terrain, xp):
    build(table, terrain=terrain)
    table.gm("vehicle.board", vehicle="car", character="ann", station="driver")
    table.gm("training.provide", characters=["ann"], downtime=True)
    assert table.gm.view["training"]["ann"]["away_from_land"] == (terrain == "water")
    assert train(table, 15) == xp


def today(table):
    outlook = table.gm("skill.outlook", character="ann", forecasts=False)
    return outlook["periods_used"], outlook["periods"]


def test_a_latecomers_second_period_opens_four_hours_into_their_own_rest(table):
    started = table.gm("rest.start", characters=["bo"], kind="long", site="inn")
    wait(table, 5 * HOUR)
    table.gm("rest.join", rest=started["rest"], characters=["ann"])
    train(table, 15)
    wait(table, 4 * HOUR - 1)
    with table.refused("training.rest_too_young"):
        train(table, 15)
    wait(table, 1)
    assert train(table, 15) == 2


@pytest.mark.parametrize(
    ("begins", "sheet"),
    [(20, {}), (21, {}), (1, {"features": [{"key": "trance", "edition": "2024"}]})],
    ids=["at midnight", "after midnight", "as a trance ends"],
)
def test_a_period_that_will_not_open_today_is_not_promised(table, begins, sheet):
    table.add("ann", **sheet)
    wait(table, begins * HOUR)
    rest(table, site="inn")
    train(table, 15)
    with table.refused("training.no_period_left"):
        train(table, 15)
    assert today(table) == (1, 1)


def test_the_periods_of_a_rest_that_is_over_still_count_among_todays(table):
    rest(table, site="inn")
    assert today(table) == (0, 2)
    wait(table, 4 * HOUR)
    train(table, 15)
    train(table, 15)
    wait(table, 4 * HOUR)
    assert today(table) == (2, 2)


def test_a_lesson_depends_on_the_xp_that_made_its_trainer(table):
    award(table, "bo", 150)
    awarded = table.seq
    train(table, 15, trainer="bo")

    with table.refused("history.has_dependents"):
        table.gm("history.undo", seq=awarded)
