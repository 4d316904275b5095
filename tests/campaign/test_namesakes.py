"""One name is one name however it is typed, and in any script."""

import pytest

from companion.campaign.engine.formats.english import in_english
from companion.rules.names import same_name
from tests.campaign.organizations.guild import found
from tests.campaign.outbox import acquire, drain

RETYPED = [
    ("The Fisherfolk", "  the   fisherfolk "),
    ("Старший язык", "старший\N{NO-BREAK SPACE}ЯЗЫК"),
    ("Drüdisch d’Or", "Dru\N{COMBINING DIAERESIS}disch d'or\N{ZERO WIDTH SPACE}"),
]


def add_entry(table, path, **fields):
    return lambda key, name: table.gm(
        "rules.change", edits=[{"path": [*path, key], "value": {"name": name, **fields}}]
    )


ADDERS = {
    "organization": lambda table: lambda key, name: found(table, name=name),
    "language": lambda table: (
        lambda key, name: table.gm("language.define", language=key, name=name)
    ),
    "family": lambda table: (
        lambda key, name: table.gm("language.define_family", family=key, name=name)
    ),
    "skill": lambda table: add_entry(table, ["skills"], ability="wis"),
    "language in the house rules": lambda table: add_entry(table, ["languages", "known"]),
}
REFUSALS = {
    "organization": "organization.name_taken",
    "language": "rules.name_taken",
    "family": "rules.name_taken",
}


@pytest.mark.parametrize("kind", ADDERS)
def test_nothing_can_be_added_twice(table, kind):
    add = ADDERS[kind](table)
    for number, (name, retyped) in enumerate(RETYPED):
        add(f"first{number}", name)
        with table.refused(REFUSALS.get(kind, "rules.mistaken")) as refusal:
            add(f"second{number}", retyped)
        assert name in in_english(refusal.value.text)


@pytest.mark.parametrize(
    ("one", "other"),
    [("Part 1.1", "Part 11"), ("Gun +1", "Gun -1"), ("かき", "かぎ"), ("мой", "мои"), ("?", "!")],
)
def test_names_that_differ(one, other):
    assert not same_name(one, other)


@pytest.mark.parametrize(
    ("name", "read_back"), [("Старший язык", "Старший язык"), ("Drüdisch d’Or", "drudisch_dor")]
)
def test_a_language_goes_to_the_sheet_by_name_and_comes_back_as_itself(table, name, read_back):
    table.add("ann", languages=["common"])
    acquire(table)
    table.gm("language.define", language="a1b2", name=name)
    table.gm("language.set", character="ann", language="a1b2", rank="fluent")
    assert [change["language_names"] for change in drain(table)] == [{"a1b2": name}]

    table.add("ann", languages=["common", read_back])

    assert table.sheet("ann")["languages"] == ["common", "a1b2"]


@pytest.mark.parametrize(
    ("name", "listed"),
    [
        ("Старший язык", "Старший язык"),
        ("Drüdisch d’Or", "drudisch_dor"),
        ("Drüdisch d’Or", "Drüdisch d’Or"),
    ],
)
def test_a_language_stays_one_language_as_it_is_added_renamed_and_removed(table, name, listed):
    def is_known_as(name):
        for _ in ("before the sheet is read again", "after"):
            ann = table.gm.view["languages"]["ann"]
            fluent = [row["name"] for row in ann["rows"].values() if row["rank"] == "fluent"]
            assert (fluent, ann["questions"]) == ([name], [])
            table.add("ann", languages=[listed])

    table.add("ann", languages=[listed])
    table.gm("language.define", language="a1b2", name=name)
    added = table.seq
    table.gm("language.award", character="ann", points=1)
    is_known_as(name)
    table.gm("language.define", language="a1b2", name="Древний")
    is_known_as("Древний")
    table.gm("language.remove", language="a1b2")
    is_known_as("Древний")
    table.gm("history.undo", seq=added, with_later=True)
    assert "a1b2" not in table.gm.view["languages"]["ann"]["rows"]
    table.check_views()


def test_a_renamed_language_leaves_the_sheet_by_the_name_that_it_has_there(table):
    table.gm("language.define", language="a1b2", name="Старший")
    table.gm("language.define", language="a1b2", name="Древний")
    table.add("ann", languages=["Старший"])
    table.gm("language.set", character="ann", language="a1b2", rank="beginner")
    assert [change["languages"] for change in drain(table)] == [{"Старший": -1}]


def test_a_language_that_only_sheets_list_is_spelt_as_they_spell_it(table):
    table.add("ann", languages=["drudisch_dor", "thieves_cant"])  # as version 0.1.0 read a sheet
    table.add("ann", languages=["Drüdisch d’Or", "Thieves' Cant"])
    table.add("bo", languages=["drudisch_dor", "drow's sign", "Deep-Speech"])
    ann, bo = table.gm.view["languages"].values()

    assert ann["questions"] == bo["questions"] == []
    assert {key: row["name"] for key, row in ann["rows"].items()} == {
        "Drüdisch d’Or": "Drüdisch d’Or",
        "thieves_cant": "Thieves’ Cant",
    }
    assert bo["rows"]["drow's sign"]["name"] == "drow's sign"
    assert bo["rows"]["deep_speech"]["rank"] == "fluent"
    assert table.gm("language.shared", first="ann", second="bo")["language"] == "Drüdisch d’Or"
    table.check_views()
