import pytest

from tests.campaign.languages.party import OPTIONS, add, held, standing, turn_on, words_of

DIALECTS = {"hill": {"name": "Hill"}, "deep": {"name": "Deep", "unfamiliar": True}}


def in_dialect(character, dialect, language="dwarvish"):
    odds = character("language.preview", language=language, dialect=dialect)["push"]
    return odds["relied_on"], odds["bonus"]


@pytest.fixture
def dialects(table):
    turn_on(table, "dialects")
    table.gm("language.define", language="dwarvish", name="Dwarvish", dialects=DIALECTS)


def test_all_are_off_by_default(table):
    ann = add(table, "ann", "common", points=1)
    assert table.gm.view["campaign"]["languages"]["options"] == dict.fromkeys(OPTIONS, False)
    with table.refused("language.dialects_off"):
        ann("language.invest", language="common", dialect="thieves_cant", points=1)
    with table.refused("language.granularity_off"):
        table.gm("language.set", character="ann", language="orc", only="written")


@pytest.mark.usefixtures("dialects")
def test_dialects_lower_even_the_fluent_until_they_are_learned(table):
    ann = add(table, "ann", "dwarvish", points=5)
    assert in_dialect(ann, "hill") == ("advanced", 10)
    ann("language.invest", language="dwarvish", dialect="hill", points=1)
    assert in_dialect(ann, "hill") == ("fluent", 15)

    for expected in [("intermediate", 5), ("advanced", 10), ("advanced", 10)]:
        assert in_dialect(ann, "deep") == expected
        ann("language.invest", language="dwarvish", dialect="deep", points=1)
    assert in_dialect(ann, "deep") == ("fluent", 15)
    with table.refused("language.dialect_too_many_points"):
        ann("language.invest", language="dwarvish", dialect="deep", points=1)


@pytest.mark.usefixtures("dialects")
def test_a_dialect_never_takes_the_bonus_below_zero_and_a_native_one_is_free(table):
    ann = add(table, "ann", points=1)
    ann("language.invest", language="dwarvish", points=1)
    assert in_dialect(ann, "deep") == ("non_proficient", 0)
    table.gm("language.set", character="ann", language="dwarvish", native_dialect="deep")
    assert in_dialect(ann, "deep") == ("beginner", 5)


@pytest.mark.usefixtures("dialects")
def test_a_check_in_a_dialect_pays_for_the_dialect_once(table):
    ann = add(table, "ann", "dwarvish")
    table.dice.next.append(10)
    assert ann("language.check", language="dwarvish", dialect="hill")["rank"] == "advanced"
    for dialect, rank in (("hill", "advanced"), ("deep", "intermediate")):
        assert ann("language.preview", language="dwarvish", dialect=dialect)["push"]["rank"] == rank


def test_thieves_cant_is_an_unfamiliar_dialect_unless_the_sheet_lists_it(table):
    turn_on(table, "dialects")
    guard, thief = add(table, "guard", "common"), add(table, "thief", "common", "thieves_cant")
    assert in_dialect(guard, "thieves_cant", "common") == ("intermediate", 5)
    assert in_dialect(thief, "thieves_cant", "common") == ("fluent", 15)
    assert (
        table.gm.view["languages"]["thief"]["rows"]["thieves_cant"]["name"] == "Thieves\u2019 Cant"
    )


def test_the_cant_on_a_sheet_is_heard_as_the_dialect(table):
    turn_on(table, "dialects")
    thief = add(table, "thief", "common", "thieves_cant")
    assert not any(each["reports"] for each in table.gm.outcomes[1:])  # the rules do know it
    add(table, "guard", "common")
    fence = add(table, "fence", "common", points=3)
    fence("language.invest", language="common", dialect="thieves_cant", points=3)

    def who_hears():
        thief("language.speak", language="thieves_cant", text="Midnight")
        return words_of(table.gm.outcomes[-1]["reports"][1]["details"])

    assert who_hears() == ["Intermediate: Guard", "Fluent: Fence"]
    turn_on(table)
    assert who_hears() == ["Non-proficient: Guard, Fence"]


@pytest.mark.parametrize(("cap", "points"), [("advanced", 6), ("intermediate", 3)])
def test_low_complexity_caps_ranks_and_check_results(table, cap, points):
    turn_on(table, "low_complexity")
    table.gm("language.define", language="pidgin", name="Pidgin", highest=cap)
    ann = add(table, "ann", points=20, abilities={"int": 20})
    with table.refused("language.too_many_points"):
        ann("language.invest", language="pidgin", points=points + 1)
    ann("language.invest", language="pidgin", points=points)
    table.dice.next.append(20)
    assert ann("language.check", language="pidgin")["rank"] == cap


def test_low_complexity_holds_a_native_speaker_of_common_only_while_it_is_on(table):
    add(table, "ann", "common")
    turn_on(table, "low_complexity")
    assert standing(table, "ann", "common") == ("advanced", "standard", 6, 15)
    assert table.sheet("ann")["languages"] == ["common"]
    turn_on(table)
    assert standing(table, "ann", "common")[0] == "fluent"


def test_an_unfamiliar_distant_relative_becomes_only_standard(table):
    table.gm(
        "language.define",
        language="sylvan",
        name="Sylvan",
        family="fae",
        unfamiliar=True,
        distant=True,
    )
    elf = add(table, "elf", "elvish", points=3)
    add(table, "satyr", "sylvan")
    assert standing(table, "elf", "sylvan")[1] == "familiar"
    turn_on(table, "distant_relatives")
    elf("language.invest", language="sylvan", points=3)
    assert standing(table, "elf", "sylvan") == ("intermediate", "standard", 3, 10)
    assert standing(table, "satyr", "elvish")[1] == "familiar"


def test_a_restricted_language_is_a_class_cheaper_and_helps_only_its_like(table):
    turn_on(table, "granularity")
    ann = add(table, "ann", points=10)
    for language, only in (("aquan", "written"), ("auran", "written"), ("ignan", "signed")):
        table.gm("language.set", character="ann", language=language, only=only)
    assert ann("language.invest", language="aquan", points=10) == {"rank": "fluent"}
    assert set(table.get("ann")["languages"]) == {"aquan", "auran"}
    assert table.sheet("ann")["languages"] == []
    ann("language.speak", language="aquan", text="Tide", medium="written")
    with table.refused("language.restricted"):
        ann("language.speak", language="aquan", text="Tide")


@pytest.mark.parametrize(
    ("invested", "cost", "after"),
    [
        (1, 2, ("beginner", "unfamiliar", 3, 10)),
        (3, 3, ("intermediate", "unfamiliar", 6, 15)),
        (6, 4, ("advanced", "unfamiliar", 10, 20)),
    ],
)
def test_lifting_a_restriction_keeps_the_rank(table, invested, cost, after):
    turn_on(table, *OPTIONS)
    ann = add(table, "ann", points=invested + cost)
    table.gm("language.set", character="ann", language="yeti", only="signed")
    ann("language.invest", language="yeti", points=invested)
    ann("language.lift", language="yeti")
    assert (standing(table, "ann", "yeti"), held(table, "ann")) == (after, 0)
    with table.refused("language.not_restricted"):
        ann("language.lift", language="yeti")


def test_a_ruling_says_what_was_ruled(table, dialects):
    add(table, "ann", "common")
    ruling = {"language_class": "unfamiliar", "native_dialect": "hill"}
    table.gm("language.set", character="ann", language="dwarvish", **ruling)
    details = table.player("ann_player").outcomes[-1]["reports"][0]["details"]
    assert words_of(details) == ["Class: unfamiliar", "Dialect: Hill"]


def test_turning_granularity_off_does_not_say_that_a_sheet_lost_a_language(table):
    add(table, "ann", "common")
    turn_on(table, "granularity")
    table.gm("language.set", character="ann", language="elvish", rank="fluent", only="written")
    turn_on(table)
    assert table.gm.view["languages"]["ann"]["questions"] == []


@pytest.mark.parametrize(
    ("accept", "only", "listed"), [(True, None, ["elvish"]), (False, "written", [])]
)
def test_listing_a_restricted_language_waits_for_the_gm(table, accept, only, listed):
    add(table, "ann")
    turn_on(table, "granularity")
    table.gm("language.set", character="ann", language="elvish", rank="fluent", only="written")
    add(table, "ann", "elvish")
    assert [each["kind"] for each in table.gm.view["languages"]["ann"]["questions"]] == ["added"]

    table.gm("language.answer", character="ann", language="elvish", accept=accept)
    ann = table.gm.view["languages"]["ann"]
    assert (ann["rows"]["elvish"]["only"], ann["questions"]) == (only, [])
    assert table.sheet("ann")["languages"] == listed


def test_a_full_family_takes_no_more(table):
    table.gm("language.define_family", family="big", name="Big")
    for number in (*range(20), 0):
        table.gm("language.define", language=f"l{number}", name=f"L{number}", family="big")
    with table.refused("language.family_full"):
        table.gm("language.define", language="orc", family="big")


def test_a_choice_of_a_simple_language_is_told_at_the_rank_that_it_gives(table):
    turn_on(table, "low_complexity")
    ann = add(table, "ann", "orc")
    table.gm("language.grant_choice", character="ann")
    ann("language.choose", language="common")
    [told] = table.gm("history.list")["outcomes"][0]["reports"]
    assert words_of(told["text"]) == "Ann chooses Common: Advanced."


@pytest.mark.parametrize(
    ("language", "rank", "why"),
    [
        ("undercommon", "fluent", "Fluent was set, but the language stops at Advanced."),
        ("goblin", "non_proficient", "Non-proficient was set, but its class gives Beginner."),
    ],
)
def test_a_ruling_says_why_it_gives_another_rank(table, language, rank, why):
    turn_on(table, "low_complexity")
    add(table, "ann", "orc")
    table.gm("language.set", character="ann", language=language, rank=rank)
    [told] = table.gm("history.list")["outcomes"][0]["reports"]
    assert words_of(told["details"]) == [why]


def test_a_push_in_a_dialect_that_changes_nothing_leaves_the_plain_language_alone(table):
    turn_on(table, "dialects")
    ann = add(table, "ann", "common")
    odds = ann("language.preview", language="common", dialect="thieves_cant")["push"]
    dc = next(each["dc"] for each in odds["ranks"] if each["rank"] == "intermediate")

    table.dice.next.append(dc - odds["bonus"])
    ann("language.check", language="common", dialect="thieves_cant")

    assert odds["relied_on"] == "intermediate"
    assert ann("language.preview", language="common")["push"]["rank"] == "fluent"


@pytest.mark.parametrize(
    ("command", "rank"), [("language.lift", "fluent"), ("language.choose", "advanced")]
)
def test_lifting_a_restriction_says_beforehand_what_it_wastes(table, command, rank):
    turn_on(table, "granularity")
    ann = add(table, "ann", "common", points=30)
    table.gm("language.set", character="ann", language="elvish", rank=rank, only="written")
    table.gm("language.grant_choice", character="ann")
    ann("language.invest", language="sylvan", points=10)
    offer = ann("language.preview", language="elvish")
    promised = offer["lift"]["wasted"] if command == "language.lift" else offer["choose_wasted"]

    ann(command, language="elvish")

    details = table.gm.outcomes[-1]["reports"][0]["details"]
    assert promised == [each for each in details if each["key"] == "language.wasted"] != []


def test_a_check_in_a_language_with_dialects_stops_nothing_while_they_are_off(table):
    ann = add(table, "ann", "elvish", points=3)
    table.gm("language.give_aid", character="ann", kind="comprehend_languages", seconds=60)
    ann("language.check", language="common")

    ann("language.invest", language="giant", points=1)
    assert table.gm("clock.advance", seconds=120) == {"now": 120}
