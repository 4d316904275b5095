"""A Large car deals 4d6. The dice of a collision are the damage taken, then the damage dealt."""

import json

import pytest

from tests.campaign.driving.road import (
    ENTERED_DICE,
    at,
    drive,
    fence,
    fight,
    moved,
    places,
    preview,
    show,
    start,
    token,
)
from tests.campaign.outbox import acquire, cards, drain
from tests.campaign.vehicles.garage import build, look, seat

GOBLIN = token("goblin", 10, 13, size="small")
DEALS_13 = [3, 3, 3, 4]


@pytest.fixture
def ann(table):
    acquire(table)
    return start(table)


def wounds(changes):
    return [(c["creature"], c["hp"], c["temp_hp"]) for c in changes if c["kind"] == "wound"]


def test_a_car_shunts_a_goblin_and_stops_short_of_a_truck(table, ann):
    build(table, "truck", size="huge", hp=100)
    show(table, token("truck", 10, 17), GOBLIN, token("ogre", 9, 13), combat=fight())

    met = [(o["id"], o["stops"], o["takes"]) for o in preview(ann, (10, 20))["obstacles"]]
    assert met == [("goblin", False, "1d6"), ("truck", True, "8d6")]
    drive(ann, (10, 20), dice=[5, *DEALS_13, *[2] * 8, 6, 6, 6, 6])

    changes = drain(table)
    assert places(changes) == {"car": (10, 16), "goblin": (11, 13)}
    assert wounds(changes) == [("goblin", -13, 0)]
    assert (look(table)["hp"]["value"], look(table)["momentum"]) == (200 - 5 - 16, False)
    assert look(table, "truck")["hp"]["value"] == 100 - 24


def test_a_wall_deals_the_cars_own_damage_and_shields_what_is_behind_it(table, ann):
    show(table, GOBLIN, walls=[fence(13)])
    drive(ann, (10, 20), dice=DEALS_13)
    assert moved(table) == {"car": (10, 12)}
    assert look(table)["hp"]["value"] == 187


@pytest.mark.parametrize(
    ("fields", "hp", "temp_hp"),
    [
        ({"defenses": ["resistant"]}, -6, 0),
        ({"defenses": ["vulnerable"]}, -26, 0),
        ({"defenses": ["resistant", "vulnerable"]}, -12, 0),
        ({"temp_hp": 5}, -8, -5),
        ({"damage_modifier": -3, "defenses": ["resistant"]}, -5, 0),
        ({"damage_threshold": 13}, -13, 0),
    ],
)
def test_a_creatures_defenses_apply(table, ann, fields, hp, temp_hp):
    show(table, GOBLIN | fields)
    drive(ann, (10, 20), dice=[1, *DEALS_13])
    assert wounds(drain(table)) == [("goblin", hp, temp_hp)]


@pytest.mark.parametrize("fields", [{"damage_modifier": -20}, {"damage_threshold": 14}])
def test_a_sturdy_creature_is_unhurt(table, ann, fields):
    show(table, GOBLIN | fields)
    drive(ann, (10, 20), dice=[1, *DEALS_13])
    assert wounds(drain(table)) == []


@pytest.mark.parametrize(("side", "row"), [("left", 12), ("right", 20)])
def test_a_one_way_wall_blocks_from_one_side(table, ann, side, row):
    """The fence runs east, so the car comes down on its left."""
    show(table, walls=[fence(13) | {"one_way": side}])
    drive(ann, (10, 20))
    assert moved(table) == {"car": (10, row)}


def test_there_is_no_way_back_through_a_one_way_wall(table, ann):
    show(table, walls=[fence(13) | {"one_way": "right"}])
    drive(ann, (10, 20), (10, 10))
    assert moved(table) == {"car": (10, 13)}


def test_a_tiny_immune_thing_is_only_shunted(table, ann):
    show(table, GOBLIN | {"size": "tiny", "defenses": ["immune"]})
    drive(ann, (10, 20), dice=DEALS_13)
    changes = drain(table)
    assert (wounds(changes), set(places(changes))) == ([], {"car", "goblin"})
    assert look(table)["hp"]["value"] == 200


def test_a_character_is_hurt_on_their_sheet_and_undo_puts_all_back(table, ann):
    table.add("bo", hp={"value": 20, "max": 20, "temp": 3})
    show(table, token("bo", 10, 13))
    drive(ann, (10, 20), dice=[1, 1, *DEALS_13])
    crash = table.seq
    assert [each["damage"] for each in drain(table) if each["kind"] == "sheet"] == [True]
    assert (table.sheet("bo")["hp"]["value"], table.sheet("bo")["hp"]["temp"]) == (10, 0)

    table.gm("history.undo", seq=crash)
    assert moved(table) == {"car": (10, 10), "bo": (10, 13)}
    assert (table.sheet("bo")["hp"]["value"], look(table)["hp"]["value"]) == (20, 200)


@pytest.mark.parametrize("fields", [{"size": "large"}, {"immovable": True}])
def test_an_equal_or_immovable_thing_stops_the_car(table, ann, fields):
    show(table, GOBLIN | fields)
    drive(ann, (10, 20))
    assert moved(table) == {"car": (10, 12)}


@pytest.mark.parametrize("fields", [{"elevation": 10}, {"level": "cellar"}, {"x": 1_150}])
def test_things_above_below_and_beside_are_not_hit(table, ann, fields):
    show(table, GOBLIN | fields, walls=[fence(15) | {"levels": ["cellar"]}])
    drive(ann, (10, 20), dice=[])
    assert moved(table) == {"car": (10, 20)}


def test_in_a_corridor_a_goblin_goes_behind_the_car_and_not_through_a_wall(table, ann):
    corridor = {"lines": [1_000, 0, 1_000, 6_000, 1_100, 0, 1_100, 6_000]}
    show(table, GOBLIN, walls=[corridor])
    drive(ann, (10, 20))
    assert moved(table) == {"car": (10, 20), "goblin": (10, 11)}


def test_a_goblin_with_nowhere_to_go_stops_the_car(table, ann):
    corridor = {"lines": [1_000, 0, 1_000, 6_000, 1_100, 0, 1_100, 6_000]}
    show(table, GOBLIN | {"y": 1_150}, walls=[corridor, fence(10)])
    drive(ann, (10, 20))
    assert moved(table) == {}


def test_a_wreck_goes_no_further(table, ann):
    table.gm("vehicle.damage", vehicle="car", amount=196, damage_type="fire", dice=[6])
    show(table, GOBLIN, walls=[fence(18)])
    drive(ann, (10, 20), dice=[4, *DEALS_13])
    assert (moved(table), look(table)["destroyed"]) == ({"car": (10, 12)}, True)


def test_occupants_travel_along_unless_another_module_carries_them(table, ann):
    seat(table, "bo", "passenger")
    seat(table, "cy", "passenger")
    riders = [token("ann", 10, 10), token("bo", 10, 12, carried_by="car"), token("cy", 10, 9)]
    show(table, *riders, token("stowaway", 10, 15, carried_by="car"))
    drive(ann, (10, 20), dice=[])
    assert moved(table) == {"car": (10, 20), "ann": (10, 20), "cy": (10, 20)}


def test_a_shunted_scooter_keeps_its_rider(table, ann):
    build(table, "scooter", size="small", hp=100)
    seat(table, "bo", "driver", "scooter")
    show(table, token("scooter", 10, 13), token("bo", 10, 13), token("ogre", 9, 13))
    drive(ann, (10, 20), dice=[1, *DEALS_13])
    assert moved(table) == {"car": (10, 20), "scooter": (11, 13), "bo": (11, 13)}


def test_a_long_vehicle_swings_its_ends_and_its_riders(table, ann):
    bus = {"width": 1, "height": 5}
    show(table, token("ann", 10, 12), token("goblin", 11, 9, size="small"), car=bus)
    assert preview(ann, turn=-90)["obstacles"] == []
    assert [each["id"] for each in preview(ann, turn=90)["obstacles"]] == ["goblin"]
    drive(ann, turn=-90)
    assert moved(table) == {"car": (10, 10), "ann": (12, 10)}


def test_a_long_vehicle_lies_along_its_facing_and_can_back_out(table, ann):
    show(table, token("ogre", 16, 10, size="large"), car={"height": 3, "rotation": 270})
    drive(ann, (20, 10))
    assert moved(table) == {"car": (14, 10)}
    drive(ann, (5, 10), dice=[])
    assert [(each["path"][-1], each["rotation"]) for each in drain(table)] == [(at(5, 10), None)]


def test_a_car_set_down_across_a_wall_can_leave_it_but_not_cross_it(table, ann):
    show(table, car={"y": 1_070}, walls=[fence(11)])
    assert preview(ann, (10, 5))["obstacles"] == []
    assert [each["id"] for each in preview(ann, (10, 15))["obstacles"]] == ["wall"]


@pytest.mark.parametrize("kind", ["hex_rows", "hex_columns"])
def test_on_hexes_a_car_passes_the_next_row_and_stops_on_a_hex(table, ann, kind):
    def spot(along, across):
        point = (1_050 + along * 100, 1_050 + across * 86.6)
        return dict(zip("xy" if kind == "hex_rows" else "yx", point, strict=True))

    others = [GOBLIN | spot(2.5, 1), token("ogre", 0, 0, size="large") | spot(5, 0)]
    show(table, *others, grid={"kind": kind})
    drive(ann, path=[[spot(8, 0)["x"], spot(8, 0)["y"]]])
    assert moved(table) == {"car": (14, 10) if kind == "hex_rows" else (10, 14)}


def test_a_move_that_would_hit_something_must_be_accepted(table, ann):
    show(table, GOBLIN)
    with table.refused("drive.unconfirmed"):
        ann("drive.move", vehicle="car", scene="road", path=[at(10, 20)], accept=["wall"])


def test_a_hidden_token_is_in_nothing_that_a_player_gets(table, ann):
    lurker = token("lurker", 10, 15, size="huge", hidden=True)
    show(table, token("spy", 11, 13, hidden=True), GOBLIN, lurker, walls=[fence(18)])
    seen = preview(ann, (10, 20))
    show(table, GOBLIN, walls=[fence(18)])
    assert seen == preview(ann, (10, 20))

    show(table, token("spy", 11, 13, hidden=True), GOBLIN, lurker, walls=[fence(18)])
    assert [each["id"] for each in preview(table.gm, (10, 20))["obstacles"]] == ["goblin", "lurker"]
    drive(ann, (10, 20))
    assert moved(table) == {"car": (10, 14), "goblin": (9, 13)}
    told = json.dumps([ann.frames, ann("history.list"), cards(table)]).lower()
    assert "drive.hits_unseen" in told
    assert "lurker" not in told
    assert "spy" not in told
    assert "Lurker" in json.dumps(table.gm.outcomes)


def test_a_token_that_the_driver_cannot_see_is_hit_but_not_named(table, ann):
    show(table, GOBLIN)
    assert preview(ann, (10, 20), out_of_sight=["goblin"])["obstacles"] == []
    drive(ann, (10, 20), out_of_sight=["goblin"])
    assert "goblin" in moved(table)
    assert "Goblin" not in json.dumps([ann.outcomes, cards(table)])


def test_a_hidden_token_of_a_known_vehicle_is_not_named_when_it_is_hit(table, ann):
    build(table, vehicle="truck", name="Truck", hp=200)
    show(table, token("truck", 10, 15, hidden=True))
    drive(ann, (10, 20))
    assert look(table, "truck")["hp"]["value"] < 200
    assert "Truck" not in json.dumps(ann.outcomes[-1]["reports"])


def test_a_token_in_plain_sight_is_foreseen_though_its_sheet_is_hidden(table, ann):
    build(table, vehicle="truck", hp=200, hidden=True)
    show(table, token("truck", 10, 15))
    assert [each["id"] for each in preview(ann, (10, 20))["obstacles"]] == ["truck"]
    drive(ann, (10, 20))
    assert [each["text"]["key"] for each in ann.outcomes[-1]["reports"]][:2] == [
        "drive.drives",
        "drive.hits",
    ]
    with table.refused("vehicle.unknown"):
        ann("vehicle.get", vehicle="truck")


def test_a_creature_at_0_hit_points_is_no_obstacle_but_a_wreck_is(table, ann):
    build(table, vehicle="truck")
    table.gm("vehicle.damage", vehicle="truck", amount=40, damage_type="fire")
    show(table, GOBLIN | {"down": True}, token("truck", 10, 25, down=True))
    assert [each["id"] for each in preview(ann, (10, 30))["obstacles"]] == ["truck"]
    drive(ann, (10, 20), dice=[])
    assert (moved(table), look(table)["hp"]["value"]) == ({"car": (10, 20)}, 200)


def test_a_hidden_cars_crash_is_told_only_to_those_aboard(table, ann):
    bystander = table.player("bo_player")
    show(table, car={"hidden": True}, walls=[fence(13)])
    drive(table.gm, (10, 20))
    assert ann.outcomes[-1]["command"] == "drive.move"
    assert bystander.outcomes == []


def test_whoever_a_hidden_car_hits_is_told_only_of_their_own_damage(table, ann):
    table.add("bo")
    build(table, vehicle="truck", hp=200)
    bo = table.player("bo_player")
    show(table, token("bo", 10, 13), token("truck", 10, 18), car={"hidden": True})
    drive(table.gm, (10, 20), dice=[1, 1, *DEALS_13, 1, 1, 1, 1, 2, 2, 2, 2])
    assert [each["text"]["values"] for each in bo.outcomes[-1]["reports"]] == [
        {"other": "Bo", "amount": 13},
        {"name": "Truck", "amount": 8, "type": {"key": "damage.bludgeoning", "values": {}}},
    ]
    assert bo.outcomes[-1]["command"] != "drive.move"


@pytest.mark.parametrize(("d20", "taken", "hurt"), [(15, 5, [("goblin", -13, 0)]), (14, 2, [])])
def test_ramming_is_a_check_against_ac_if_the_house_rules_say_so(table, ann, d20, taken, hurt):
    table.gm("rules.load", toml=ENTERED_DICE + "maneuvers.ramming = true")
    show(table, GOBLIN | {"ac": 15})
    drive(ann, (10, 20), dice=[d20, 5, *DEALS_13])
    assert (200 - look(table)["hp"]["value"], wounds(drain(table))) == (taken, hurt)
