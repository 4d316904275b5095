"""Tables as people save them are read rightly, or else the line and the cause are named."""

import pytest

from companion.campaign.engine.entities.house_rules import default_ruleset
from companion.campaign.engine.formats.english import in_english
from companion.rules.fields import Limits
from companion.rules.refusal import Refusal
from companion.rules.vehicles.catalogue import Catalogue, Imports
from companion.rules.vehicles.tables.reading import read_table

HEADINGS = "Name,Size,AC,HP,Speed,Notes"


def read(*lines, **presumed):
    rules = default_ruleset()
    catalogue = Catalogue(rules.catalogue, Imports(), rules.vehicles.armor)
    presumed = {"terrain": "water"} | presumed
    return read_table("\r\n".join(lines), presumed, catalogue, rules.vehicles, Limits())


def row(name, notes=""):
    return f"{name},Large,12,30,20,{notes}"


def groups(*lines):
    reading = read(*lines)
    assert not reading.mistakes
    return [(each.terrain, each.military) for each in reading.vehicles]


@pytest.mark.parametrize("later", [None, "", '"Leaks', 'Draws 6"', '"Slow, but dry"'])
def test_a_quotation_that_is_never_closed_is_named(later):
    following = [] if later is None else [row("Raft", later), row("Punt")]
    with pytest.raises(Refusal) as refusal:
        read(HEADINGS, "", row("Skiff", '"Old faithful'), *following)

    assert in_english(refusal.value.text).startswith("Line 3 opens a quotation mark")


def test_a_note_may_have_several_lines_and_a_name_an_inch_mark():
    reading = read(HEADINGS, row("Skiff", '"Seats 4,\n\n2 oars, 1 sail"'), row('The 6" gun'))

    assert [(each.name, each.notes) for each in reading.vehicles] == [
        ("Skiff", "Seats 4, 2 oars, 1 sail"),
        ('The 6" gun', ""),
    ]


@pytest.mark.parametrize(
    ("title", "group"),
    [
        ("Table 4: Military Land Vehicles", ("land", True)),
        ("Non-military land vehicles", ("land", False)),
        ("Non military air vehicles", ("air", False)),
        ("Ex-military anti-air vehicles", ("water", False)),
        ("Military and civilian land vehicles", ("land", False)),
        ("Vehicles of the Air Marshal", ("water", False)),
        ("Note: none of these is military", ("water", False)),
    ],
)
def test_what_a_title_says(title, group):
    assert groups(title, HEADINGS, row("Skiff")) == [group]


def test_titles_within_a_table_and_notes_between_its_rows():
    lines = ["Military vehicles", "Prices are in gold", HEADINGS, "Land", row("Jeep")]
    lines += ["* Not for civilian air vehicles", row("Tank"), HEADINGS, row("Truck")]
    lines += ["Air", row("Jet"), "Civilian water vehicles", row("Punt")]

    assert groups(*lines) == [*[("land", True)] * 3, ("air", True), ("water", False)]


def test_a_vehicle_is_technological_only_if_the_gm_says_so():
    lines = ("Name,Size,AC,HP,Speed", "Rowboat,Large,11,50,15", "Cart,Large,11,30,Drawn")

    assert [each.technological for each in read(*lines).vehicles] == [False, False]
    assert [each.technological for each in read(*lines, technological=True).vehicles] == [
        True,
        False,
    ]


def test_a_drawn_vehicle_can_move_and_the_gm_is_told_how_fast():
    reading = read(HEADINGS, "Cart,Large,11,30,Drawn,")

    assert [(each.speed, each.properties) for each in reading.vehicles] == [(30, ("drawn",))]
    assert "Line 2 is drawn and gives no Speed, so it gets 30 ft" in in_english(reading.remarks)


@pytest.mark.parametrize(
    ("separator", "journey", "cost", "figures"),
    [
        (";", "6,5", "1.200", (6.5, 1_200)),
        (";", "6.5", "1,200", (6.5, 1_200)),
        ("\t", "6", "1,200 gp", (6, 1_200)),
        (",", "6.5E+00", "1.2e3", (6.5, 1_200)),
        (";", "6,5E+00", "1,200E+03", (6.5, 1_200)),
        (",", "6", "5ep", (6, 2.5)),
        (";", "1,125", "5", None),
        (";", "1.125", "5", None),
        (";", "6", "1,125", None),
        (";", "6.5", "1.125", None),
        ("\t", "6,5", "1,125", None),
    ],
)
def test_a_number_is_read_by_the_marks_of_its_table_or_refused(separator, journey, cost, figures):
    headings = ("Name", "Size", "AC", "HP", "Speed", "Journey speed", "Cost")
    cells = ("Raft", "Large", "10", "20", "10", journey, cost)
    reading = read(separator.join(headings), separator.join(cells))

    if figures:
        assert [(each.journey_speed, each.cost) for each in reading.vehicles] == [figures]
    else:
        assert "could be a decimal or a thousand" in in_english(reading.mistakes)


@pytest.mark.parametrize("blank", ["", ",,,,,", '"","",""', " \t "])
def test_blank_rows_count_towards_no_limit_but_keep_their_numbers(blank):
    reading = read(HEADINGS, row("Skiff"), *[blank] * 100_000, "Raft,Vast,1,1,1,", *[blank] * 9)

    assert [each.name for each in reading.vehicles] == ["Skiff"]
    assert in_english(reading.mistakes).startswith("Line 100003 (Raft)")
