"""Effects queue by id and an actor has one marker, so no id is a character's and a vehicle's."""

import pytest

from tests.campaign.vehicles.garage import build


def test_a_vehicle_cannot_take_a_characters_id(table):
    table.add("ann")
    build(table)
    hull = {"name": "Car", "hp": 40, "max_hp": 40}

    with table.refused("vehicle.is_a_character"):
        build(table, "ann")
    with table.refused("vehicle.is_a_character"):
        table.gm("vehicle.sync", vehicle="ann", hull=hull, copy_of="car")


@pytest.mark.parametrize("rules", ["", "subjects.vehicles = false"])
def test_a_character_cannot_take_a_vehicles_id(table, rules):
    build(table)
    table.gm("rules.load", toml=rules)

    with table.refused("vehicle.exists"):
        table.add("car")


@pytest.mark.parametrize("rules", ["", "subjects.vehicles = false"])
def test_undo_brings_back_no_vehicle_whose_id_a_character_has_taken(table, rules):
    build(table)
    table.gm("vehicle.remove", vehicle="car")
    removal = table.seq
    table.add("car")
    table.gm("rules.load", toml=rules)

    with table.refused("vehicle.is_a_character"):
        table.gm("history.undo", seq=removal)
