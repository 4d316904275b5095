"""Rolling checks at the table, and who learns what."""

import json

import pytest

from companion.campaign.engine.pipeline.users import User
from tests.campaign.outbox import cards

SECRET = 7_654
"""A bonus that makes a total easy to find in any frame."""


@pytest.fixture
def seats(table):
    table.add("ann", abilities={"int": 16}, bonuses=[{"formula": str(SECRET), "skill": "insight"}])
    table.add("bo")
    return table.player("ann_player"), table.player("bo_player")


def all_heard_by(seat):
    """Every push, the open requests and the history."""
    pushed = [frame for frame in seat.frames if frame["type"] != "welcome"]
    return json.dumps([pushed, seat.view["check_requests"], seat("history.list")])


def test_any_skill_with_any_ability_and_its_justification(table, seats):
    words = "By the recipe"
    args = {"skill": "cooking", "ability": "int", "dc": 15, "justification": words}
    assert table.gm("check.roll", character="ann", dice=[12], **args) == {
        "total": 15,
        "success": True,
    }
    assert words in all_heard_by(seats[1])


@pytest.mark.parametrize(("resting", "total"), [([], 15), (["bo"], 11), (["ann", "bo"], 11)])
def test_help_from_a_resting_character_costs_four_once(table, seats, resting, total):
    if resting:
        table.gm("rest.start", characters=resting, kind="long", site="sea")
    result = table.gm("check.roll", character="ann", skill="grip", helper="bo", dice=[3, 15])
    assert result["total"] == total


@pytest.mark.parametrize(
    ("visibility", "roller_knows", "others_know"),
    [("public", True, True), ("gm", True, False), ("blind", False, False)],
)
@pytest.mark.parametrize("asked", [False, True])
def test_who_learns_a_roll(table, seats, visibility, roller_knows, others_know, asked):
    ann, bo = seats
    command, args = "check.roll", {"skill": "insight", "visibility": visibility}
    if asked:
        command, args = "check.answer", table.gm("check.request", characters=["ann", "bo"], **args)
    table.dice.next.append(11)
    answers = [ann(command, character="ann", command_id="twice", **args) for _ in range(2)]

    total, rolled = str(SECRET + 11), table.seq
    assert total in all_heard_by(table.gm)
    assert (total in json.dumps(answers)) == (total in all_heard_by(ann)) == roller_knows
    assert (total in all_heard_by(bo)) == others_know
    assert (total in json.dumps(cards(table))) == others_know

    table.gm("history.undo", seq=rolled)
    assert ("check.rolled" in all_heard_by(bo)) == others_know


def test_only_a_gm_is_asked_for_the_physical_dice_of_a_blind_roll(table, seats):
    ann, _ = seats
    table.gm("rules.load", toml="dice.players_may_enter = true")
    asked = table.gm("check.request", characters=["ann"], skill="insight", visibility="blind")
    with table.refused("dice.too_few"):
        table.gm("check.answer", character="ann", dice=[], **asked)

    table.dice.next.append(11)
    assert ann("check.answer", character="ann", dice=[], **asked)["total"] is None
    assert str(SECRET + 11) in all_heard_by(table.gm)
    assert not table.gm.outcomes[-1]["entered"]


def test_a_gm_only_roll_that_the_gm_makes_is_kept_from_the_owner(table, seats):
    asked = table.gm("check.request", characters=["ann"], skill="insight", visibility="gm")
    table.gm("check.answer", character="ann", dice=[11], **asked)
    assert str(SECRET + 11) not in all_heard_by(seats[0])


def test_the_gm_sees_the_answers_together(table, seats):
    ann, bo = seats
    table.add("cy")
    asked = table.gm("check.request", characters=["ann", "bo"], skill="arcana", dc=15)
    [prompt] = bo.view["check_requests"].values()
    assert (prompt["dc"], [each["name"] for each in prompt["answers"]]) == (None, ["Bo"])

    table.dice.next.extend([12, 12])
    with table.refused("auth.not_your_character"):
        bo("check.answer", character="ann", **asked)
    ann("check.answer", character="ann", **asked)
    bo("check.answer", character="bo", **asked)
    with table.refused("check.already_answered"):
        bo("check.answer", character="bo", **asked)
    with table.refused("check.not_asked"):
        table.gm("check.answer", character="cy", **asked)
    answers = table.gm.view["check_requests"][asked["request"]]["answers"]
    assert [(a["roll"]["total"], a["roll"]["success"]) for a in answers] == [
        (15, True),
        (12, False),
    ]

    table.gm("check.dismiss", **asked)
    assert not ann.view["check_requests"]
    with table.refused("check.request_gone"):
        ann("check.answer", character="ann", **asked)


@pytest.mark.parametrize(
    ("args", "code"),
    [
        ({"skill": "juggling"}, "skill.unknown"),
        ({}, "check.needs_ability"),
        ({"ability": "dex", "save": True}, "check.only_honor_saves"),
        ({"skill": "grip", "helper": "ann"}, "check.own_helper"),
        ({"skill": "grip", "helper": "spy"}, "character.unknown"),
        ({"skill": "grip", "character": "bo"}, "auth.not_your_character"),
    ],
)
def test_a_check_that_makes_no_sense(table, seats, args, code):
    table.add("spy", owners=[])
    with table.refused(code):
        seats[0]("check.roll", **{"character": "ann"} | args)


def test_native_rolls_are_brought_to_our_totals(table, counting):
    skills, tools = {"arcana": 1, "grip": 2, "stealth": 0.5}, {"water_vehicles": 1, "flute": 2}
    table.add("ann", proficiency_bonus=3, skills=skills, tools=tools)
    table.gm("skill.award", character="ann", skill="arcana", xp=90)
    table.gm("skill.award", character="ann", skill="cooking", xp=10)
    view = table.seat(User("ann_player", "player")).view["skills"]["ann"]
    pushed = {(each["skill"], each["tool"]): each for each in view["native_rolls"]}

    for skill in (None, "arcana", "grip", "stealth", "cooking", "driving"):
        for tool in (None, *tools):
            extra = pushed.get((skill, tool), {"value": 0, "substitutions": []})
            die = max([2, *(each["counts_as"] for each in extra["substitutions"])])
            native = die + int(3 * max(skills.get(skill, 0), tools.get(tool, 0)))
            check = {"skill": skill, "tool": tool, "ability": "str"}
            ours = table.gm("check.roll", character="ann", dice=[2], **check)["total"]
            assert native + extra["value"] == ours, check


def test_the_tab_shows_the_bonus_that_each_skill_rolls_with(table, counting):
    bonuses = [{"formula": "5", "skill": "history"}, {"formula": "1", "ability": "wis"}]
    sheet = {"skills": {"arcana": 2}, "bonuses": bonuses, "jack_of_all_trades": "skills"}
    table.add("ann", abilities={"int": 16, "hon": 8}, **sheet)
    table.gm("skill.award", character="ann", skill="nature", xp=35)
    for skill, shown in table.gm.view["skills"]["ann"]["skills"].items():
        rolled = table.gm("check.roll", character="ann", skill=skill, dice=[10])
        assert 10 + shown["bonus"] == rolled["total"], skill


def test_only_the_gm_is_told_the_dc_of_a_public_request(table):
    table.add("ann")
    ann = table.player("ann_player")
    asked = table.gm("check.request", characters=["ann"], skill="history", dc=12)
    assert table.gm.outcomes[-1]["reports"][0]["details"][0]["values"] == {"dc": 12}

    table.dice.next.append(12)
    assert ann("check.answer", **asked, character="ann") == {"total": 12, "success": True}
    [answer] = ann.view["check_requests"][asked["request"]]["answers"]
    assert answer["roll"]["dc"] is ann.outcomes[-1]["reports"][0]["rolls"][0]["dc"] is None


def test_a_dc_that_a_player_chose_is_said_to_be_theirs(table):
    table.add("ann")
    ann = table.player("ann_player")
    assert ann("check.roll", character="ann", skill="history", dc=1)["success"]
    assert [each["key"] for each in ann.outcomes[-1]["reports"][0]["details"]] == ["check.own_dc"]
    table.gm("check.roll", character="ann", skill="history", dc=1)
    assert not ann.outcomes[-1]["reports"][0]["details"]


def test_a_tool_goes_by_the_name_on_the_sheet(table):
    table.add("cy", tools={"krauter": 1}, tool_names={"krauter": "Kräuter-Set"})
    table.gm("check.roll", character="cy", ability="wis", tool="krauter")
    assert "Kräuter-Set" in str(table.gm.outcomes[-1]["reports"][0]["text"])
    assert table.gm.view["skills"]["cy"]["tools"] == {"krauter": "Kräuter-Set"}
