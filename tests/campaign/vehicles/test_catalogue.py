"""The catalogue, and the tables that a GM brings to it."""

import base64
import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.campaign.engine.entities.house_rules import default_ruleset
from companion.campaign.engine.formats.english import in_english
from companion.rules.fields import Limits
from companion.rules.refusal import Refusal
from companion.rules.vehicles.catalogue import Catalogue, Imports
from companion.rules.vehicles.tables import vehicle_rows, weapon_rows
from companion.rules.vehicles.tables.grid import write_grid
from companion.rules.vehicles.tables.reading import read_table
from tests.campaign.vehicles.garage import look

HEADINGS = "Name,Size,Terrain,AC,HP,Speed,Crew,Cost"
PLAIN = f"{HEADINGS}\nCafé barge,Titanic,water,15,1200,60,12,2500.5\n"
BARGE = {"name": "Café barge", "size": "titanic", "terrain": "water", "ac": 15, "hp": 1_200}


def designs(table):
    vehicles = table.gm.view["campaign"]["catalogue"]["vehicles"]
    return {each["design"]["name"]: each["design"] for each in vehicles}


def pick(design, *fields):
    return tuple(design[field] for field in fields)


def exported(table, which):
    return table.gm("catalogue.export", table=which)["csv"]


def test_the_five_published_vehicles(table):
    published = {
        each["design"]["name"]: each["design"]
        for each in table.gm.view["campaign"]["catalogue"]["vehicles"]
        if each["source"] == "published"
    }
    assert {n: pick(d, "size", "ac", "hp", "cost", "properties") for n, d in published.items()} == {
        "Carriage": ("large", 15, 120, 100, ["drawn"]),
        "Cart": ("large", 11, 30, 15, ["drawn"]),
        "Chariot": ("large", 16, 50, 250, ["drawn", "personal"]),
        "Dog sled": ("large", 12, 40, 20, ["drawn", "personal"]),
        "Wagon": ("huge", 12, 80, 35, ["drawn"]),
    }
    shared = {pick(d, "terrain", "crew", "military", "technological") for d in published.values()}
    assert shared == {("land", 1, False, False)}


def test_the_starter_set_covers_every_group_size_and_property(table):
    for name, design in designs(table).items():
        table.gm("vehicle.create", vehicle=name, **design)
    built = [look(table, name) for name in designs(table)]
    assert len({each["design"]["size"] for each in built}) == 6
    assert len({pick(each["design"], "terrain", "military") for each in built}) == 6
    assert len({name for each in built for name in each["properties"]}) == 8
    assert len({each["armor"]["name"] for each in built if each["armor"]}) == 4
    assert "catalogue" not in table.player("ann").view["campaign"]


@pytest.mark.parametrize(
    "source",
    [
        PLAIN,
        f'{HEADINGS}\r\n"Café barge", titanic ,Water,15,"1,200",60 ft.,12,"2,500.50 gp"\r\n,,,\r\n',
        f"sep=;\n{HEADINGS.replace(',', ';')}\nCafé barge;Titanic;water;15;1.200;18 m;12;2.500,5",
        "Table 4: Civilian Water Vehicles\n\nVehicle\tHit Points\tSize\tArmor Class\tSpeed (ft.)\t"
        "Cost\tCrew\tPage\nCafé barge\t1 200\tTitanic\t15\t60\t25,005 sp\t12\t88\n* At low tide",
    ],
)
def test_ordinary_variations_read_the_same(table, source):
    assert table.gm("catalogue.import", text=source) == {"imported": 1}
    barge = designs(table)["Café barge"]
    assert pick(barge, *BARGE, "speed", "crew", "cost") == (*BARGE.values(), 60, 12, 2_500.5)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_files_as_spreadsheets_save_them(table, encoding):
    table.gm("catalogue.import", file=base64.b64encode(PLAIN.encode(encoding)).decode())
    assert designs(table)["Café barge"]["hp"] == 1_200


def test_one_accent_in_a_short_file_is_not_garbled(table):
    short = "Name,Size,AC,HP,Speed\r\nPénicheCart,Huge,12,80,30\r\n"
    table.gm("catalogue.import", file=base64.b64encode(short.encode()).decode(), terrain="water")
    assert "PénicheCart" in designs(table)


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_file_in_another_encoding_is_refused(table, encoding):
    with table.refused("table.not_text"):
        table.gm("catalogue.import", file=base64.b64encode(PLAIN.encode(encoding)).decode())


def test_tables_as_a_book_prints_them(table):
    weapons = 'Weapon,Damage,Range,Special\n"Laser, twin",3d6 + 1 radiant,100/400 ft.,Breaker'
    table.gm("catalogue.import", text=weapons)
    vehicles = (
        "Military Air Vehicles\nVehicle|Size|AC|Hit Points|Speed|Crew|Cost|Special\n"
        "Wasp|Huge|17|90|120 ft./90 mph|2|9,000 credits|Armed (Laser, twin; ballista x2), "
        "Armor (Ultra-Heavy), Drop, Cloaked"
    )
    table.gm("catalogue.import", text=vehicles)
    wasp = designs(table)["Wasp"]
    assert pick(wasp, "terrain", "military", "speed", "journey_speed") == ("air", True, 120, 90)
    assert pick(wasp, "armor", "properties", "cost") == ("ultra_heavy", ["drop"], None)
    assert wasp["notes"] == "Cloaked, 9,000 credits"
    assert [each["name"] for each in wasp["weapons"]] == ["Laser, twin", "Ballista", "Ballista"]
    laser = pick(wasp["weapons"][0], "damage", "damage_type", "range", "long_range", "breaker")
    assert laser == ("3d6 + 1", "radiant", 100, 400, True)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Raft,Enormous,water,10,20,10,1,5", "“Enormous” is not one of these: small"),
        ("Raft,Large,water,10,lots,10,1,5", "“lots” is not a number"),
        ("Raft,Large,water,10,1.200,10,1,5", "“1.200” could be a decimal or a thousand"),
        ("Raft,Large,water,10,20,10 knots,1,5", "unit that this column does not take: knots"),
        ("Raft,Large,water,10,1,200,10,1,5", "more cells than there are headings"),
        ("Raft,Large,water,10,0,10,1,5", "HP must be 1 or more"),
        ("Raft,Large,water,-2,20,10,1,5", "AC must be 0 or more"),
        ("Raft,Large,water,10,20,10,1,\N{MINUS SIGN}5 sp", "Cost must be 0 or more"),
        ("Raft,Large,,,20,10,1,5", "it gives no Terrain, AC"),
        ("Air taxi", "it has only a name"),
        ("Military jeep,,,,,,,\nRaft,Large,water,10,20,10,1,5", "it has only a name"),
        ("CAFÉ BARGE,Large,water,10,20,10,1,5", "line 2 has the same name"),
    ],
)
def test_a_bad_row_is_named_and_nothing_is_imported(table, row, cause):
    with table.refused("table.mistaken") as refusal:
        table.gm("catalogue.import", text=PLAIN + row)
    words = in_english(refusal.value.text)
    assert f"Mistakes found: 1. Line 3 ({row.split(',')[0]}): " in words
    assert cause in words
    assert "Café barge" not in designs(table)


def test_a_row_without_a_name_is_said_to_lack_one(table):
    with table.refused("table.mistaken") as refusal:
        table.gm("catalogue.import", text=PLAIN + ",Large,water,10,20,10,1,5")
    assert in_english(refusal.value.text).endswith("Line 3: it has no name")


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        ({"text": "Dear diary"}, "no_headings"),
        ({"text": HEADINGS}, "no_rows"),
        ({"text": "Name,HP,Hit points,AC\na,1,2,3"}, "column_twice"),
        ({"text": PLAIN + "a,b\n" * 500}, "too_long"),
        ({"text": PLAIN + "a\n" * 100_000}, "too_long"),
        ({"text": PLAIN + "a," * 30_000}, "too_many_in_all"),
        ({"file": base64.b64encode(b"PK\3\4\0\0\x81\x8d").decode()}, "not_text"),
    ],
)
def test_what_is_no_table_is_refused(table, sent, code):
    with table.refused(f"table.{code}"):
        table.gm("catalogue.preview", **sent)


def test_an_export_imports_unchanged_and_a_formula_stays_text(table):
    table.gm("catalogue.import", text=PLAIN.replace("Café barge", "=HYPERLINK(A1)"))
    before, files = designs(table), [exported(table, each) for each in ("weapons", "vehicles")]
    assert list(csv.reader(io.StringIO(files[1])))[-1][0] == "'=HYPERLINK(A1)"
    table.gm("catalogue.reset")
    assert "=HYPERLINK(A1)" not in designs(table)
    for file in files:
        table.gm("catalogue.import", text=file)
    assert designs(table) == before


@pytest.mark.parametrize("name", ["x;=1+1;", 'x;"=1+1"', "x; '@A1", "-x;+y"])
def test_no_formula_appears_when_an_export_is_opened_with_semicolons(table, name):
    row = {"name": name, "size": "large", "terrain": "land", "ac": 1, "hp": 1, "speed": 1}
    table.gm("catalogue.import", text=write_grid(vehicle_rows.HEADINGS, [row]))

    opened = csv.reader(io.StringIO(exported(table, "vehicles")), delimiter=";")

    assert name in designs(table)
    assert not [cell for cells in opened for cell in cells if cell.strip()[:1] in tuple("=+-@")]


def test_an_import_replaces_the_entry_of_that_name(table):
    better = PLAIN.replace("Café barge", "CAR")
    assert table.gm("catalogue.preview", text=better)["replaces"] == ["CAR"]
    table.gm("catalogue.import", text=better)
    assert (designs(table)["CAR"]["hp"], "Car" in designs(table)) == (1_200, False)


SCRAPS = ["9" * 12, "0", "1", ",", ".", "/", "(", ")", " ", "-", "d", "x", "m", "Armed (", "armor"]


@given(data=st.data(), rows=st.sampled_from([vehicle_rows, weapon_rows]))
def test_whatever_a_cell_holds_its_row_is_read_or_named(data, rows):
    rules = default_ruleset()
    catalogue = Catalogue(rules.catalogue, Imports(), rules.vehicles.armor)
    if rows is vehicle_rows:
        row = rows.write(catalogue.design(catalogue.vehicles["tank"]), rules.vehicles)
    else:
        row = rows.write(catalogue.weapons["ballista"])
    column = data.draw(st.sampled_from(list(rows.HEADINGS)))
    cell = data.draw(st.text() | st.lists(st.sampled_from(SCRAPS)).map("".join))
    source = write_grid(rows.HEADINGS, [row | {column: cell}])
    reading = read_table(source, {}, catalogue, rules.vehicles, Limits())
    assert len(reading.vehicles + reading.weapons) == (0 if reading.mistakes else 1)
    assert all(in_english(mistake).startswith("Line ") for mistake in reading.mistakes)


def imported(table, cells):
    table.gm("catalogue.import", text=cells)
    return table.seq


def test_a_long_import_and_its_undo_count_the_names_that_they_leave_out(table):
    def latest():
        return table.gm("history.list")["outcomes"][0]["reports"][0]

    guns = "".join(f"Gun {number},1d6 fire,60\n" for number in range(20))
    seq = imported(table, f"Name,Damage,Range\n{guns}")
    assert in_english(latest()["details"]).endswith("Gun 4, 15 more")

    table.gm("history.undo", seq=seq)
    assert "Gun 2, 17 more" in in_english([latest()["text"], *latest().get("details", ())])


def test_an_import_is_undone_with_only_those_that_replace_or_carry_its_entries(table):
    lasers = imported(table, "Name,Damage,Range\nLaser,2d6 fire,100\n")
    barge = imported(table, PLAIN)
    skiff = imported(table, f"{HEADINGS},Weapons\nSkiff,Large,water,10,20,30,1,5,Laser\n")
    imported(table, f"{HEADINGS}\nPunt,Large,water,10,20,30,1,5\n")
    dearer = imported(table, PLAIN.replace("2500.5", "3000"))

    with pytest.raises(Refusal) as refused:
        table.gm("history.undo", seq=lasers)
    assert "Skiff" in in_english(refused.value.text)
    for first, later in ((lasers, skiff), (barge, dearer)):
        assert set(table.gm("history.undo", seq=first, with_later=True)["undone"]) == {first, later}
    assert designs(table).keys() & {"Café barge", "Skiff", "Punt"} == {"Punt"}


def test_undoing_a_reset_cannot_overfill_the_catalogue(table, monkeypatch):
    monkeypatch.setattr("companion.campaign.vehicles.catalogue.MOST_IMPORTED", 1)
    imported(table, PLAIN)
    table.gm("catalogue.reset")
    reset = table.seq
    punt = imported(table, f"{HEADINGS}\nPunt,Large,water,10,20,30,1,5\n")
    assert set(table.gm("history.undo", seq=reset, with_later=True)["undone"]) == {reset, punt}


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ("2d6 sonic,", "“2d6 sonic” names “sonic”, which is not one of these: acid"),
        ("2d6 + 1 sonic damage,", "names “sonic”, which is not one of these: acid"),
        ("2d6 fire,cold", "“2d6 fire” does not agree with its Damage type"),
        ("2d6 + 1,", "it gives no Damage type"),
    ],
)
def test_a_weapons_wrong_type_of_damage_is_named(table, damage, cause):
    with table.refused("table.mistaken") as refusal:
        table.gm("catalogue.import", text=f"Name,Range,Damage,Damage type\nHorn,30,{damage}")
    assert cause in in_english(refusal.value.text)


@pytest.mark.parametrize("damage", ["2d6 fire damage,", "2d6 (Fire),", "2d6 fire,fire", "2d6,fire"])
def test_a_type_of_damage_as_books_print_it(table, damage):
    cells = f"Name,Range,Damage,Damage type\nHorn,30,{damage}"
    [horn] = table.gm("catalogue.preview", text=cells)["weapons"]
    assert pick(horn, "damage", "damage_type") == ("2d6", "fire")


def test_a_weapon_whose_ranges_are_the_wrong_way_round_is_named(table):
    with table.refused("table.mistaken") as refusal:
        table.gm("catalogue.import", text="Name,Damage,Range\nZap,2d8 fire,400/100")
    assert "Line 2 (Zap): The long range of the Zap must be 400 ft." in in_english(
        refusal.value.text
    )


def test_a_house_rule_says_what_it_does_and_does_not_do_to_an_import(table):
    rows = "Name,Size,Terrain,AC,HP,Speed,Armor\nWagon,Huge,land,12,95,30,Plate"
    armor = {"name": "Plate", "reduction": 3, "cover": "half"}
    plate = {"path": ["vehicles", "armor", "plate"], "value": armor}
    table.gm("rules.change", edits=[plate])
    table.gm("catalogue.import", text=rows)
    edits = [
        {"path": ["catalogue", "vehicles", "wagon", "hp"], "value": 200},
        plate | {"value": None},
    ]

    said = table.gm("rules.preview_change", edits=edits)["consequences"]
    table.gm("rules.change", edits=edits)

    assert [each["key"] for each in said] == [
        "rules.would.stay_imported",
        "rules.would.strip_import",
    ]
    exported = table.gm("catalogue.export", table="vehicles")["csv"]
    assert table.gm("catalogue.preview", text=exported)["mistakes"] == []


def test_undoing_a_house_rule_says_what_an_import_loses(table):
    armor = {"name": "Plate", "reduction": 3, "cover": "half"}
    table.gm("rules.change", edits=[{"path": ["vehicles", "armor", "plate"], "value": armor}])
    added = table.seq
    table.gm(
        "catalogue.import", text="Name,Size,Terrain,AC,HP,Speed,Armor\nVan,Huge,land,12,95,30,Plate"
    )

    table.gm("history.undo", seq=added)

    [said] = table.gm.outcomes[-1]["reports"][-1]["details"]
    assert said == {"key": "rules.would.strip_import", "values": {"name": "Van"}}
