"""Damage, armor, collisions and malfunctions."""

import random
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.campaign.engine.entities.house_rules import default_ruleset
from companion.rules.vehicles.damage import Blow, strike
from companion.rules.vehicles.design import Design
from companion.rules.vehicles.vehicle import Vehicle
from tests.campaign.vehicles.garage import CAR, build, damage, look, seat

COLLISION_DICE = {"small": 1, "medium": 2, "large": 4, "huge": 8, "gargantuan": 12, "titanic": 24}


def hp(table):
    return look(table)["hp"]["value"]


@pytest.mark.parametrize(
    ("armor", "reduction", "cover", "breaker_doubles"),
    [
        ("light", 2, "half", True),
        ("medium", 4, "three_quarters", True),
        ("heavy", 6, "full", False),
        ("ultra_heavy", 8, "full", False),
    ],
)
def test_each_armor(table, armor, reduction, cover, breaker_doubles):
    def taken(amount, **more):
        return damage(table, amount, **more)["damage_taken"]

    build(table, armor=armor, hp=1_000)
    assert look(table)["armor"]["cover"] == cover
    assert taken(10, attack=True) == 10 - reduction
    assert taken(1, attack=True) == 0
    assert taken(10) == 10
    assert taken(10, attack=True, armor_piercing=True) == 10 - max(0, reduction - 5)
    assert taken(10, breaker=True) == (20 if breaker_doubles else 10)
    seat(table, "ann", "passenger")
    assert taken(10, breaker=True) == 10


@pytest.mark.parametrize("kind", ["poison", "psychic"])
def test_immunities(table, kind):
    build(table)
    damage(table, 30, damage_type=kind)
    assert hp(table) == 40


@pytest.mark.parametrize(
    ("die", "key", "hp_left", "supply", "journey_speed"),
    [
        (1, "movement", 20, 7, 0),
        (2, "integrity", 10, 7, 60),
        (3, "brakes", 20, 7, 60),
        (4, "steering", 20, 7, 15),
        (5, "cargo", 20, 4, 60),
        (6, "superficial", 20, 7, 60),
    ],
)
def test_each_malfunction(table, die, key, hp_left, supply, journey_speed):
    build(table, journey_speed=60)
    table.gm("vehicle.load", vehicle="car", supply=7, bulky=4)
    damage(table, 20, dice=[die])
    car = look(table)
    assert (car["malfunctions"], hp(table), car["journey_speed"]) == ([key], hp_left, journey_speed)
    assert car["cargo"] == {"supply": supply, "bulky": 4, "pounds": 0}


def test_a_malfunction_comes_each_time_that_half_is_crossed_and_only_then(table):
    build(table, hp=41)
    damage(table, 20, dice=[])  # 21 is above half of 41
    damage(table, 1, dice=[4])
    damage(table, 5, dice=[])
    table.gm("vehicle.mend", vehicle="car", amount=100)
    assert hp(table) == 41
    damage(table, 30, dice=[3])
    assert look(table)["malfunctions"] == ["steering", "brakes"]


def test_a_vehicle_destroyed_outright_does_not_malfunction(table):
    build(table)
    damage(table, 500, dice=[])
    assert (hp(table), look(table)["destroyed"], look(table)["malfunctions"]) == (0, True, [])


@pytest.mark.parametrize(
    ("terrain", "amount", "die", "prompt"),
    [("land", 35, 2, "wrecked"), ("air", 20, 1, "falling"), ("land", 20, 1, None)],
)
def test_the_gm_is_asked_about_the_occupants(table, terrain, amount, die, prompt):
    build(table, terrain=terrain)
    seat(table, "ann", "driver")
    ann = table.player("ann_player")
    damage(table, amount, dice=[die])
    told = [report["text"]["key"] for report in table.gm.outcomes[-1]["reports"]]
    assert told == ["vehicle.damaged", *([f"vehicle.peril.{prompt}"] if prompt else [])]
    assert len(ann.outcomes[-1]["reports"]) == 1


@pytest.mark.parametrize("size", COLLISION_DICE)
def test_each_side_of_a_collision_takes_damage_by_the_others_size(table, size):
    build(table, size=size, hp=10_000, armor="ultra_heavy")
    own = COLLISION_DICE[size]
    for other, dice in {"tiny": 0, **COLLISION_DICE}.items():
        result = table.gm(
            "vehicle.collide", vehicle="car", other_size=other, dice=[2] * dice + [6] * own
        )
        assert result == {"damage_taken": 2 * dice, "damage_dealt": 6 * own, "stopped": dice >= own}
    assert hp(table) == 10_000 - 2 * 51


def test_a_wall_returns_the_vehicles_own_damage_and_then_it_malfunctions(table):
    build(table)
    result = table.gm("vehicle.collide", vehicle="car", other_size="wall", dice=[5, 5, 5, 5, 3])
    assert result == {"damage_taken": 20, "damage_dealt": 0, "stopped": True}
    assert look(table)["malfunctions"] == ["brakes"]


@given(
    most=st.integers(1, 200),
    blows=st.lists(st.builds(Blow, st.integers(0, 90), st.just("fire"), *[st.booleans()] * 3)),
    armor=st.sampled_from([None, "light", "heavy"]),
    seed=st.integers(),
)
def test_hp_stays_in_bounds_and_one_descent_is_one_malfunction(most, blows, armor, seed):
    car = Vehicle.new("car", Design(**{**CAR, "hp": most, "armor": armor}))
    chance, rolled = random.Random(seed), 0
    dice = SimpleNamespace(roll=lambda faces: chance.randint(1, faces))
    for blow in blows:
        harm = strike(car, blow, default_ruleset().vehicles, dice)
        assert 0 <= harm.vehicle.hp <= car.hp <= most
        car, rolled = harm.vehicle, rolled + len(harm.rolls)
        assert rolled <= 1
        assert car.destroyed or rolled == (car.hp * 2 <= most)


def test_an_attack_that_the_game_system_passes_on_meets_armor_before_hit_points(table):
    build(table, armor="heavy", hp=10)
    damage(table, 10, damage_type=None, attack=True)
    assert look(table)["hp"]["value"] == 6


def test_a_wreck_can_be_salvaged_but_neither_loaded_nor_driven_into_anything(table):
    build(table)
    table.gm("vehicle.load", vehicle="car", supply=10)
    assert look(table)["wreck_blocked"] is None
    damage(table, 40)

    with table.refused("vehicle.destroyed"):
        table.gm("vehicle.load", vehicle="car", supply=-1, pounds=1)
    with table.refused("vehicle.destroyed"):
        table.gm("vehicle.collide", vehicle="car", other_size="small")
    table.gm("vehicle.load", vehicle="car", supply=-4)

    assert look(table)["cargo"]["supply"] == 6
    assert look(table)["wreck_blocked"]["key"] == "refusal.vehicle.destroyed"


def test_anyone_can_ask_what_a_blow_would_take_and_nothing_changes(table):
    build(table, armor="heavy", damage_threshold=5)
    before, ask = hp(table), {"vehicle": "car", "damage_type": None}

    def taken(amount, attack):
        return table.player("ann")("vehicle.preview_damage", **ask, amount=amount, attack=attack)

    assert taken(12, attack=True)["damage_taken"] == 6
    assert taken(10, attack=False) == {"damage_taken": 10, "details": []}
    stopped = taken(10, attack=True)
    assert stopped["damage_taken"] == 0
    keys = [each["key"] for each in stopped["details"]]
    assert keys == ["vehicle.armor_stops", "vehicle.below_threshold"]
    assert hp(table) == before
