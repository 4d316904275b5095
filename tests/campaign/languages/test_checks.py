import pytest

from tests.campaign.languages.party import RANKS, add, held, standing, words_of
from tests.table import HOUR

EXPERTISE = {"formula": "1d4", "skill": "insight", "expertise_die": True}
GUIDANCE = {"formula": "1d4", "label": "Guidance"}


def at_rank(table, character, language, rank):
    table.gm("language.set", character=character, language=language, rank=rank)


def push(table, language, die, **args):
    return table.gm("language.check", character="ann", language=language, dice=[die], **args)


@pytest.mark.parametrize(
    ("language", "dcs"),
    [("goblin", (10, 15, 20, 25)), ("elvish", (15, 20, 25, 30)), ("yeti", (20, 25, 30, 35))],
)
def test_every_dc_is_met_by_equalling_it(table, language, dcs):
    add(table, "ann", "orc")
    for step, dc in enumerate(dcs):
        table.add("ann", languages=["orc"], bonuses=[{"formula": str(dc - 10)}])
        for die, rank in ((9, RANKS[step]), (10, RANKS[step + 1])):
            assert push(table, language, die) == {"total": dc - 10 + die, "rank": rank}
            table.gm("scene.end")


@pytest.mark.parametrize(
    ("rank", "dice", "total"),
    [
        ("fluent", [10, 4, 1], 10 + 3 + 2 + 4 + 1),
        ("advanced", [10, 1], 10 + 3 + 2 + 1),
        ("intermediate", [10, 1], 10 + 3 + 1),
        ("beginner", [10, 1], 10 + 1),
    ],
)
def test_what_each_rank_leaves_of_a_check(table, rank, dice, total):
    add(table, "ann", abilities={"wis": 16}, skills={"insight": 1}, bonuses=[EXPERTISE, GUIDANCE])
    at_rank(table, "ann", "elvish", rank)
    roll = table.gm("check.roll", character="ann", skill="insight", language="elvish", dice=dice)
    assert roll["total"] == total


def test_a_beginner_keeps_a_negative_modifier_and_has_no_mastery(table):
    add(table, "ann", "orc", abilities={"wis": 6}, skills={"insight": 2})
    roll = table.gm("check.roll", character="ann", skill="insight", language="gnoll", dice=[1])
    assert roll["total"] == -1


def test_several_languages_use_the_lowest_and_none_forbids_the_check(table):
    ann = add(table, "ann", "orc", abilities={"int": 18})
    table.dice.next.append(10)
    assert ann("check.roll", ability="int", language=["orc", "gnoll"])["total"] == 10
    with table.refused("language.cannot_attempt"):
        ann("check.roll", ability="int", language=["orc", "yeti"])
    with table.refused("language.unknown"):
        ann("check.roll", ability="int", language="klingon")


def test_a_language_check_adds_no_proficiency_and_a_worse_result_stands(table):
    ann = add(table, "ann", "orc", jack_of_all_trades="checks", abilities={"int": 12})
    at_rank(table, "ann", "gnoll", "intermediate")
    assert push(table, "gnoll", 3) == {"total": 9, "rank": "non_proficient"}
    with table.refused("language.cannot_attempt"):
        ann("check.roll", skill="insight", language="gnoll")
    with table.refused("language.already_checked"):
        ann("language.check", language="gnoll")
    assert standing(table, "ann", "gnoll")[0] == "intermediate"


def test_a_scene_ends_for_one_for_all_or_with_a_rest(table):
    def pushed():
        sheets = table.gm.view["languages"]
        return {key for key, each in sheets.items() if each["rows"]["orc"]["pushed"]}

    for character in ("ann", "bo", "cy"):
        add(table, character, "orc")("language.check", language="orc")
    table.gm("scene.end", character="ann")
    assert pushed() == {"bo", "cy"}
    table.gm("rest.start", characters=["bo"], kind="short", site="inn")
    assert pushed() == {"cy"}
    table.gm("scene.end")
    assert pushed() == set()


def test_the_odds_of_varia_pushing_gnoll(table):
    """At +4 against 10, 15, 20 and 25: 1–10 is below intermediate and 16–20 above it."""
    varia = add(table, "varia", "orc", abilities={"int": 8}, points=1)
    varia("language.invest", language="gnoll", points=1)
    odds = varia("language.preview", language="gnoll")["push"]
    assert (odds["worse"], odds["same"], odds["better"]) == (0.5, 0.25, 0.25)
    assert [each["chance"] for each in odds["ranks"]] == [0.25, 0.25, 0.25, 0.25, 0]


@pytest.mark.parametrize(
    ("first", "second", "works", "advantage"),
    [
        ("fluent", "non_proficient", False, False),
        ("beginner", "beginner", True, True),
        ("fluent", "beginner", True, True),
        ("intermediate", "intermediate", True, False),
    ],
)
def test_effects_that_need_a_shared_language(table, first, second, works, advantage):
    for character, rank in (("ann", first), ("bo", second)):
        add(table, character)
        at_rank(table, character, "yeti", rank)
    verdict = table.gm("language.shared", first="ann", second="bo")
    assert (verdict["works"], verdict["advantage"]) == (works, advantage)


def test_who_understands(table):
    for character, language in (("ann", "common"), ("bo", "goblin"), ("cy", "orc")):
        add(table, character, language)
    listeners = table.gm("language.who_understands", language="orc")["listeners"]
    assert [(each["name"], each["share"]) for each in listeners] == [
        ("Cy", 1),
        ("Bo", 0.3),
        ("Ann", 0),
    ]


def test_rudimentary_conversation_is_a_rank_and_five_for_a_time(table):
    ann = add(table, "ann")
    table.gm(
        "language.give_aid", character="ann", kind="rudimentary", language="yeti", seconds=HOUR
    )
    odds = ann("language.preview", language="yeti")["push"]
    assert (odds["relied_on"], odds["bonus"]) == ("beginner", 5)
    assert ann("language.preview", language="worg")["push"]["bonus"] == 0
    table.gm("clock.advance", seconds=HOUR - 1)
    ann("language.speak", language="yeti", text="Friend")
    table.gm("clock.advance", seconds=1)
    with table.refused("language.cannot_speak"):
        ann("language.speak", language="yeti", text="Friend")


def test_bestowed_understanding_makes_any_language_familiar(table):
    ann = add(table, "ann", points=6)
    table.gm("language.give_aid", character="ann", kind="bestowed_understanding")
    assert standing(table, "ann", "worg") == ("beginner", "familiar", 0, 0)
    assert ann("language.invest", language="yeti", points=6) == {"rank": "fluent"}
    table.check_views()


@pytest.mark.parametrize(
    ("aid", "total"),
    [({"kind": "comprehend_languages"}, 15), ({"kind": "fey_tongue", "bonus": 7}, 12)],
)
def test_spells_add_their_insight_bonus(table, aid, total):
    add(table, "ann")
    table.gm("language.give_aid", character="ann", **aid)
    assert push(table, "elvish", 5)["total"] == total


def test_a_forgotten_language_is_five_points(table):
    add(table, "ann")
    table.gm("language.discover", character="ann")
    assert held(table, "ann") == 5


def test_a_philologist_rolls_history_instead(table):
    add(table, "ann", abilities={"int": 16}, skills={"history": 1})
    at_rank(table, "ann", "elvish", "beginner")
    with table.refused("language.no_philologist"):
        push(table, "elvish", 15, history=True)
    table.gm("language.give_aid", character="ann", kind="philologist")
    assert push(table, "elvish", 15, history=True) == {"total": 20, "rank": "intermediate"}


def test_a_phrasebook_makes_a_slow_beginner_while_it_is_at_hand(table):
    ann = add(table, "ann")
    table.gm("language.give_aid", character="ann", kind="phrasebook", language="giant")
    ann("check.roll", skill="persuasion", language="giant")
    (roll,) = table.gm.outcomes[-1]["reports"][0]["rolls"]
    assert "slowly, by phrasebook" in words_of(roll["modifiers"][1]["cause"])
    ann("language.end_aid", kind="phrasebook", language="giant")
    with table.refused("language.cannot_attempt"):
        ann("check.roll", skill="persuasion", language="giant")


def test_the_dead_roll_no_language_check(table):
    ann = add(table, "ann", "orc", dead=True)
    offer = ann("language.preview", language="goblin")["push"]
    with table.refused("character.dead"):
        ann("language.check", language="goblin")
    assert offer["blocked"]["key"] == "refusal.character.dead"
