"""The tables of skills and mastery, row by row."""

from fractions import Fraction
from itertools import product

import pytest

from companion.campaign.engine.entities.house_rules import ruleset_with
from companion.rules.checks import Check, Hindrance, Roller, mastery_level, prepare
from companion.rules.dice import EnteredDice
from companion.rules.sheet import Bonus, Sheet
from companion.rules.text import verbatim

RULES = {way: ruleset_with({"mastery": {"counting": way}}) for way in ("example", "literal")}
both_ways = pytest.mark.parametrize("way", RULES)

# Level, XP, what a proficiency bonus of 5 adds, and "this or lower counts as that".
MASTERY = [
    (1, 10, 2, None),
    (2, 30, 5, None),
    (3, 60, 10, None),
    (4, 100, 10, (5, 8)),
    (5, 150, 10, (7, 11)),
    (6, 210, 10, (9, 13)),
]
SKILLS = {
    "str": "athletics grip gunnery",
    "dex": "acrobatics sleight_of_hand stealth craftsmanship",
    "con": "enduring",
    "int": "arcana history investigation nature religion culture technology",
    "wis": "animal_handling insight medicine perception survival"
    " cooking driving strategy street_smarts",
    "cha": "deception intimidation performance persuasion",
    "hon": "presentation",
}


def roller(xp=None, honor=10, abilities=None, **sheet):
    sheet = Sheet(name="Ann", abilities=abilities or {}, proficiency_bonus=5, **sheet)
    return Roller(sheet=sheet, honor=honor, earned_xp=xp or {})


def total(who, *dice, way="example", **check):
    return prepare(Check(**check), who, RULES[way]).roll(EnteredDice(dice)).total


def counted(natural, substitution):
    return substitution[1] if substitution and natural <= substitution[0] else natural


@both_ways
def test_each_of_the_29_skills_uses_its_ability(way):
    modifiers = dict(zip(SKILLS, range(-2, 5), strict=True))
    scores = {ability: 10 + 2 * modifier for ability, modifier in modifiers.items()}
    who = roller(honor=scores.pop("hon"), abilities=scores)
    expected = {skill: modifiers[key] for key, skills in SKILLS.items() for skill in skills.split()}
    assert len(expected) == 29
    assert {key: total(who, 10, way=way, skill=key) - 10 for key in RULES[way].skills} == expected


@both_ways
@pytest.mark.parametrize(("level", "xp", "adds", "substitution"), MASTERY)
def test_a_row_of_the_mastery_table(way, level, xp, adds, substitution):
    assert mastery_level(Check(skill="grip"), roller({"grip": xp - 1}), RULES[way]) == level - 1
    who = roller({"grip": xp})
    assert mastery_level(Check(skill="grip"), who, RULES[way]) == level
    for natural in range(1, 21):
        assert total(who, natural, way=way, skill="grip") == counted(natural, substitution) + adds


@both_ways
@pytest.mark.parametrize(
    ("skill", "xp", "tool", "example", "literal"),
    [
        (2, 0, 2, 5, 4),  # the carved sailboat
        (1, 0, 1, 3, 2),
        (1, 30, 0, 3, 2),
        (0.5, 0, 0, 1, 0),
        (1, 0, 0, 2, 1),
        (2, 0, 0, 3, 2),
        (0, 0, 1, 2, 1),
        (0.5, 0, 0.5, 2, 0),
        (0, 10, 1, 2, 2),
        (2, 0, 1, 4, 3),
        (0, 210, 2, 6, 6),
    ],
)
def test_a_skill_stacks_with_a_tool(way, skill, xp, tool, example, literal):
    key = "craftsmanship"
    who = roller({key: xp}, skills={key: skill}, tools={"carpenter": tool})
    expected = {"example": example, "literal": literal}[way]
    assert mastery_level(Check(skill=key, tool="carpenter"), who, RULES[way]) == expected


@both_ways
@pytest.mark.parametrize(
    ("driving", "tool", "example", "literal"),
    [
        (0, "water_vehicles", 3, 2),
        (1, "water_vehicles", 3, 2),
        (2, "water_vehicles", 4, 3),
        (1, "land_vehicles", 2, 1),
        (0, "flute", 2, 1),
    ],
)
def test_driving_a_familiar_vehicle_is_at_least_two_proficiencies(
    way, driving, tool, example, literal
):
    who = roller(skills={"driving": driving}, tools={"water_vehicles": 1, "flute": 1})
    expected = {"example": example, "literal": literal}[way]
    assert mastery_level(Check(skill="driving", tool=tool), who, RULES[way]) == expected


@both_ways
def test_each_die_is_substituted_before_one_is_chosen(way):
    who = roller({"grip": 100})
    assert total(who, 7, 2, way=way, skill="grip", mode="advantage") == 8 + 10
    assert total(who, 2, 7, way=way, skill="grip", mode="disadvantage") == 7 + 10


@both_ways
@pytest.mark.parametrize("mode", [None, "advantage", "disadvantage"])
def test_the_odds_are_a_count_of_every_fall_of_the_dice(way, mode):
    choose = min if mode == "disadvantage" else max
    for _, xp, adds, substitution in MASTERY:
        who = roller({"grip": xp}, bonuses=(Bonus(formula="1d4-3"),))
        totals = [
            choose(counted(natural, substitution) for natural in d20s) + adds + d4 - 3
            for d20s in product(range(1, 21), repeat=2 if mode else 1)
            for d4 in range(1, 5)
        ]
        for dc in range(34):
            chance = prepare(Check(skill="grip", dc=dc, mode=mode), who, RULES[way]).chance()
            assert chance == Fraction(sum(each >= dc for each in totals), len(totals))


def test_jack_of_all_trades_counts_once_and_reaches_unlisted_skills():
    sheet = {"skills": {"arcana": 0.5, "history": 1}, "tools": {"lute": 0.5}}
    bard = roller(jack_of_all_trades="checks", **sheet)
    assert total(bard, 10, skill="arcana", tool="lute") == 12
    assert total(bard, 10, skill="gunnery") == 12
    assert total(bard, 10, skill="history") == 15
    assert total(bard, 10, ability="str") == 12
    assert total(bard, 10, ability="hon", save=True) == 10
    assert total(roller(jack_of_all_trades="skills"), 10, ability="str") == 10


def test_reliable_talent_and_mastery_give_the_better_result():
    reliable = (Bonus(minimum=10, if_proficient=True),)
    rogue = roller({"grip": 150, "stealth": 30, "arcana": 10}, bonuses=reliable)
    assert [total(rogue, die, skill="grip") - 10 for die in (7, 8, 12)] == [11, 10, 12]
    assert total(rogue, 2, skill="stealth") == 10 + 5
    assert total(rogue, 2, skill="arcana") == 2 + 2


def test_advantage_from_help_cancels_disadvantage_from_armor():
    knight = roller(bonuses=(Bonus(mode="disadvantage", skill="stealth"),))
    assert total(knight, 18, 3, skill="stealth") == 3
    assert total(knight, 18, skill="stealth", helped=True) == 18
    assert total(knight, 18, skill="grip") == 18


def test_saves_and_checks_each_take_their_own_bonuses():
    who = roller(honor=14, bonuses=(Bonus(formula="1"), Bonus(formula="3", save=True)))
    assert total(who, 10, ability="hon") == 13
    assert total(who, 10, ability="hon", save=True) == 15


def test_a_hindrance_takes_only_what_it_names():
    expertise = (Bonus(formula="1d4", expertise_die=True),)
    who = roller({"persuasion": 100}, abilities={"cha": 16, "str": 6}, bonuses=expertise)

    def hindered(*dice, ability=None, **lost):
        hindrance = Hindrance(cause=verbatim("Orc"), **lost)
        return total(who, *dice, skill="persuasion", ability=ability, hindrance=hindrance)

    assert hindered(2, 4, proficiency=True) == 2 + 3 + 4
    assert hindered(2, 4, ability_bonus=True) == 8 + 10 + 4
    assert hindered(2, 4, ability="str", ability_bonus=True) == 8 - 2 + 10 + 4
    assert hindered(2, expertise_dice=True) == 8 + 3 + 10
