"""What a sheet's features and effects do to the service's own checks."""

import pytest


@pytest.mark.parametrize(
    ("check", "added"),
    [
        ({"skill": "acrobatics"}, 2),
        ({"skill": "grip"}, 2),
        ({"ability": "con"}, 2),
        ({"skill": "history", "ability": "str"}, 2),
        ({"skill": "athletics"}, 3),
        ({"skill": "acrobatics", "ability": "int"}, 0),
    ],
)
def test_remarkable_athlete_adds_half_of_three_rounded_up(table, check, added):
    sheet = {"proficiency_bonus": 3, "skills": {"athletics": 1}, "remarkable_athlete": True}
    table.add("ann", abilities={}, **sheet)
    assert table.gm("check.roll", character="ann", dice=[10], **check)["total"] == 10 + added


def test_the_system_is_not_asked_to_add_what_remarkable_athlete_already_does(table):
    table.add("ann", proficiency_bonus=3, remarkable_athlete=True)
    for skill, xp in (("acrobatics", 10), ("stealth", 30)):
        table.gm("skill.award", character="ann", skill=skill, xp=xp)
    rolls = table.gm.view["skills"]["ann"]["native_rolls"]
    assert {roll["skill"]: roll["value"] for roll in rolls} == {"stealth": 1}


def test_halfling_luck_comes_before_mastery(table):
    table.add("ann", abilities={}, proficiency_bonus=2, bonuses=[{"lucky": True}])
    table.gm("skill.award", character="ann", skill="grip", xp=100)
    assert table.gm("check.roll", character="ann", skill="grip", dice=[1, 3])["total"] == 8 + 4


def test_an_effect_on_honor_counts_in_rolls_and_is_never_stored(table):
    table.add("ann", abilities={"hon": 14}, ability_bonuses={"hon": 4})
    honor = table.gm.view["honor"]["ann"]
    assert (honor["score"], honor["sheet_says"]) == (10, None)
    assert table.gm("check.roll", character="ann", ability="hon", dice=[10])["total"] == 12

    table.gm("honor.adjust", character="ann", change=1, adventure="One", reason="An oath kept")
    assert table.sheet("ann")["abilities"]["hon"] == 15
