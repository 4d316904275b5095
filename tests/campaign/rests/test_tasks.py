import pytest

from tests.campaign.rests.party import WIZARD, hp, start
from tests.table import DAY, HOUR


@pytest.fixture(autouse=True)
def _party(table):
    """Wisdom and Constitution +2 for all, so a resting 20 makes exactly 18. Cy does not rest."""
    for character in ("zanna", "bo", "cy"):
        table.add(character, **{**WIZARD, "abilities": {"wis": 14, "con": 14}})


def attempt(table, rest, character, task, natural, **more):
    return table.gm("rest.task", rest=rest, character=character, task=task, dice=[natural], **more)


def test_cooking_and_medicine_each_take_two_days_off_a_sea_rest(table):
    rest = start(table, "zanna", "bo")

    meal = attempt(table, rest, "bo", "cooking", 20)
    treatment = attempt(table, rest, "cy", "medicine", 16, patient="zanna")

    assert meal == {"success": True, "ends_at": {"zanna": 5 * DAY, "bo": 5 * DAY}}
    assert treatment == {"success": True, "ends_at": {"zanna": 3 * DAY, "bo": 5 * DAY}}


def test_someone_who_rolls_while_resting_takes_the_penalty(table):
    assert not attempt(table, start(table, "bo"), "bo", "cooking", 19)["success"]


def test_each_takes_two_hours_off_at_an_inn(table):
    rest = start(table, "zanna", site="inn")

    attempt(table, rest, "cy", "cooking", 16)

    assert attempt(table, rest, "cy", "medicine", 16, patient="zanna")["ends_at"] == {
        "zanna": 4 * HOUR
    }


def test_there_is_one_attempt_a_day_and_each_reduction_counts_once(table):
    rest = start(table, "zanna", "bo")
    attempt(table, rest, "cy", "cooking", 1)
    with table.refused("rest.task_tried_today"):
        attempt(table, rest, "bo", "cooking", 20)

    table.gm("rest.advance", rest=rest, until="day")
    assert attempt(table, rest, "bo", "cooking", 20)["success"]

    table.gm("rest.advance", rest=rest, until="day")
    with table.refused("rest.already_shortened"):
        attempt(table, rest, "bo", "cooking", 20)


def test_a_reduction_that_puts_the_end_in_the_past_finishes_the_rest_now(table):
    rest = start(table, "zanna")
    table.gm("clock.advance", seconds=6 * DAY)

    assert attempt(table, rest, "cy", "cooking", 16)["ends_at"] == {"zanna": 6 * DAY}
    assert (hp(table, "zanna"), table.now) == (32, 6 * DAY)


def test_enduring_opens_after_three_days_and_wins_the_remainder_of_that_day(table):
    rest = start(table, "zanna")
    table.gm("clock.advance", seconds=3 * DAY - 1)
    with table.refused("rest.task_too_early"):
        attempt(table, rest, "zanna", "enduring", 20)

    table.gm("clock.advance", seconds=HOUR + 1)
    attempt(table, rest, "zanna", "enduring", 20)
    table.gm("clock.advance", seconds=23 * HOUR - 1)
    assert not table.get("zanna")["resting"]

    table.gm("clock.advance", seconds=1)
    assert table.get("zanna")["resting"]


@pytest.mark.parametrize(
    ("code", "terms", "task"),
    [
        ("rest.own_patient", {}, {"character": "bo", "task": "medicine", "patient": "bo"}),
        ("rest.patient_needed", {}, {"character": "cy", "task": "medicine"}),
        ("rest.not_a_member", {}, {"character": "bo", "task": "medicine", "patient": "cy"}),
        ("rest.not_a_member", {}, {"character": "cy", "task": "enduring"}),
        ("rest.cannot_shorten", {"site": "camp"}, {"character": "cy", "task": "cooking"}),
        ("rest.tasks_need_long", {"kind": "short"}, {"character": "cy", "task": "cooking"}),
    ],
)
def test_a_task_that_the_rules_forbid_is_refused(table, code, terms, task):
    rest = start(table, "bo", **terms)

    with table.refused(code):
        table.gm("rest.task", rest=rest, **task)


def test_one_click_plays_out_the_plans_and_stops_at_the_shortened_end(table):
    rest, cy = start(table, "zanna"), table.player("cy_player")
    cy("rest.plan", rest=rest, character="cy", task="cooking")
    cy("rest.plan", rest=rest, character="cy", task="medicine", patient="zanna")

    # The first day's meal fails and its treatment works; the second day's meal works.
    table.gm("rest.advance", rest=rest, until="end", dice=[15, 16, 16])

    assert (table.now, hp(table, "zanna")) == (3 * DAY, 32)


def test_a_planned_enduring_is_rolled_on_each_day_from_the_fourth(table):
    rest = start(table, "zanna")
    table.gm("rest.plan", rest=rest, character="zanna", task="enduring")

    table.gm("rest.advance", rest=rest, until="end", dice=[1, 20, 1, 20])

    days = [report["text"]["values"].get("day") for report in table.gm.outcomes[-1]["reports"]]
    assert days == [None, 4, 5, 6, 7, None]


def test_a_player_sees_the_exact_odds_of_their_own_characters_alone(table):
    rest = start(table, "zanna", "bo")

    cooking = table.player("cy_player")("rest.odds")["rests"][rest][0]

    assert cooking == {"task": "cooking", "patient": None, "odds": {"cy": 5 / 20}}


def test_odds_are_given_for_those_who_may_attempt_a_task_that_is_still_to_win(table):
    table.add("ogre", owners=[], npc=True)
    rest = start(table, "zanna", "bo")
    attempt(table, rest, "cy", "cooking", 20)

    left = table.gm("rest.odds")["rests"][rest]

    assert [(each["task"], each["patient"], list(each["odds"])) for each in left] == [
        ("medicine", "zanna", ["bo", "cy"]),
        ("medicine", "bo", ["cy", "zanna"]),
        ("enduring", "zanna", ["zanna"]),
        ("enduring", "bo", ["bo"]),
    ]


def test_on_day_three_a_restart_finds_the_same_rest_with_its_rolls(table):
    rest = start(table, "zanna", "bo")
    table.gm("clock.advance", seconds=2 * DAY)
    attempt(table, rest, "cy", "medicine", 16, patient="bo")
    attempt(table, rest, "cy", "cooking", 1)
    before = table.gm.view["rests"]

    table.restart()

    assert table.gm.view["rests"] == before
    with table.refused("rest.task_tried_today"):
        attempt(table, rest, "cy", "cooking", 20)
