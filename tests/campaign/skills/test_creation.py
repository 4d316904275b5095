import pytest

DICE = [6, 6, 6, 1, 1, 1, 1, 1, 2, 5, 3, 4, 5, 5, 5, 5, 6, 1, 2, 2, 4, 4, 6, 3, 3, 3, 2, 1]
SCORES = {"str": 18, "dex": 3, "con": 12, "int": 15, "wis": 10, "cha": 14, "hon": 8}
AVERAGE = dict.fromkeys(["str", "dex", "con", "int", "wis", "cha"], 10)


@pytest.fixture
def ann(table):
    skills = {"arcana": 1, "history": 1, "stealth": 2, "nature": 0.5}
    table.add("ann", abilities=AVERAGE | {"con": 12}, ability_bonuses={"con": 2}, skills=skills)
    return table.player("ann_player")


def test_seven_scores_are_rolled_once_and_assigned_once(table, ann):
    with table.refused("creation.not_rolled"):
        ann("creation.assign", character="ann", scores=SCORES)
    assert table.gm("creation.roll", character="ann", dice=DICE)["totals"] == [*SCORES.values()]
    table.restart()
    assert ann.view["creation"]["ann"]["scores"]["totals"] == [*SCORES.values()]
    with table.refused("creation.already_rolled"):
        ann("creation.roll", character="ann")
    with table.refused("creation.wrong_totals"):
        ann("creation.assign", character="ann", scores=SCORES | {"dex": 18})

    ann("creation.assign", character="ann", scores=SCORES)
    got = table.get("ann")
    assert got["sheet"]["abilities"] | {"hon": got["honor"]} == SCORES | {"con": 12 + 2}
    with table.refused("creation.already_assigned"):
        ann("creation.assign", character="ann", scores=SCORES)


def test_dishonor_cannot_be_rolled_away(table, ann):
    table.gm("creation.roll", character="ann", dice=DICE)
    table.gm("honor.adjust", character="ann", change=-1, adventure="The Reef", reason="Fled")
    ann("creation.assign", character="ann", scores=SCORES)
    honor = ann.view["honor"]["ann"]
    assert honor["score"] == 8 - 1
    assert [(deed["reason"], deed["score"]) for deed in honor["history"]] == [("Fled", 7)]


def test_an_honor_score_that_the_gm_set_stays_and_the_other_six_are_still_rolled(table, ann):
    table.gm("creation.roll", character="ann", dice=DICE)
    table.gm("honor.set", character="ann", score=14, reason="A knight")
    assert ann.view["creation"]["ann"]["scores"]["abilities"] == [*AVERAGE]
    with table.refused("creation.wrong_totals"):
        ann("creation.assign", character="ann", scores=SCORES)
    ann("creation.assign", character="ann", scores={key: SCORES[key] for key in AVERAGE})
    assert (table.sheet("ann")["abilities"]["str"], table.get("ann")["honor"]) == (18, 14)


def test_granted_skills_are_swapped_and_two_more_chosen(table, ann):
    choice = {"character": "ann", "swaps": {"arcana": "gunnery"}, "extra": ["nature", "grip"]}
    ann("creation.choose_skills", **choice)
    proficient = dict.fromkeys(["history", "gunnery", "nature", "grip"], 1)
    assert table.sheet("ann")["skills"] == proficient | {"stealth": 2}
    with table.refused("creation.already_chosen"):
        ann("creation.choose_skills", **choice)


@pytest.mark.parametrize(
    ("swaps", "extra", "code"),
    [
        ({}, ["grip"], "creation.extra_skills"),
        ({}, ["grip", "cooking", "driving"], "creation.extra_skills"),
        ({}, ["grip", "grip"], "creation.already_proficient"),
        ({}, ["grip", "history"], "creation.already_proficient"),
        ({"arcana": "grip"}, ["grip", "cooking"], "creation.already_proficient"),
        ({"insight": "driving"}, ["grip", "cooking"], "creation.not_granted"),
        ({"arcana": "juggling"}, ["grip", "cooking"], "skill.unknown"),
    ],
)
def test_a_choice_of_skills_that_breaks_the_rule(table, ann, swaps, extra, code):
    with table.refused(code):
        ann("creation.choose_skills", character="ann", swaps=swaps, extra=extra)


def test_a_swap_changes_what_the_sheet_stores_and_not_what_it_shows(table):
    shown = {"arcana": 1, "medicine": 0.5, "stealth": 1}
    stored = {"medicine": 0, "stealth": 0}
    table.add("bard", skills=shown, stored_skills=stored, jack_of_all_trades="skills")
    choice = {"character": "bard", "extra": ["grip", "cooking"]}

    with table.refused("creation.not_granted"):
        table.gm("creation.choose_skills", swaps={"stealth": "medicine"}, **choice)
    table.gm("creation.choose_skills", swaps={"arcana": "medicine"}, **choice)

    sheet = table.sheet("bard")
    assert sheet["skills"] == dict.fromkeys(["medicine", "stealth", "grip", "cooking"], 1)
    assert sheet["stored_skills"] == {"stealth": 0}
