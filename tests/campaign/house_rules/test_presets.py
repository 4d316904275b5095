import tomllib

import pytest

GUN = {"damage": "2d6", "damage_type": "fire", "range": 90, "shots": 1, "ammunition": 9, "hands": 1}


def in_play(table):
    return {name for name, on in table.gm.view["campaign"]["rules"]["subjects"].items() if on}


def test_the_seafaring_preset_has_ships_and_nothing_to_hotwire(table):
    table.gm("rules.change", preset="seafaring")

    catalogue = table.gm.view["campaign"]["catalogue"]
    designs = {each["design"]["name"]: each["design"] for each in catalogue["vehicles"]}
    weapons = {each["name"] for each in catalogue["weapons"]}
    assert {"Sailing ship", "Wagon"} <= set(designs)
    assert not [name for name, design in designs.items() if design["technological"]]
    assert weapons == {"Ballista", "Swivel gun", "Cannon", "Long gun"}
    assert in_play(table) >= {"rests", "skills", "honor", "vehicles"}
    assert not in_play(table) & {"languages", "organizations"}
    assert table.gm.view["campaign"]["presets"]["current"] == "seafaring"


def test_one_preset_replaces_another_and_leaves_the_gms_own_rules(table):
    table.gm("rules.change", edits=[{"path": ["training", "dc"], "value": 12}])
    table.gm("rules.change", preset="seafaring")

    table.gm("rules.change", preset="level_up")
    assert in_play(table) == {"languages", "vehicles", "organizations"}

    table.gm("rules.change", preset="everything")
    assert tomllib.loads(table.gm("rules.export")["toml"]) == {"training": {"dc": 12}}


def test_hotwiring_is_among_the_house_rules_only_while_something_could_be_hotwired(table):
    def is_listed():
        return "hotwiring" in table.gm("rules.get")["shape"]["fields"]["vehicles"]["fields"]

    assert is_listed()
    table.gm("rules.change", preset="seafaring")
    assert not is_listed()

    figures = {"size": "large", "terrain": "land", "ac": 14, "hp": 60, "speed": 80, "crew": 1}
    table.gm("vehicle.create", vehicle="car", name="Car", technological=True, **figures)
    assert is_listed()


def test_a_preset_keeps_an_edited_model_and_its_weapon(table):
    edit = {"path": ["catalogue", "vehicles", "patrol_boat", "hp"], "value": 77}
    table.gm("rules.change", edits=[edit])

    table.gm("rules.change", preset="seafaring")

    catalogue = table.gm("rules.get")["rules"]["catalogue"]
    assert catalogue["vehicles"]["patrol_boat"]["hp"] == 77
    assert {"autocannon", "rocket_pod"} & catalogue["weapons"].keys() == {"autocannon"}


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("catalogue.vehicles.rowboat.name", "Boat"),
        ("catalogue.weapons.big", GUN | {"name": "heavy cannon"}),
        ("vehicles.armor.heavy", None),
    ],
)
def test_technology_comes_and_goes_around_what_the_gm_did_without_it(table, path, value):
    table.gm("rules.change", preset="seafaring")
    table.gm("rules.change", edits=[{"path": path.split("."), "value": value}])
    own = table.gm("rules.export")

    table.gm("rules.change", preset="everything")
    tank = table.gm("rules.get")["rules"]["catalogue"]["vehicles"]["tank"]
    assert tank["weapons"] == ["Heavy cannon", "Machine gun"]
    assert tank["armor"] == (None if "armor" in path else "heavy")

    table.gm("rules.change", preset="seafaring")
    assert table.gm("rules.export") == own


def test_a_model_comes_back_without_a_weapon_that_the_gm_has_renamed(table):
    table.gm("rules.change", preset="seafaring")
    gun = GUN | {"name": "Gatling"}
    table.gm(
        "rules.change", edits=[{"path": ["catalogue", "weapons", "machine_gun"], "value": gun}]
    )

    table.gm("rules.change", preset="everything")

    tank = table.gm("rules.get")["rules"]["catalogue"]["vehicles"]["tank"]
    assert tank["weapons"] == ["Heavy cannon"]
