"""The car is Large (maneuver DC 14, 4d6) with Speed 60, and its driver adds nothing to a d20."""

import pytest

from tests.campaign.driving.road import drive, fence, fight, moved, preview, show, start, token
from tests.campaign.outbox import acquire, drain
from tests.campaign.vehicles.garage import TOOLS, build, damage, look, seat

MOVEMENT, BRAKES, STEERING = 1, 3, 4


@pytest.fixture
def ann(table):
    acquire(table)
    player = start(table)
    show(table, combat=fight())
    return player


def checks(user, *squares, **order):
    found = preview(user, *squares, **order)["checks"]
    return [check["purpose"]["key"].removeprefix("drive.maneuver.") for check in found]


def break_down(table, malfunction):
    table.gm("vehicle.damage", vehicle="car", amount=100, damage_type="fire", dice=[malfunction])


def pass_turn(table, ended, begun, actor=None):
    ended, begun = ({"round": number, "initiative": count} for number, count in (ended, begun))
    ended["actor"] = actor
    table.gm("combat.pass_turn", combat="fight", scene="road", ended=ended, begun=begun)


@pytest.mark.parametrize(
    ("squares", "needed"),
    [
        ([(10, 22)], []),
        ([(22, 22)], []),
        ([(10, 16), (4, 22)], []),
        ([(10, 23)], ["dash"]),
        ([(10, 28)], ["dash"]),
        ([(22, 10)], ["sharp_turn"]),
        ([(13, 13), (13, 16)], ["sharp_turn"]),
    ],
)
def test_speed_and_45_degrees_are_free_and_more_takes_a_check(ann, squares, needed):
    assert checks(ann, *squares) == needed


def test_a_check_that_the_driver_was_not_shown_is_refused(table, ann):
    """As when a combat begins while the question is open."""
    order = {"vehicle": "car", "scene": "road", "turn": 90, "ahead": 10}
    with table.refused("drive.unconfirmed_check"):
        ann("drive.move", **order, checks=0)
    ann("drive.move", **order, checks=1)


@pytest.mark.parametrize(
    ("square", "code"), [((10, 29), "too_far"), ((23, 23), "too_far"), ((12, 8), "too_sharp")]
)
def test_what_no_maneuver_allows_is_refused_only_in_combat(table, ann, square, code):
    with table.refused(f"drive.{code}"):
        drive(ann, square)
    show(table)
    drive(ann, square, dice=[])
    assert (moved(table), look(table)["momentum"]) == ({"car": square}, False)


def test_standing_still_it_turns_up_to_180_degrees(table, ann):
    with table.refused("drive.too_sharp"):
        drive(ann, turn=200)
    drive(ann, turn=180, dice=[])
    assert [each["rotation"] for each in drain(table)] == [[0, 180]]
    assert not look(table)["momentum"]


@pytest.mark.parametrize(
    ("square", "dice", "end", "hp"),
    [
        ((10, 28), [14], {"car": (10, 28)}, 200),
        ((10, 28), [13, 1, 2, 3, 4], {"car": (10, 22)}, 190),
        ((20, 10), [13, 1, 2, 3, 4], {}, 190),
    ],
)
def test_a_failed_maneuver_hurts_and_leaves_plain_driving(table, ann, square, dice, end, hp):
    assert preview(ann, square)["checks"][0]["chance"] == 7 / 20
    drive(ann, square, dice=dice)
    assert (moved(table), look(table)["hp"]["value"]) == (end, hp)


def test_a_stunt_is_a_maneuver_check(table, ann):
    assert ann("drive.stunt", vehicle="car", dice=[14]) == {"success": True}
    assert ann("drive.stunt", vehicle="car", dice=[13, 2, 2, 2, 2]) == {"success": False}
    assert look(table)["hp"]["value"] == 192


def test_a_stunt_waits_for_its_drivers_turn(table, ann):
    show(table, combat=fight(acting="goblin"))
    with table.refused("drive.stunt_off_turn"):
        ann("drive.stunt", vehicle="car")
    show(table)
    assert ann("drive.stunt", vehicle="car", dice=[14]) == {"success": True}


def test_it_moves_once_a_round_on_its_drivers_turn(table, ann):
    drive(ann, (10, 12))
    with table.refused("drive.already_moved"):
        drive(ann, (10, 14))
    show(table, combat=fight(2, acting="goblin"))
    with table.refused("drive.not_its_turn"):
        drive(ann, (10, 14))
    show(table, combat=fight(2))  # Foundry has not moved the token yet
    drive(ann, ahead=10)
    assert moved(table) == {"car": (10, 14)}


def test_braking_goes_half_its_speed_and_ends_momentum(table, ann):
    with table.refused("drive.no_momentum"):
        drive(ann, brake=True)
    drive(ann, (12, 12))
    assert look(table)["momentum"]
    show(table, combat=fight(2))
    drive(ann, brake=True)
    assert (moved(table), look(table)["momentum"]) == ({"car": (18, 18)}, False)


@pytest.mark.parametrize(
    ("grid", "offset", "feet"),
    [
        ({"size": 50}, (0, 300), 30),
        ({"distance": 1.5, "units": "M."}, (0, 600), 30),
        ({"distance": 10}, (300, 300), 30),
        ({"diagonals": "1_2_1"}, (300, 300), 20),
        ({"diagonals": "2_1_2"}, (300, 300), 25),
        ({"diagonals": "rectilinear"}, (300, 300), 30),
        ({"diagonals": "exact"}, (300, 400), 26),
        ({"kind": "gridless"}, (300, 400), 25),
        ({"kind": "hex_rows"}, (200, 346), 20),
        ({"kind": "hex_columns"}, (346, 200), 20),
    ],
)
def test_distance_is_the_scenes_own(table, ann, grid, offset, feet):
    show(table, combat=fight(), grid=grid)
    seen = preview(ann, path=[[1_050 + offset[0], 1_050 + offset[1]]])
    assert (seen["summary"]["values"]["feet"], seen["checks"]) == (feet, [])


@pytest.mark.parametrize(("properties", "feet"), [([], 70), (["all_terrain"], 50), (["hover"], 50)])
def test_difficult_terrain_costs_double(table, properties, feet):
    ann = start(table, properties=properties)
    mud = {"rings": [[0, 1_200, 6_000, 1_200, 6_000, 1_600, 0, 1_600]]}
    show(table, combat=fight(), difficult=[mud])
    assert preview(ann, (10, 20))["summary"]["values"]["feet"] == feet


def test_without_brakes_each_move_risks_a_quarter_of_its_hit_points(table, ann):
    drive(ann, (10, 11))
    break_down(table, BRAKES)
    show(table, combat=fight(2))
    with table.refused("drive.no_brakes"):
        drive(ann, brake=True)
    drive(ann, (10, 15), dice=[20, 13])
    assert (moved(table), look(table)["hp"]["value"]) == ({"car": (10, 15)}, 50)


def test_with_broken_steering_any_turn_in_combat_takes_a_check(table, ann):
    break_down(table, STEERING)
    assert [checks(ann, (10, 15)), checks(ann, (12, 12)), checks(ann, turn=30)] == [
        [],
        ["steering"],
        ["steering"],
    ]
    show(table)
    assert checks(ann, (12, 12)) == []


def test_a_movement_malfunction_grounds_it(table, ann):
    break_down(table, MOVEMENT)
    with table.refused("vehicle.immobile"):
        drive(ann, (10, 15))


def test_with_nobody_driving_it_coasts_once_on_count_20(table, ann):
    drive(ann, (10, 11))
    table.gm("vehicle.leave", vehicle="car", character="ann")
    pass_turn(table, (1, 5), (2, 22))
    pass_turn(table, (2, 22), (2, 20))
    assert moved(table) == {"car": (10, 11)}
    for _ in range(2):  # the GM steps back and forth
        pass_turn(table, (2, 20), (2, 19))
    assert (moved(table), look(table)["momentum"]) == ({"car": (10, 23)}, True)

    show(table, car=token("car", 10, 23), walls=[fence(30)], combat=fight(3))
    pass_turn(table, (3, 21), (4, 25))  # nobody came after count 20
    assert (moved(table), look(table)["momentum"]) == ({"car": (10, 29)}, False)


@pytest.mark.parametrize(("down", "end"), [([True], 23), ([True, False], 11)])
def test_it_coasts_while_a_driver_with_no_sheet_is_down(table, ann, down, end):
    drive(ann, (10, 11))
    table.gm("vehicle.leave", vehicle="car", character="ann")
    table.gm("vehicle.board", vehicle="car", character="goblin", name="Goblin", station="driver")
    for each in down:
        table.gm("vehicle.mark_down", character="goblin", down=each)
    pass_turn(table, (1, 5), (2, 15))
    assert moved(table) == {"car": (10, end)}


def test_it_coasts_away_from_a_driver_who_has_jumped_off(table, ann):
    drive(ann, (10, 11))
    show(table, token("ann", 5, 5), combat=fight())
    pass_turn(table, (1, 5), (2, 15))
    assert (moved(table), look(table)["stations"]["driver"]["free"]) == ({"car": (10, 23)}, 1)


@pytest.mark.parametrize("state", [{"hp": {"value": 0, "max": 9}}, {"dead": True}])
def test_crew_who_are_down_do_not_count(table, ann, state):
    build(table, "barge", crew=2)
    seat(table, "ann", "driver", "barge")
    seat(table, "bo", "crew", "barge")
    assert ann("drive.stunt", vehicle="barge", dice=[14]) == {"success": True}
    table.add("bo", **state)
    with table.refused("vehicle.short_handed"):
        ann("drive.stunt", vehicle="barge")


def test_a_driven_car_does_not_coast_and_halts_when_the_combat_ends(table, ann):
    drive(ann, (10, 11))
    pass_turn(table, (1, 5), (2, 15))
    assert moved(table) == {"car": (10, 11)}
    table.gm("combat.end", combat="fight")
    assert not look(table)["momentum"]


def test_a_parked_car_does_not_coast_in_the_combat_after_a_crash_is_undone(table, ann):
    """Undoing a move of a finished combat undoes that combat's end too."""
    drive(ann, (10, 11))
    show(table, combat=fight(2))
    drive(ann, (10, 12))
    driven = table.seq
    table.gm("combat.end", combat="fight")
    table.gm("history.undo", seq=driven, with_later=True)
    table.gm("vehicle.leave", vehicle="car", character="ann")
    drain(table)

    turns = {"ended": {"round": 1}, "begun": {"round": 2}}
    table.gm("combat.pass_turn", combat="ambush", scene="road", **turns)
    assert moved(table) == {}


def test_a_hacker_whose_pool_runs_out_is_no_longer_driving(table, ann):
    table.add("ann", **TOOLS)
    table.gm("vehicle.lock", vehicle="car")
    with table.refused("vehicle.locked"):
        drive(ann, (10, 11))
    assert ann("vehicle.hotwire", vehicle="car", character="ann", dice=[10])["dice"] == 2
    drive(ann, (10, 11))
    table.dice.next += [6, 6]
    pass_turn(table, (1, 5), (2, 15), actor="ann")
    assert moved(table) == {"car": (10, 23)}


def test_a_move_and_damage_that_had_no_part_in_it_are_undone_apart(table, ann):
    damage(table, 5)
    damaged = table.seq
    drive(ann, (10, 12))
    driven = table.seq
    damage(table, 7)
    table.gm("history.undo", seq=driven)
    assert (look(table)["hp"]["value"], look(table)["momentum"]) == (188, False)

    show(table, combat=fight())
    drive(ann, (10, 12))
    table.gm("history.undo", seq=damaged, with_later=True)  # the later damage
    assert (look(table)["hp"]["value"], look(table)["momentum"]) == (200, True)


def test_undoing_a_repair_leaves_no_momentum_to_a_vehicle_that_cannot_move(table, ann):
    break_down(table, MOVEMENT)
    table.gm("vehicle.clear_malfunctions", vehicle="car")
    cleared = table.seq
    drive(ann, (10, 12))
    table.gm("history.undo", seq=cleared, with_later=True)
    assert (look(table)["malfunctions"], look(table)["momentum"]) == (["movement"], False)


def latest_reports(table):
    return table.gm("history.list", limit=1)["outcomes"][0]["reports"]


def test_a_car_at_the_edge_of_the_map_is_not_said_to_go_on(table, ann):
    show(table, car=token("car", 10, 58), combat=fight())
    drive(ann, (10, 59))
    table.gm("vehicle.leave", vehicle="car", character="ann")
    show(table, car=token("car", 10, 59) | {"y": 6_000}, combat=fight())
    drain(table)

    pass_turn(table, (1, 5), (2, 15))

    assert (moved(table), look(table)["momentum"]) == ({}, False)
    assert [each["text"]["key"] for each in latest_reports(table)] == ["drive.halts"]


@pytest.mark.parametrize("how", ["coasting", "dragged"])
def test_what_chat_cannot_hold_is_news_to_a_gm_who_has_no_sheet_open(table, ann, how):
    drive(ann, (10, 11))
    others = [token("goblin", 10, 14, size="small")]
    show(table, *others, car=token("car", 10, 11, hidden=True), combat=fight(2))
    if how == "dragged":
        drive(table.gm, (10, 16))
    else:
        table.gm("vehicle.leave", vehicle="car", character="ann")
        pass_turn(table, (1, 5), (2, 15))

    told = {each["text"]["key"]: each["audience"]["notify"] for each in latest_reports(table)}
    assert told["drive.hits"] == "all"
