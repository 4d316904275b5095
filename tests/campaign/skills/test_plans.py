"""Training by plan. A bonus of 20 makes every check succeed, so XP counts the periods."""

import pytest

from tests.campaign.outbox import acquire, drain
from tests.table import DAY, HOUR


@pytest.fixture
def ann(table):
    table.add("ann", bonuses=[{"formula": "20"}])
    return table.player("ann_player")


def sail(table):
    return table.gm("rest.start", characters=["ann"], kind="long", site="sea")["rest"]


def xp(table, skill="cooking"):
    return table.get("ann")["skills"][skill]["xp"]


def test_a_week_at_sea_is_one_summary(table, ann, counting):
    bo = table.player("bo_player")
    sail(table)
    ann("training.plan", character="ann", skill="cooking")
    table.restart()
    table.gm("clock.advance", seconds=30 * DAY)

    assert xp(table) == 14
    assert ann.view["training"]["ann"]["plan"] is None
    told = {report["text"]["key"]: report for report in ann.outcomes[-1]["reports"]}
    tally, level = told["training.summary"]["details"]
    assert (tally["values"]["checks"], level["key"]) == (14, "skill.level_up")
    assert len(told["training.working"]["rolls"]) == 14
    assert not any(report["rolls"] for report in bo.outcomes[-1]["reports"])

    table.gm("history.undo", seq=table.seq)
    assert (xp(table), ann.view["training"]["ann"]["plan"]["periods"]) == (0, 2)


@pytest.mark.parametrize("step", [HOUR * 7, DAY * 7])
@pytest.mark.parametrize(("periods", "expected"), [(1, 8), (2, 15)])
def test_the_size_of_the_steps_changes_nothing(table, ann, step, periods, expected):
    table.gm("clock.advance", seconds=21 * HOUR)  # too late for a second period that day
    sail(table)
    ann("training.plan", character="ann", skill="cooking", periods=periods)
    for _ in range(7 * DAY // step):
        table.gm("clock.advance", seconds=step)
    assert xp(table) == expected


def test_a_plan_shares_the_days_periods_with_training_by_hand(table, ann):
    sail(table)
    ann("training.plan", character="ann", skill="cooking")
    ann("skill.train", character="ann", skill="grip")
    table.gm("clock.advance", seconds=3 * HOUR)
    assert xp(table) == 0
    table.gm("clock.advance", seconds=HOUR)
    assert xp(table) == 1
    with table.refused("training.no_period_left"):
        ann("skill.train", character="ann", skill="grip")


def test_a_plan_ends_with_an_interrupted_rest(table, ann):
    rest = sail(table)
    ann("training.plan", character="ann", skill="cooking")
    table.gm("clock.advance", seconds=HOUR)
    ann("rest.interrupt", rest=rest)
    assert ann.view["training"]["ann"]["plan"] is None
    sail(table)
    table.gm("clock.advance", seconds=7 * DAY)
    assert xp(table) == 1


def test_a_plan_that_is_kept_on_slows_down_and_runs_out(table, ann):
    sail(table)
    ann("training.plan", character="ann", skill="cooking", keep_on=True)
    table.gm("clock.advance", seconds=36_500 * DAY)
    assert xp(table) == 2 * 7 + (90 - 7)


def test_a_pupil_outgrows_a_trainer_and_stops_at_the_top(table, ann):
    table.add("bo")
    table.gm("skill.award", character="bo", skill="cooking", xp=150)
    table.gm("skill.award", character="ann", skill="cooking", xp=140)
    ann("training.plan", character="ann", skill="cooking", trainer="bo")
    table.gm("clock.advance", seconds=3 * DAY)
    assert xp(table) == 140 + 5 + 5 + 1 + 1
    table.gm("clock.advance", seconds=80 * DAY)
    assert xp(table) == 210
    with table.refused("training.mastered"):
        ann("training.plan", character="ann", skill="cooking")


def test_a_plan_outlives_its_helper_but_not_its_pupil(table, ann):
    table.add("bo", skills={"cooking": 1})
    ann("training.plan", character="ann", skill="cooking", helper="bo", help="two_checks")
    table.gm("clock.advance", seconds=HOUR)
    table.gm("character.remove", character="bo")
    table.gm("clock.advance", seconds=DAY)
    assert xp(table) == 2 + 1
    table.gm("character.remove", character="ann")
    assert table.gm("clock.advance", seconds=DAY) == {"now": 2 * DAY + HOUR}


def test_a_change_of_date_trains_nobody(table, ann):
    acquire(table)
    ann("training.plan", character="ann", skill="cooking")
    table.gm("clock.advance", seconds=HOUR)
    drain(table)
    table.gm("clock.observe", time=400 * DAY + HOUR)
    table.gm("clock.settle_jump", elapse=False)
    table.gm("clock.advance", seconds=DAY)
    assert xp(table) == 2


def test_a_forecast_goes_at_the_pace_of_the_plan(table, ann):
    sail(table)

    def days():
        return ann("skill.outlook", character="ann")["skills"]["cooking"]["days"]

    twice_a_day = days()
    ann("training.plan", character="ann", skill="cooking", periods=1)

    assert days() == pytest.approx(2 * twice_a_day)


def test_a_plan_that_is_sent_again_runs_its_full_length_from_then(table, ann):
    table.gm("rules.load", toml="training.longest_plan_days = 3")
    for _ in range(2):
        ann("training.plan", character="ann", skill="cooking")
        table.gm("clock.advance", seconds=2 * DAY)
    assert ann.view["training"]["ann"]["plan"]
    table.gm("clock.advance", seconds=DAY)
    assert ann.view["training"]["ann"]["plan"] is None


def test_a_plan_ends_when_its_skill_is_mastered_by_other_means(table, ann):
    ann("training.plan", character="ann", skill="cooking")
    table.gm("skill.award", character="ann", skill="cooking", xp=210)
    assert ann.outcomes[-1]["reports"][-1]["text"]["key"] == "training.plan_ended"

    table.gm("clock.advance", seconds=DAY)
    assert xp(table) == 210


def test_a_plan_in_a_rest_goes_on_while_rests_are_switched_off(table, ann):
    sail(table)
    ann("training.plan", character="ann", skill="cooking")
    table.gm("rules.load", toml="subjects.rests = false")

    table.gm("clock.advance", seconds=30 * DAY)

    assert xp(table) == 14


def test_training_that_catches_up_is_not_rolled_in_a_rest_that_began_later(table, ann):
    ann("training.plan", character="ann", skill="cooking")
    table.gm("rules.load", toml="subjects.skills = false")
    table.gm("clock.advance", seconds=10 * DAY - HOUR)
    table.gm("rest.start", characters=["ann"], kind="long", site="inn")

    table.gm("rules.load", toml="subjects.skills = true")

    assert xp(table) == 10
