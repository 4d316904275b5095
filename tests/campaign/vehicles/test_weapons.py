import pytest

from tests.campaign.vehicles.garage import GUN, build, look, seat

GUNNER = {"vehicle": "car", "character": "ann", "weapon": 0}


def armed_car(table, **weapon):
    """Ann adds 5 with Gunnery. The truck has AC 15, and armor that stops 4."""
    build(table, weapons=[{**GUN, **weapon}])
    build(table, "truck", ac=15, hp=200, armor="medium")
    seat(table, "ann", "passenger", abilities={"str": 16}, skills={"gunnery": 1})


@pytest.mark.parametrize(
    ("weapon", "dice", "lost"),
    [
        ({}, [9], 0),
        ({}, [10, 6, 4], 6),
        ({}, [20, 6, 4, 1, 1], 8),
        ({"armor_piercing": True}, [10, 6, 4], 10),
        ({"breaker": True}, [10, 6, 4], 16),
        ({"damage_type": "poison"}, [10, 6, 4], 0),
    ],
)
def test_firing_at_another_vehicle(table, weapon, dice, lost):
    armed_car(table, **weapon)
    assert table.gm("vehicle.fire", **GUNNER, target="truck", dice=dice)["total"] == dice[0] + 5
    assert look(table, "truck")["hp"]["value"] == 200 - lost


def test_with_the_target_waived_both_rolls_are_left_to_the_gm_but_a_1_misses(table):
    armed_car(table)
    assert table.gm("vehicle.fire", **GUNNER, waive=True, dice=[2, 3, 4]) == {
        "total": 7,
        "hit": None,
        "damage": 7,
    }
    missed = table.gm("vehicle.fire", **GUNNER, waive=True, dice=[1])
    assert missed == {"total": 6, "hit": False, "damage": 0}


def test_ammunition_runs_out(table):
    armed_car(table)
    ann = table.player("ann_player")
    with table.refused("vehicle.already_loaded"):
        ann("vehicle.reload", **GUNNER)
    for action in ("fire", "fire", "reload", "fire", "fire", "reload", "fire"):
        ann(f"vehicle.{action}", **GUNNER, **({"target": "truck"} if action == "fire" else {}))
    with table.refused("vehicle.not_loaded"):
        ann("vehicle.fire", **GUNNER)
    with table.refused("vehicle.no_ammunition"):
        ann("vehicle.reload", **GUNNER)
    table.gm("vehicle.restock", vehicle="car", weapon=0, spare=9)
    ann("vehicle.reload", **GUNNER)
    [magazine] = look(table)["magazines"]
    assert (magazine["loaded"], magazine["spare"]) == (2, 7)


def test_bad_shots_are_refused(table):
    armed_car(table)
    table.add("bo")
    for change, code in [
        ({"character": "bo"}, "not_aboard"),
        ({"weapon": 1}, "no_such_weapon"),
        ({"target": "car"}, "own_target"),
        ({"target": "ghost"}, "unknown"),
    ]:
        with table.refused(f"vehicle.{code}"):
            table.gm("vehicle.fire", **GUNNER | change)


@pytest.mark.parametrize(
    ("size", "dice"), [("large", 4), ("huge", 8), ("gargantuan", 12), ("titanic", 16)]
)
def test_heavy_equipment_attacks_with_disadvantage(table, size, dice):
    build(table, size=size, properties=["heavy_equipment"])
    with table.refused("vehicle.no_driver"):
        table.gm("vehicle.strike", vehicle="car")
    table.gm("vehicle.board", vehicle="car", character="goblin", name="Goblin", station="driver")
    result = table.gm("vehicle.strike", vehicle="car", waive=True, dice=[20, 11] + [6] * dice)
    assert (result["total"], result["damage"]) == (11, 6 * dice)
    plain = table.gm(
        "vehicle.strike", vehicle="car", waive=True, mode="advantage", dice=[12] + [6] * dice
    )
    assert plain["total"] == 12


LONG_GUN = GUN | {"range": 500}


@pytest.mark.parametrize(
    ("weapons", "spare"),
    [
        ([GUN | {"name": "Old Meg"}, LONG_GUN], [10, 20]),
        ([LONG_GUN], [20]),
        ([GUN | {"damage": "3d6"}, LONG_GUN], [10, 20]),
        ([GUN | {"name": "Harpoon", "damage": "3d6", "ammunition": 7}, GUN], [7, 10]),
    ],
)
def test_a_weapon_that_is_renamed_altered_or_moved_keeps_its_own_ammunition(table, weapons, spare):
    build(table, weapons=[GUN, LONG_GUN])
    for mount, held in enumerate((10, 20)):
        table.gm("vehicle.restock", vehicle="car", weapon=mount, spare=held)
    table.gm("vehicle.refit", vehicle="car", weapons=weapons)
    assert [each["spare"] for each in table.gm.view["vehicles"]["car"]["magazines"]] == spare


@pytest.mark.parametrize(("was", "spare"), [(0, 10), (None, GUN["ammunition"])])
def test_a_weapon_that_is_renamed_and_altered_at_once_is_told_from_a_new_one(table, was, spare):
    build(table, weapons=[GUN])
    table.gm("vehicle.restock", vehicle="car", weapon=0, spare=10)
    harpoon = GUN | {"name": "Harpoon", "damage": "3d6"}
    table.gm("vehicle.refit", vehicle="car", weapons=[harpoon], formerly=[was])
    assert table.gm.view["vehicles"]["car"]["magazines"][0]["spare"] == spare


def test_new_spare_shots_among_a_weapon_s_figures_take_effect(table):
    build(table, weapons=[GUN])
    table.gm("vehicle.refit", vehicle="car", weapons=[GUN | {"ammunition": 50}])
    assert table.gm.view["vehicles"]["car"]["magazines"][0]["spare"] == 50


def test_shots_that_no_longer_fit_in_a_weapon_become_spare(table):
    build(table, weapons=[GUN | {"shots": 4, "ammunition": 4}])
    table.gm("vehicle.refit", vehicle="car", weapons=[GUN | {"shots": 1, "ammunition": 4}])
    [magazine] = table.gm.view["vehicles"]["car"]["magazines"]
    assert (magazine["loaded"], magazine["spare"]) == (1, 7)


def test_removing_one_of_two_like_weapons_leaves_the_other_its_ammunition(table):
    build(table, weapons=[GUN, GUN])
    table.gm("vehicle.restock", vehicle="car", weapon=1, spare=99)
    table.gm("vehicle.refit", vehicle="car", weapons=[GUN], formerly=[1])
    table.gm("vehicle.refit", vehicle="car", weapons=[GUN, GUN], formerly=[None, 1])
    magazines = table.gm.view["vehicles"]["car"]["magazines"]
    assert [each["spare"] for each in magazines] == [GUN["ammunition"], 99]


def test_a_weapon_that_replaces_its_like_is_a_new_one(table):
    build(table, weapons=[GUN])
    table.gm("vehicle.restock", vehicle="car", weapon=0, spare=0)

    table.gm("vehicle.refit", vehicle="car", weapons=[GUN], formerly=[None])

    [magazine] = table.gm.view["vehicles"]["car"]["magazines"]
    assert magazine["spare"] == GUN["ammunition"]
    assert magazine["serial"] != 0
