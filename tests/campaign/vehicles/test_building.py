"""Sizes, seats and holds."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.campaign.engine.entities.house_rules import default_ruleset
from companion.campaign.engine.formats.english import in_english
from companion.rules.refusal import Refusal
from companion.rules.vehicles import holds
from companion.rules.vehicles.design import Design
from companion.rules.vehicles.refit import refit
from companion.rules.vehicles.vehicle import Vehicle
from tests.campaign.vehicles.garage import CAR, GUN, build, damage, look, seat


@pytest.mark.parametrize(
    ("size", "score", "modifier", "passengers", "supply", "bulky", "pounds", "dc"),
    [
        ("small", 10, 0, 1, 10, 2, 300, 10),
        ("medium", 12, 1, 2, 15, 5, 500, 12),
        ("large", 14, 2, 3, 40, 10, 2_000, 14),
        ("huge", 18, 4, 6, 80, 20, 4_000, 16),
        ("gargantuan", 22, 6, 5, 800, 200, 40_000, 18),
        ("titanic", 26, 8, 20, 4_000, 1_000, 200_000, 20),
    ],
)
def test_each_size(table, size, score, modifier, passengers, supply, bulky, pounds, dc):
    build(table, size=size, crew=5)
    car, full = look(table), {"supply": supply, "bulky": bulky, "pounds": pounds}
    assert (car["score"], car["modifier"], car["maneuver_dc"]) == (score, modifier, dc)
    assert car["capacity"] == {"passengers": passengers, **full}

    table.gm("vehicle.load", vehicle="car", **full)
    for hold in full:
        with table.refused(f"vehicle.overloaded.{hold}"):
            table.gm("vehicle.load", vehicle="car", **{hold: 1})
    assert look(table)["cargo"] == full


def test_a_personal_vehicle_takes_its_driver_and_a_quarter_of_the_cargo(table):
    build(table, properties=["personal"])
    assert look(table)["capacity"] == {"passengers": 0, "supply": 10, "bulky": 2, "pounds": 500}


def test_the_gm_overrides_a_capacity(table):
    build(table, capacity={"passengers": 8, "supply": 0})
    assert look(table)["capacity"] == {"passengers": 8, "supply": 0, "bulky": 10, "pounds": 2_000}


def test_a_load_goes_in_whole_or_not_at_all(table):
    build(table)
    with table.refused("vehicle.overloaded.pounds"):
        table.gm("vehicle.load", vehicle="car", supply=5, pounds=2_001)
    with table.refused("vehicle.not_in_hold"):
        table.gm("vehicle.load", vehicle="car", supply=5, bulky=-1)
    assert look(table)["cargo"] == {"supply": 0, "bulky": 0, "pounds": 0}


@given(st.lists(st.dictionaries(st.sampled_from(["supply", "bulky"]), st.integers(-45, 45))))
def test_loads_stay_in_bounds(loads):
    car, expected = Vehicle.new("car", Design(**CAR)), {"supply": 0, "bulky": 0, "pounds": 0}
    for amounts in loads:
        wanted = {hold: held + amounts.get(hold, 0) for hold, held in expected.items()}
        if 0 <= wanted["supply"] <= 40 and 0 <= wanted["bulky"] <= 10:
            car, expected = holds.load(car, amounts, default_ruleset().vehicles), wanted
        else:
            with pytest.raises(Refusal):
                holds.load(car, amounts, default_ruleset().vehicles)
        assert car.cargo == expected


def test_a_seventh_passenger_is_refused(table):
    build(table, size="huge")
    seat(table, "ann", "driver")
    for number in range(6):
        seat(table, f"rider{number}", "passenger")
    table.add("late")
    for station in ("passenger", "crew", "driver"):
        with table.refused(f"vehicle.no_room.{station}"):
            table.gm("vehicle.board", vehicle="car", character="late", station=station)


def test_a_vehicle_action_needs_a_driver_and_the_minimum_crew(table):
    def obstacle():
        return (look(table)["action_blocked"] or {}).get("key")

    build(table, crew=4)
    assert obstacle() == "refusal.vehicle.no_driver"
    seat(table, "ann", "driver")
    seat(table, "bo", "crew")
    seat(table, "cy", "passenger")
    table.gm("vehicle.arrange", vehicle="car", hands=1)
    assert obstacle() == "refusal.vehicle.short_handed"
    table.gm("vehicle.arrange", vehicle="car", hands=2)
    assert obstacle() is None
    with table.refused("vehicle.too_many_hands"):
        table.gm("vehicle.arrange", vehicle="car", hands=5)


def test_a_character_has_one_seat_in_all_the_world(table):
    build(table)
    build(table, "van")
    seat(table, "ann", "driver")
    ann = table.player("ann_player")
    ann("vehicle.board", vehicle="car", character="ann", station="passenger")
    assert look(table)["stations"]["driver"]["free"] == 1
    ann("vehicle.board", vehicle="van", character="ann", station="driver")
    assert look(table)["stations"]["passenger"]["occupants"] == []
    assert ann.view["vehicles"]["van"]["stations"]["driver"]["occupants"] == [
        {"id": "ann", "name": "Ann", "mine": True, "hidden": False}
    ]


def test_players_use_only_their_own_stations(table):
    build(table)
    seat(table, "ann", "passenger")
    table.player("ann_player")("vehicle.load", vehicle="car", supply=3)
    stranger = table.player("bo_player")
    with table.refused("vehicle.nobody_aboard"):
        stranger("vehicle.load", vehicle="car", supply=-3)
    with table.refused("auth.not_your_character"):
        stranger("vehicle.leave", vehicle="car", character="ann")
    for no_character in ("car", "goblin"):
        with table.refused("auth.not_your_character"):
            stranger("vehicle.board", vehicle="car", character=no_character, station="driver")
    with table.refused("auth.gm_only"):
        table.player("ann_player")("vehicle.arrange", vehicle="car", materials=True)


def test_the_seat_of_a_deleted_passenger_can_be_freed(table):
    build(table)
    seat(table, "ann", "passenger")
    table.gm("character.remove", character="ann")
    assert look(table)["stations"]["passenger"]["occupants"][0]["name"] == "Ann"
    table.gm("vehicle.leave", vehicle="car", character="ann")
    assert look(table)["stations"]["passenger"]["free"] == 3


def test_a_hidden_vehicle_is_known_only_to_those_aboard(table):
    ann, bo = table.player("ann_player"), table.player("bo_player")
    build(table, "ambusher", hidden=True)
    seat(table, "ann", "passenger", "ambusher")
    damage(table, 5, "ambusher")
    assert ann.view["vehicles"]["ambusher"]["hp"]["value"] == 35
    assert "Ambusher" not in str(bo.frames)
    with table.refused("vehicle.unknown"):
        bo("vehicle.get", vehicle="ambusher")
    table.gm("vehicle.arrange", vehicle="ambusher", hidden=False)
    assert "ambusher" in bo.view["vehicles"]
    table.check_views()


def test_a_refit_keeps_what_is_aboard_or_is_refused(table):
    build(table, weapons=[GUN])
    seat(table, "ann", "driver")
    table.gm("vehicle.load", vehicle="car", supply=20)
    table.gm("vehicle.fire", vehicle="car", character="ann", weapon=0, waive=True)
    damage(table, 5)
    with table.refused("vehicle.overloaded.supply"):
        table.gm("vehicle.refit", vehicle="car", **{**CAR, "size": "medium"})
    weapons = [{**GUN, "name": "mortar"}, GUN]
    table.gm("vehicle.refit", vehicle="car", **{**CAR, "hp": 60}, weapons=weapons)
    assert look(table)["hp"] == {"value": 35, "max": 60}
    assert [each["loaded"] for each in look(table)["magazines"]] == [2, 1]


@pytest.mark.parametrize(
    ("figures", "code"),
    [
        ({"vehicle": "car"}, "vehicle.exists"),
        ({"size": "tiny"}, "command.bad_arguments"),
        ({"hp": 0}, "command.bad_arguments"),
        ({"armor": "cardboard"}, "vehicle.unknown_armor"),
        ({"size": "small", "properties": ["heavy_equipment"]}, "vehicle.too_small_for_equipment"),
    ],
)
def test_impossible_vehicles_are_refused(table, figures, code):
    build(table)
    with table.refused(code):
        build(table, **{"vehicle": "van", **figures})


def test_setting_a_vehicle_up_is_told_only_to_the_gm(table):
    ann = table.player("ann")
    build(table)
    table.gm("vehicle.refit", vehicle="car", **CAR | {"ac": 15})
    assert [each["command"] for each in table.gm.outcomes] == ["vehicle.create", "vehicle.refit"]
    assert ann.outcomes == []


@pytest.mark.parametrize(
    ("command", "args"), [("vehicle.leave", {"character": "ann"}), ("vehicle.remove", {})]
)
def test_undo_puts_nobody_aboard_two_vehicles(table, command, args):
    build(table), build(table, "van")
    seat(table, "ann", "driver")
    table.gm(command, vehicle="car", **args)
    left = table.seq
    seat(table, "ann", "driver", "van")

    with table.refused("vehicle.aboard_another"):
        table.gm("history.undo", seq=left)

    table.gm("vehicle.leave", vehicle="van", character="ann")
    table.gm("history.undo", seq=left)
    assert [each["id"] for each in look(table)["stations"]["driver"]["occupants"]] == ["ann"]


def test_a_preview_is_refused_for_what_would_refuse_a_new_vehicle(table):
    build(table)
    with table.refused("vehicle.exists"):
        table.gm("vehicle.preview", vehicle="car", **CAR)
    with table.refused("vehicle.overloaded.supply"):
        table.gm("vehicle.preview", vehicle="van", supply_aboard=41, **CAR)


def seated(table):
    stations = look(table)["stations"].values()
    return {each["id"] for station in stations for each in station["occupants"]}


def test_each_boarding_is_undone_apart_from_the_others(table):
    build(table)
    boarded = {}
    for who in ("ann", "bo", "cy"):
        seat(table, who, "passenger")
        boarded[who] = table.seq
    table.gm("vehicle.board", vehicle="car", character="bo", station="passenger")

    table.gm("history.undo", seq=boarded["ann"])
    assert seated(table) == {"bo", "cy"}
    table.gm("history.undo", seq=boarded["cy"])
    assert seated(table) == {"bo"}


@pytest.mark.parametrize(("station", "other"), [("driver", "passenger"), ("passenger", "driver")])
def test_leaving_is_undone_only_with_whoever_has_taken_the_last_seat(table, station, other):
    build(table, size="small")
    seat(table, "ann", station)
    table.gm("vehicle.leave", vehicle="car", character="ann")
    left = table.seq
    seat(table, "bo", station)
    seat(table, "cy", other)

    with pytest.raises(Refusal):
        table.gm("history.undo", seq=left)
    table.gm("history.undo", seq=left, with_later=True)
    assert seated(table) == {"ann", "cy"}


def test_a_long_range_may_not_be_below_the_normal_range(table):
    short = {**GUN, "long_range": GUN["range"] - 1}
    with table.refused("vehicle.long_range_too_short"):
        build(table, weapons=[short])
    build(table, weapons=[GUN | {"long_range": each} for each in (None, 0, GUN["range"])])
    with table.refused("vehicle.long_range_too_short"):
        table.gm("vehicle.refit", vehicle="car", weapons=[short])


def test_a_stored_weapon_with_such_ranges_does_not_block_another_change():
    short = {**GUN, "long_range": GUN["range"] - 1}
    stored = Design.model_validate_json(json.dumps({**CAR, "weapons": [short]}))
    car = refit(Vehicle.new("car", stored), stored.but(ac=19), default_ruleset().vehicles)
    assert (car.design.ac, car.design.weapons) == (19, stored.weapons)


def said(table):
    reports = table.gm.outcomes[-1]["reports"]
    return [in_english(line) for each in reports for line in (each["text"], *each["details"])]


def test_a_refit_names_what_changed_and_what_became_of_the_hull(table):
    build(table, hp=100, hp_now=60)
    table.gm("vehicle.refit", vehicle="car", hp=12, sail=True, immune_to=["fire"])
    assert said(table)[1:] == [
        "Hit points",
        "Under sail",
        "Immunities",
        "It is left with 12 of 12 HP.",
    ]


def test_a_change_of_notes_is_undone_alone(table):
    build(table)
    table.gm("vehicle.refit", vehicle="car", notes="Rusty")
    noted = table.seq
    table.gm("vehicle.load", vehicle="car", supply=1)
    assert table.gm("history.undo", seq=noted)["undone"] == [noted]


def test_boarding_another_vehicle_is_in_the_log_of_the_first(table):
    build(table)
    build(table, "cart", name="Cart")
    table.add("ann")
    for vehicle in ("car", "cart"):
        table.gm("vehicle.board", vehicle=vehicle, character="ann", station="driver")
    assert said(table) == ["Ann takes the driver’s seat of Cart", "Ann leaves Car"]


def test_an_undo_does_not_seat_a_monster_that_was_deleted(table):
    build(table)
    table.gm("vehicle.board", vehicle="car", character="goblin", name="Goblin", station="driver")
    table.gm("vehicle.leave", vehicle="car", character="goblin", deleted=True)
    with table.refused("history.overtaken"):
        table.gm("history.undo", seq=table.seq)
