import pytest

from tests.campaign.languages.party import add, held, standing, words_of
from tests.campaign.outbox import acquire, drain

LADDERS = {
    "familiar": ("goblin", [(0, 0), (1, 5), (3, 10), (6, 15)]),
    "standard": ("dwarvish", [(1, 5), (3, 10), (6, 15), (10, 20)]),
    "unfamiliar": ("yeti", [(3, 10), (6, 15), (10, 20), (15, 25)]),
}
FAMILIES = [
    "dwarvish gnomish halfling",
    "celestial*",
    "deep_speech*",
    "common undercommon",
    "elvish sylvan*",
    "abyssal* infernal*",
    "goblin orc gnoll",
    "aquan* auran* ignan* primordial* terran*",
    "draconic* giant",
    *("boggard*", "druidic*", "giant_eagle*", "giant_elk*", "giant_owl*", "jabber*", "khalkos*"),
    *("minotaur*", "mycelial*", "sahuagin*", "scorpionfolk*", "troglodyte*", "winter_wolf*"),
    *("worg*", "yeti*"),
]


def test_varia(table):
    varia = add(
        table, "varia", "common", "orc", abilities={"int": 8, "wis": 12}, skills={"survival": 1}
    )
    trade = {"character": "varia", "take": "dice"}
    assert table.gm("language.trade", **trade, language="common", dice=[4, 4, 3, 3])["points"] == 14
    varia("language.invest", language="common", points=6)
    table.gm("language.grant_choice", character="varia")
    table.gm("language.trade", **trade, dice=[1, 2, 2, 4])
    assert held(table, "varia") == 17
    for language, points in (("elvish", 10), ("sylvan", 6), ("gnoll", 1)):
        varia("language.invest", language=language, points=points)

    assert held(table, "varia") == 0
    assert {key: standing(table, "varia", key) for key in table.get("varia")["languages"]} == {
        "goblin": ("beginner", "familiar", 0, 0),
        "gnoll": ("intermediate", "familiar", 1, 5),
        "common": ("advanced", "standard", 6, 15),
        **dict.fromkeys(["elvish", "orc", "sylvan"], ("fluent", "familiar", 6, 15)),
    }
    assert table.sheet("varia")["languages"] == ["elvish", "orc", "sylvan"]

    table.dice.next.extend([8, 19, 19])
    assert varia("language.check", language="gnoll") == {"total": 12, "rank": "beginner"}
    assert varia("check.roll", skill="survival", language="gnoll")["total"] == 19
    assert varia("check.roll", skill="survival", language="orc")["total"] == 22
    study = table.gm.view["languages"]["varia"]["study"]
    assert (study["days"], words_of(study["cost"])) == (27, "67 gp, 5 sp")
    table.check_views()


@pytest.mark.parametrize("language_class", LADDERS)
def test_every_cell_of_the_ladder_a_point_at_a_time(table, language_class):
    language, (beginner, intermediate, advanced, fluent) = LADDERS[language_class]
    ann = add(table, "ann", "orc", points=20)
    steps = [("non_proficient", 0, 0), ("beginner", *beginner)]
    steps += [("intermediate", *intermediate), ("advanced", *advanced)]
    for points in range(fluent[0]):
        rank, _, bonus = [step for step in steps if step[1] <= points][-1]
        expected = (rank, language_class, points, bonus)
        listed = points or language_class == "familiar"
        assert standing(table, "ann", language) == (expected if listed else None)
        ann("language.invest", language=language, points=1)
    assert standing(table, "ann", language) == ("fluent", "familiar", 6, 15)
    assert table.campaign.state.rules.languages.classes[language_class].bonus["fluent"] == fluent[1]
    assert held(table, "ann") == 20 - fluent[0]


def test_every_family_and_usual_class(table):
    add(table, "stranger")
    catalogue = table.gm.view["campaign"]["languages"]["known"]
    assert {key: each["row"]["class"] for key, each in catalogue.items()} == {
        name.rstrip("*"): "unfamiliar" if "*" in name else "standard"
        for family in FAMILIES
        for name in family.split()
    }
    for family in FAMILIES:
        members = family.replace("*", "").split()
        for member in members:
            add(table, member, member)
            assert set(table.get(member)["languages"]) == set(members)


def test_reclassifying_keeps_the_rank_refunds_nothing_and_is_previewed(table):
    ann = add(table, "ann", "common", points=20)
    ann("language.invest", language="sylvan", points=8)
    purchase = ann("language.preview", language="elvish")["purchases"][-1]
    assert (purchase["points"], purchase["rank"]) == (10, "fluent")
    assert words_of(purchase["unlocked"]) == ["Sylvan becomes familiar (Intermediate)."]
    assert words_of(purchase["wasted"]) == ["Points lost in Sylvan, with no refund: 7."]

    ann("language.invest", language="elvish", points=10)
    assert standing(table, "ann", "sylvan") == ("intermediate", "familiar", 1, 5)
    assert held(table, "ann") == 2


@pytest.mark.parametrize(
    ("language", "points", "code"),
    [
        ("yeti", 13, "language.not_enough_points"),
        ("elvish", 11, "language.too_many_points"),
        ("common", 1, "language.at_highest"),
        ("klingon", 1, "language.unknown"),
        ("khalkos", 1, "language.needs_leave"),
        ("elvish", 0, "command.bad_arguments"),
        ("elvish", -1, "command.bad_arguments"),
    ],
)
def test_bad_investments(table, language, points, code):
    ann = add(table, "ann", "common", points=12)
    with table.refused(code):
        ann("language.invest", language=language, points=points)


def test_the_gm_gives_leave_and_sets_a_class_for_one_character(table):
    ann = add(table, "ann", points=3)
    add(table, "bo", points=3)
    table.gm(
        "language.set", character="ann", language="khalkos", leave=True, language_class="standard"
    )
    ann("language.invest", language="khalkos", points=3)
    table.gm("language.invest", character="bo", language="khalkos", points=3)
    assert standing(table, "ann", "khalkos") == ("intermediate", "standard", 3, 10)
    assert standing(table, "bo", "khalkos") == ("beginner", "unfamiliar", 3, 10)


def test_players_cannot_give_themselves_anything(table):
    ann = add(table, "ann", "common")
    add(table, "bo", "common", points=5)
    for name, args in {
        "language.award": {"points": 1},
        "language.discover": {},
        "language.grant_choice": {},
        "language.set": {"language": "orc", "rank": "fluent"},
        "language.give_aid": {"kind": "bestowed_understanding"},
        "language.answer": {"language": "orc", "accept": True},
        "language.study": {"ally": {"character": "bo", "language": "common"}},
        "language.speak": {"language": "common", "text": "Hello", "alias": "Bo"},
        "scene.end": {},
    }.items():
        with table.refused("auth.gm_only"):
            ann(name, **args)
    with table.refused("auth.not_your_character"):
        table.player("ann_player")("language.invest", character="bo", language="orc", points=1)
    assert list(table.player("ann_player").view["languages"]) == ["ann"]


def test_a_trade_keeps_one_native_language_and_does_not_come_back(table):
    ann = add(table, "ann", "common", "orc")
    acquire(table)
    assert ann("language.trade", language="common", take="points") == {"points": 10}
    assert [change["languages"] for change in drain(table)] == [{"common": -1}]
    table.add("ann", languages=["common", "orc"])
    assert standing(table, "ann", "common") is None
    assert table.gm.view["languages"]["ann"]["questions"] == []
    with table.refused("language.last_native"):
        ann("language.trade", language="orc", take="points")
    with table.refused("language.no_choice"):
        ann("language.trade", take="points")


def test_what_was_bought_or_made_cheaper_cannot_be_traded(table):
    ann = add(table, "ann", "common", "orc", points=6)
    ann("language.invest", language="goblin", points=6)
    with table.refused("language.not_granted"):
        ann("language.trade", language="goblin", take="points")
    with table.refused("language.relied_on"):
        ann("language.trade", language="orc", take="points")


def test_trading_a_language_that_a_feature_names_needs_approval(table):
    ann = add(table, "ann", "common", "celestial")
    for accept in (False, True):
        with table.refused("language.needs_approval"):
            ann("language.trade", language="celestial", take="points")
        ann("language.ask_to_trade", language="celestial")
        table.gm("language.answer", character="ann", language="celestial", accept=accept)
    ann("language.trade", language="celestial", take="points")
    assert held(table, "ann") == 10


def test_a_granted_choice_can_be_taken_once(table):
    ann = add(table, "ann", "common")
    table.gm("language.grant_choice", character="ann")
    ann("language.choose", language="sylvan")
    assert standing(table, "ann", "elvish") == ("beginner", "familiar", 0, 0)
    with table.refused("language.no_choice"):
        ann("language.choose", language="yeti")


@pytest.mark.parametrize(("accept", "known"), [(True, "draconic"), (False, "orc")])
def test_a_later_difference_on_the_sheet_waits_for_the_gm(table, accept, known):
    add(table, "ann", "orc")
    table.add("ann", languages=["draconic"])
    assert standing(table, "ann", "draconic") is None
    assert standing(table, "ann", "orc")[0] == "fluent"
    asked = table.gm.view["languages"]["ann"]["questions"]
    assert [(q["language"], q["kind"]) for q in asked] == [
        ("draconic", "added"),
        ("orc", "removed"),
    ]

    for question in asked:
        table.gm("language.answer", character="ann", language=question["language"], accept=accept)
    languages = table.get("ann")["languages"]
    assert [key for key in languages if languages[key]["rank"] == "fluent"] == [known]
    assert table.sheet("ann")["languages"] == [known]
    assert table.gm.view["languages"]["ann"]["questions"] == []


def test_a_language_that_the_rules_lack_is_fluent_and_reported_to_the_gm(table):
    player = table.player("ann_player")
    add(table, "ann", "gith")
    assert standing(table, "ann", "gith")[0] == "fluent"
    assert "lists Gith" in words_of(table.gm.outcomes[-1]["reports"][0]["text"])
    assert player.outcomes == []


def test_the_gm_adds_languages_and_families_without_moving_a_rank(table):
    ann = add(table, "ann", "common", points=9)
    with table.refused("language.unknown_family"):
        table.gm("language.define", language="drow", name="Drow", family="deep")
    table.gm("language.define_family", family="deep", name="Deep")
    table.gm("language.define", language="drow", name="Drow", family="deep")
    ann("language.invest", language="drow", points=9)
    with table.refused("language.family_in_use"):
        table.gm("language.remove_family", family="deep")
    table.gm("language.define", language="drow", name="Drow", family="common")
    assert standing(table, "ann", "drow") == ("advanced", "familiar", 3, 10)
    table.gm("language.remove", language="drow")
    assert standing(table, "ann", "drow")[0] == "advanced"
    with table.refused("language.not_added"):
        table.gm("language.remove", language="orc")
    table.check_views()


def test_the_gm_can_take_out_a_dialect_that_comes_by_default(table):
    table.gm("language.define", language="common", name="Common", family="common", dialects={})
    assert table.gm.view["campaign"]["languages"]["known"]["common"]["terms"]["dialects"] == {}


def test_edits_are_exported_and_a_file_without_them_says_so_before_it_is_loaded(table):
    table.gm("language.define", language="drow", name="Drow", family="fae")
    assert table.gm("rules.preview_load", **table.gm("rules.export"))["changes"] == []
    [change] = table.gm("rules.preview_load", toml="")["changes"]
    assert change["key"] == "rules.removed"
    assert "Drow" in words_of(change)


def test_a_declined_language_is_asked_about_when_it_is_listed_anew(table):
    def asked_once_listed(*languages):
        drain(table)
        add(table, "ann", *languages)
        return [each["language"] for each in table.gm.view["languages"]["ann"]["questions"]]

    add(table, "ann", "common")
    for _ in range(2):
        assert asked_once_listed("common", "orc") == ["orc"]
        table.gm("language.answer", character="ann", language="orc", accept=False)
        assert asked_once_listed("common", "orc") == [], "an effect grants it"
        assert asked_once_listed("common") == []


def test_no_points_are_called_lost_when_a_class_goes_back_to_the_one_paid_for(table):
    ann = add(table, "ann", points=5)
    ann("language.invest", language="elvish", points=5)
    table.gm("language.set", character="ann", language="elvish", language_class="unfamiliar")

    table.gm("language.set", character="ann", language="elvish", language_class="standard")

    assert standing(table, "ann", "elvish")[2] == 5
    assert "language.wasted" not in str(table.gm.outcomes[-1])
