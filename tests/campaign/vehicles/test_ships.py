"""The ships of the catalogue, their damage threshold, their hands and their repair in port."""

import pytest

from companion.campaign.engine.entities.house_rules import default_ruleset
from companion.rules.refusal import Refusal
from companion.rules.vehicles import port_repairs
from companion.rules.vehicles.vehicle import Vehicle
from tests.campaign.vehicles.garage import build, damage, look, seat
from tests.campaign.vehicles.test_catalogue import designs
from tests.stored.test_upgrades import store_as_before
from tests.table import DAY

PORT = default_ruleset().vehicles.port_repair


@pytest.mark.parametrize(
    "row",
    [
        ("Airship", 8, 10, 20, 1, 13, 300, 0, 40_000),
        ("Galley", 4, 80, 0, 150, 15, 500, 20, 30_000),
        ("Keelboat", 1, 1, 6, 0.5, 15, 100, 10, 3_000),
        ("Longship", 3, 40, 150, 10, 15, 300, 15, 10_000),
        ("Rowboat", 1.5, 1, 3, 0, 11, 50, 0, 50),
        ("Sailing ship", 2, 20, 20, 100, 15, 300, 15, 10_000),
        ("Warship", 2.5, 60, 60, 200, 15, 500, 20, 25_000),
    ],
)
def test_the_seven_ships(table, row):
    table.gm("vehicle.create", vehicle="ship", **designs(table)[row[0]])
    ship = look(table, "ship")
    design, room = ship["design"], ship["capacity"]
    assert row == (
        *(ship["name"], ship["journey_speed"], design["crew"]),
        *(room["passengers"], room["pounds"] / 2_000),
        *(design["ac"], ship["hp"]["max"], design["damage_threshold"], design["cost"]),
    )


def test_ships_under_sail_carry_cannons(table):
    under_sail = {name: each for name, each in designs(table).items() if each["sail"]}
    assert under_sail.keys() == {"Sailing ship", "Warship"}
    assert {each["weapons"][0]["name"] for each in under_sail.values()} == {"Cannon"}


@pytest.mark.parametrize(
    ("armor", "amount", "taken"),
    [(None, 5, 0), (None, 14, 0), (None, 15, 15), ("light", 16, 0), ("light", 17, 15)],
)
def test_the_threshold_is_all_or_nothing_and_judged_after_armor(table, armor, amount, taken):
    build(table, hp=300, damage_threshold=15, armor=armor)
    assert damage(table, amount, attack=True)["damage_taken"] == taken
    assert look(table)["hp"]["value"] == 300 - taken


@pytest.mark.parametrize(("kind", "taken"), [("fire", 0), ("poison", 0), ("cold", 7)])
def test_its_own_immunities_join_those_of_every_vehicle(table, kind, taken):
    build(table, immune_to=["fire", "poison"])
    harm = table.gm("vehicle.damage", vehicle="car", amount=7, damage_type=kind)
    assert harm["damage_taken"] == taken
    assert look(table)["immune_to"] == ["poison", "psychic", "fire"]


@pytest.mark.parametrize(("dice", "taken"), [([4, 4, 3, 3], 0), ([4, 4, 4, 3], 15)])
def test_the_threshold_holds_for_collisions(table, dice, taken):
    build(table, hp=300, damage_threshold=15)
    result = table.gm("vehicle.collide", vehicle="car", other_size="wall", dice=dice)
    assert result["damage_taken"] == taken


@pytest.mark.parametrize(("bonus", "least"), [({}, 12), ({"crew_bonus": 5}, 9)])
def test_hands_steer_with_the_crew_bonus(table, bonus, least):
    """The maneuver DC is 14."""
    build(table, crew=3, hp=300)
    table.gm("vehicle.arrange", vehicle="car", hands=3, **bonus)
    assert table.gm("drive.stunt", vehicle="car", dice=[least])["success"]
    assert not table.gm("drive.stunt", vehicle="car", dice=[least - 1, 1, 1, 1, 1])["success"]


def test_hands_make_way_at_the_helm_and_take_it_back(table):
    build(table, crew=3)
    table.gm("vehicle.arrange", vehicle="car", hands=2)
    with table.refused("vehicle.short_handed"):
        table.gm("drive.stunt", vehicle="car")
    table.gm("vehicle.arrange", vehicle="car", hands=3)
    seat(table, "ann", "driver")
    assert look(table)["stations"]["driver"]["hands"] == 0
    table.gm("vehicle.leave", vehicle="car", character="ann")
    assert (look(table)["stations"]["driver"]["hands"], look(table)["action_blocked"]) == (1, None)


def test_a_ship_starts_crewed_and_stocked_and_the_gm_drives_it(table):
    build(table, crew=3, hands=3, supply_aboard=40)
    assert (look(table)["hands"], look(table)["cargo"]["supply"]) == (3, 40)
    assert table.gm.view["driving"]["car"]["driver"] == "car"
    with table.refused("vehicle.overloaded.supply"):
        build(table, "van", supply_aboard=41)


def damaged(table, lost, **condition):
    build(table, hp=300, hp_now=300 - lost)
    return table.campaign.state.get(Vehicle, "car").but(**condition)


@pytest.mark.parametrize(("shipyard", "gold", "days"), [(False, 600, 30), (True, 300, 15)])
def test_repairs_in_port_take_a_day_and_20_gp_a_point_or_half(table, shipyard, gold, days):
    estimate = port_repairs.estimate(damaged(table, 30), PORT, shipyard=shipyard)
    assert estimate == (30, gold * 100, days * DAY)
    times = (0, days * DAY // 3, days * DAY - 1, 99 * DAY)
    restored = [port_repairs.hp_restored(30, each, PORT, shipyard=shipyard) for each in times]
    assert restored == [0, 10, 29, 30]


def test_the_first_day_in_port_clears_malfunctions(table):
    ship = damaged(table, 30, malfunctions=("steering",))
    assert port_repairs.estimate(ship, PORT, shipyard=True, hp=0) == (0, 0, DAY)
    assert not port_repairs.malfunctions_cleared(DAY - 1, PORT)
    assert port_repairs.malfunctions_cleared(DAY, PORT)


def test_a_wreck_is_past_repair_in_port(table):
    with pytest.raises(Refusal, match="destroyed"):
        port_repairs.estimate(damaged(table, 300), PORT, shipyard=True)


def test_house_rules_from_before_the_ships_open_whole(table):
    common = {"military": False, "technological": False, "properties": [], "notes": ""}
    galley = {"name": "Galley", "source": "ours", "size": "huge", "terrain": "water", **common}
    galley |= {"ac": 9, "hp": 90, "speed": 20, "crew": 8, "capacity": {}, "weapons": ["Old gun"]}
    gun = {"name": "Old gun", "damage": "1d6", "damage_type": "fire", "range": 30, "shots": 1}
    gun |= {"ammunition": 0, "breaker": False, "armor_piercing": False}
    catalogue = {
        "vehicles": {"sailing_ship": {"hp": 400, "weapons": []}, "galley": galley},
        "weapons": {"ballista": False, "cannon": gun},
    }
    table.gm("rules.load", toml="vehicles.piercing_ignores = 4")
    store_as_before(
        table, "house_rules", lambda old: old["differences"].update(catalogue=catalogue)
    )

    ships = designs(table)
    assert (ships["Sailing ship"]["hp"], ships["Sailing ship"]["weapons"]) == (400, [])
    own = ships["Galley"]
    assert (own["hp"], own["damage_threshold"], own["capacity"]) == (90, 0, {})
    assert (own["weapons"][0]["long_range"], own["weapons"][0]["hands"]) == (None, 1)
    assert ships["Warship"]["weapons"][0]["name"] == "Cannon"
