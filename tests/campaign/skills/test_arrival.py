"""Characters who were made before Companion came, and the GM who brings them in."""

import pytest

from tests.campaign.skills.test_creation import DICE, SCORES

TWO = ["grip", "cooking"]


@pytest.fixture(params=[{"classes": {"rogue": 1, "bard": 1}}, {"classes": {}}])
def rogue(table, request):
    """Level 2, by her classes or else by her hit dice."""
    dice = [{"key": "rogue", "faces": 8, "value": 0, "max": 2}]
    table.add("ann", abilities={"dex": 20}, skills={"arcana": 1}, hit_dice=dice, **request.param)
    return table.player("ann_player")


def test_above_level_1_scores_and_swaps_wait_for_the_gm(table, rogue):
    with table.refused("creation.closed"):
        rogue("creation.roll", character="ann")
    with table.refused("creation.closed"):
        rogue("creation.choose_skills", character="ann", swaps={"arcana": "driving"}, extra=TWO)
    with table.refused("auth.gm_only"):
        rogue("creation.open", character="ann")
    table.gm("creation.roll", character="ann", dice=DICE)
    with table.refused("creation.closed"):
        rogue("creation.assign", character="ann", scores=SCORES)
    steps = rogue.view["creation"]["ann"]
    assert steps["scores"] is None
    assert steps["skills"] == {"swappable": [], "extra": 2, "classless": False}

    table.gm("creation.open", character="ann")
    rogue("creation.assign", character="ann", scores=SCORES)

    assert table.sheet("ann")["abilities"]["dex"] == 3


def test_honor_alone_and_the_two_skills_need_no_leave_and_come_once(table, rogue):
    honor = rogue("creation.roll_honor", character="ann")["honor"]
    rogue("creation.choose_skills", character="ann", extra=TWO)

    assert table.get("ann")["honor"] == honor
    assert table.sheet("ann")["abilities"]["dex"] == 20
    assert "ann" not in rogue.view["creation"]
    with table.refused("creation.has_honor"):
        rogue("creation.roll_honor", character="ann")

    table.gm("creation.open", character="ann")
    assert len(rogue("creation.roll", character="ann")["totals"]) == 6
    with table.refused("creation.extra_skills"):
        rogue("creation.choose_skills", character="ann", extra=["driving", "strategy"])
    rogue("creation.choose_skills", character="ann", swaps={"arcana": "driving"}, extra=[])
    assert set(table.sheet("ann")["skills"]) == {"driving", *TWO}
    with table.refused("creation.already_chosen"):
        rogue("creation.choose_skills", character="ann", swaps={"grip": "arcana"}, extra=[])


def test_honor_that_came_on_the_sheet_or_among_seven_totals_is_not_rolled_again(table):
    table.add("knight", abilities={"hon": 16})
    table.add("page", classes={"fighter": 1})
    table.gm("creation.roll", character="page", dice=DICE)
    for character in ("knight", "page"):
        with table.refused("creation.has_honor"):
            table.gm("creation.roll_honor", character=character)


def test_the_gm_brings_in_the_whole_party_or_nobody(table):
    for name in ("ann", "bo", "cy"):
        table.add(name, classes={"fighter": 5}, skills={})
    party = [
        {"character": "ann", "honor": 14, "extra": TWO},
        {"character": "bo", "honor": "roll", "extra": "on_sheet"},
    ]
    with table.refused("creation.extra_skills"):
        greedy = {"character": "cy", "extra": [*TWO, "driving"]}
        table.gm("creation.bring_in", characters=[*party, greedy], dice=[6, 5, 1, 4])
    with table.refused("honor.out_of_range"):
        table.gm("creation.bring_in", characters=[{"character": "cy", "honor": 21}])

    table.gm("creation.bring_in", characters=party, dice=[6, 5, 1, 4])

    assert [table.get(name)["honor"] for name in ("ann", "bo", "cy")] == [14, 6 + 5 + 4, 10]
    assert [set(table.sheet(name)["skills"]) for name in ("ann", "bo")] == [set(TWO), set()]
    with table.refused("creation.already_chosen"):
        table.player("bo_player")("creation.choose_skills", character="bo", extra=TWO)
    assert table.player("cy_player").view["creation"]["cy"]["honor"]


def test_the_gm_is_notified_of_the_honor_that_was_rolled(table):
    table.add("cy")
    table.gm("creation.bring_in", characters=[{"character": "cy", "honor": "roll"}])
    [rolled] = table.gm.outcomes[-1]["reports"]
    assert rolled["audience"]["notify"] == "all"
