import pytest

from companion.campaign.engine.formats.english import in_english
from companion.rules.text import Text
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


@pytest.mark.parametrize(
    ("site", "days", "again"), [("sea", 5, True), ("sea", 6, False), ("inn", 0, False)]
)
def test_a_failure_promises_another_try_only_if_the_rest_has_another_day(table, site, days, again):
    rest = start(table, "bo", site=site)
    table.gm("clock.advance", seconds=days * DAY)

    attempt(table, rest, "cy", "cooking", 1)

    [verdict] = table.gm.outcomes[-1]["reports"][0]["details"]
    assert ("tried again" in in_english(Text.model_validate(verdict))) == again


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

    assert cooking == {"task": "cooking", "patient": None, "odds": {"cy": 5 / 20}, "hopeless": {}}


def test_odds_are_given_for_those_who_may_attempt_a_task_that_is_still_to_win(table):
    table.add("ogre", owners=[], npc=True)
    rest = start(table, "zanna", "bo")
    attempt(table, rest, "cy", "cooking", 20)

    left = table.gm("rest.odds")["rests"][rest]

    assert [(each["task"], each["patient"], list(each["odds"])) for each in left] == [
        ("medicine", "zanna", ["bo", "cy", "ogre"]),
        ("medicine", "bo", ["cy", "ogre", "zanna"]),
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


def cooking_odds(table, rest, **aids):
    aided = [{"rest": rest, "task": "cooking", **aids}]
    return table.gm("rest.odds", aided=aided)["rests"][rest][0]


@pytest.mark.parametrize(
    ("aids", "dice", "total", "chance"),
    [
        ({"tool": "cook"}, [13], 13 + 2 + 3, 8 / 20),
        ({"bonus_die": "1d4"}, [12, 4], 12 + 2 + 4, (6 + 7 + 8 + 9) / 80),
        ({"helper": "cy"}, [3, 16], 16 + 2, 1 - (15 / 20) ** 2),
        ({"helper": "bo"}, [20, 3], 20 + 2 - 4, 1 - (19 / 20) ** 2),  # Bo is resting.
    ],
)
def test_a_ships_cook_takes_a_tool_a_bonus_die_or_a_helper(table, aids, dice, total, chance):
    sheet = {"abilities": {"wis": 14}, "proficiency_bonus": 3, "tools": {"cook": 1}}
    table.add("cook", owners=[], npc=True, **sheet)
    rest = start(table, "bo")
    assert cooking_odds(table, rest, **aids)["odds"]["cook"] == pytest.approx(chance)

    table.gm("rest.plan", rest=rest, character="cook", task="cooking", **aids)
    table.restart()
    table.gm("clock.advance", seconds=HOUR, dice=dice)

    [roll] = table.gm.outcomes[-1]["reports"][1]["rolls"]
    assert (roll["total"], table.gm.view["rests"][rest]["ends_at"]) == (total, 5 * DAY)


def test_a_player_brings_in_no_helper_that_only_the_gm_knows(table):
    table.add("spy", owners=[], npc=True)
    rest, cy = start(table, "bo"), table.player("cy_player")

    with table.refused("character.unknown"):
        cy("rest.task", rest=rest, character="cy", task="cooking", helper="spy")
    aided = [{"rest": rest, "task": "cooking", "helper": "spy"}]
    assert cy("rest.odds", aided=aided) == cy("rest.odds")


def test_a_plan_goes_on_without_a_helper_who_has_left(table):
    rest = start(table, "bo")
    table.gm("rest.plan", rest=rest, character="cy", task="cooking", helper="zanna")
    table.gm("character.remove", character="zanna")

    table.gm("rest.advance", rest=rest, until="end", dice=[16])

    assert table.now == 5 * DAY


def test_a_task_that_cannot_succeed_is_not_planned(table):
    table.add("dull", abilities={"wis": 10, "con": 14})  # At best 20 - 4, or 20 after Enduring.
    rest = start(table, "dull")
    meal = {"rest": rest, "character": "dull", "task": "cooking"}

    assert list(cooking_odds(table, rest)["hopeless"]) == ["dull"]
    with table.refused("rest.hopeless"):
        table.gm("rest.plan", **meal)

    table.gm("rest.plan", **meal, bonus_die="1d4")
    table.gm("rest.plan", **meal, planned=False)
    assert table.gm.view["rests"][rest]["tasks"][0]["planned"] is None

    table.gm("rest.plan", rest=rest, character="dull", task="enduring")
    table.gm("rest.plan", **meal)
    assert table.gm.view["rests"][rest]["tasks"][0]["planned"]["character"] == "dull"


def test_whoever_loses_a_planned_task_is_told(table):
    meal = {"rest": start(table, "zanna"), "task": "cooking"}
    cy, bo = table.player("cy_player"), table.player("bo_player")
    cy("rest.plan", **meal, character="cy")
    cy("rest.plan", **meal, character="cy", bonus_die="1d4")
    heard = len(cy.outcomes)
    bo("rest.plan", **meal, character="bo")

    [[report]] = [each["reports"] for each in cy.outcomes[heard:]]
    said = [in_english(Text(**line)) for line in (report["text"], *report["details"])]
    assert said == ["Cy no longer cooks each day", "Bo has taken it over"]
    assert report["audience"]["notify"] == "others"


def test_a_task_is_undone_without_the_tasks_and_plans_of_others(table):
    rest = start(table, "zanna", "bo")
    attempt(table, rest, "cy", "medicine", 16, patient="zanna")
    treated = table.gm.outcomes[-1]["seq"]
    attempt(table, rest, "cy", "medicine", 16, patient="bo")
    attempt(table, rest, "cy", "cooking", 1)
    table.gm("rest.plan", rest=rest, character="cy", task="cooking")

    table.gm("history.undo", seq=treated)

    with table.refused("rest.task_tried_today"):
        attempt(table, rest, "cy", "cooking", 20)
    again = attempt(table, rest, "cy", "medicine", 1, patient="zanna")
    assert again["ends_at"] == {"zanna": 7 * DAY, "bo": 5 * DAY}


@pytest.mark.parametrize(("cook", "aids"), [("bo", {}), ("cy", {"helper": "bo"})])
def test_a_task_depends_on_the_enduring_that_spared_it_the_penalty(table, cook, aids):
    rest = start(table, "zanna", "bo")
    table.gm("clock.advance", seconds=3 * DAY)
    attempt(table, rest, "bo", "enduring", 20)
    endured = table.gm.outcomes[-1]["seq"]
    table.gm("rest.task", rest=rest, character=cook, task="medicine", patient="zanna", **aids)

    with table.refused("history.has_dependents"):
        table.gm("history.undo", seq=endured)


def test_a_planned_roll_depends_on_its_plan(table):
    rest = start(table, "zanna")
    table.gm("rest.plan", rest=rest, character="bo", task="cooking")
    table.gm("rest.plan", rest=rest, character="cy", task="cooking")
    taken_over = table.gm.outcomes[-1]["seq"]
    table.gm("rest.advance", rest=rest, until="day")

    with table.refused("history.has_dependents"):
        table.gm("history.undo", seq=taken_over)


def test_a_hidden_helper_is_neither_named_in_the_roll_nor_dropped_by_the_player(table):
    table.add("spy", **WIZARD, owners=[], hidden=True)
    cy, rest = table.player("cy_player"), start(table, "zanna", "spy")
    cooking = {"rest": rest, "character": "cy", "task": "cooking"}
    table.gm("rest.plan", **cooking, helper="spy")

    cy("rest.plan", **cooking, bonus_die="1d4")
    table.gm("clock.advance", seconds=DAY)

    rolls = [roll for report in cy.outcomes[-1]["reports"] for roll in report["rolls"]]
    causes = {in_english(each["cause"]): each["value"] for each in rolls[0]["modifiers"]}
    assert causes["Circumstances"] == -4
    assert "Someone" not in str(cy.frames)
