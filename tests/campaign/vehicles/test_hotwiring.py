from copy import deepcopy

import pytest

from tests.campaign.vehicles.garage import TOOLS, build, look, seat

MINUTE = 60


def locked_car(table, intelligence=14, drivers=(), **figures):
    """Ann, at the wheel, adds her Intelligence and 2 for proficiency."""
    build(table, **figures)
    seat(table, "ann", "driver", abilities={"int": intelligence}, **TOOLS)
    table.gm("vehicle.lock", vehicle="car", drivers=drivers)


def hotwire(table, die):
    return table.gm("vehicle.hotwire", vehicle="car", character="ann", dice=[die])


def can_drive(table):
    return look(table)["action_blocked"] is None


def pool(table):
    return look(table)["lock"]["hacks"][0]["dice"]


@pytest.mark.parametrize(
    ("military", "intelligence", "die", "dice"),
    [
        (False, 14, 7, 0),
        (False, 14, 8, 4),
        (True, 14, 13, 0),
        (True, 14, 14, 5),
        (False, 14, 20, 6),
        (False, 4, 13, 1),
    ],
)
def test_the_dc_and_the_pool(table, military, intelligence, die, dice):
    locked_car(table, intelligence, military=military)
    assert not can_drive(table)
    assert hotwire(table, die) == {"success": dice > 0, "dice": dice}
    assert can_drive(table) == (dice > 0)


def test_each_turn_removes_the_sixes_until_the_hacker_is_locked_out(table):
    locked_car(table)
    hotwire(table, 8)
    table.gm("vehicle.end_hacker_turn", character="ann", dice=[6, 5, 1, 6])
    assert (pool(table), can_drive(table)) == (2, True)
    table.gm("vehicle.end_hacker_turn", character="ann", dice=[6, 6])
    assert not can_drive(table)
    table.gm("vehicle.end_hacker_turn", character="ann", dice=[])
    with table.refused("vehicle.locked_out"):
        hotwire(table, 20)
    table.gm("vehicle.lift_lockout", vehicle="car", character="ann")
    assert hotwire(table, 8)["success"]


def test_outside_combat_the_pool_is_rolled_every_ten_minutes(table):
    locked_car(table)
    hotwire(table, 8)
    table.gm("clock.advance", seconds=10 * MINUTE - 1, dice=[])
    table.restart()
    table.gm("clock.advance", seconds=10 * MINUTE + 1, dice=[6, 1, 1, 1, 6, 1, 1])
    assert pool(table) == 2
    [_, report] = table.gm.outcomes[-1]["reports"]
    assert [roll["total"] for roll in report["rolls"]] == [3, 2]


def test_a_change_of_date_does_not_run_the_pool_down(table):
    locked_car(table)
    hotwire(table, 8)
    table.gm("clock.observe", time=10**9)
    table.gm("clock.settle_jump", elapse=False)
    table.gm("clock.advance", seconds=10 * MINUTE, dice=[1, 1, 1, 6])
    assert pool(table) == 3


def test_a_listed_driver_needs_no_hack_and_the_list_is_the_gms(table):
    locked_car(table, drivers=["ann", "spy"])
    assert can_drive(table)
    assert table.player("ann_player").view["vehicles"]["car"]["lock"]["drivers"] == ["ann"]
    with table.refused("vehicle.may_already_drive"):
        hotwire(table, 20)


def test_it_takes_proficiency_but_thieves_tools_will_do(table):
    locked_car(table)
    table.add("ann", tools={"hacking_tools": 0.5})
    with table.refused("vehicle.no_hacker"):
        hotwire(table, 20)
    table.add("ann", tools={"thieves_tools": 2})
    assert hotwire(table, 8) == {"success": True, "dice": 2}


def test_a_wagon_cannot_be_locked_or_hotwired(table):
    build(table, technological=False)
    table.add("ann", **TOOLS)
    with table.refused("vehicle.not_technological"):
        table.gm("vehicle.lock", vehicle="car")
    with table.refused("vehicle.not_technological"):
        hotwire(table, 20)


@pytest.mark.parametrize("die", [7, 8])
def test_a_hacker_who_has_left_the_campaign_is_not_listed_or_rolled_for(table, die):
    locked_car(table)
    hotwire(table, die)
    table.gm("vehicle.lift_lockout", vehicle="car", character="ann")
    lifted = table.seq
    table.gm("character.remove", character="ann")
    table.gm("history.undo", seq=lifted)
    table.gm("clock.advance", seconds=10 * MINUTE, dice=[])
    assert look(table)["lock"]["hacks"] == []


def test_one_hackers_attempt_is_undone_apart_from_anothers_but_not_from_the_lock(table):
    locked_car(table)
    locked = table.seq
    seat(table, "bo", "passenger", **TOOLS)
    hotwire(table, 1)
    failed = table.seq
    table.gm("vehicle.hotwire", vehicle="car", character="bo", dice=[20])

    table.gm("history.undo", seq=failed)
    assert [each["id"] for each in look(table)["lock"]["hacks"]] == ["bo"]
    table.gm("history.undo", seq=locked, with_later=True)
    table.gm("vehicle.lock", vehicle="car")
    assert look(table)["lock"]["hacks"] == []


@pytest.mark.parametrize(("command", "args"), [("unlock", {}), ("lock", {"drivers": ["ann"]})])
def test_undo_locks_out_nobody_whom_the_lock_has_since_let_in(table, command, args):
    locked_car(table)
    hotwire(table, 1)
    table.gm("vehicle.lift_lockout", vehicle="car", character="ann")
    lifted = table.seq
    table.gm(f"vehicle.{command}", vehicle="car", **args)
    with table.refused("history.has_dependents"):
        table.gm("history.undo", seq=lifted)
    table.gm("history.undo", seq=lifted, with_later=True)
    assert (pool(table), can_drive(table)) == (0, False)


def test_a_dead_hackers_pool_waits_unseen_until_they_are_raised(table):
    locked_car(table)
    hotwire(table, 8)
    table.add("ann", **TOOLS, dead=True)
    table.gm("clock.advance", seconds=60 * MINUTE, dice=[])
    table.gm("vehicle.end_hacker_turn", character="ann", dice=[])
    assert table.gm.view["vehicles"]["car"]["lock"]["hacks"] == []
    table.add("ann", **TOOLS)
    table.gm("clock.advance", seconds=MINUTE, dice=[6, 1, 1, 1])
    assert pool(table) == 3


@pytest.mark.parametrize("hands", [0, 2])
def test_a_hidden_driver_changes_nothing_that_a_player_sees(table, hands):
    build(table, crew=3, hands=hands)
    seat(table, "ann", "passenger")
    table.gm("vehicle.lock", vehicle="car")

    def seen():
        view = table.player("ann_player").view
        return deepcopy([view["vehicles"]["car"], view["driving"]["car"]])

    before = seen()
    lurker = {"character": "imp", "name": "Lurker", "hidden": True}
    table.gm("vehicle.board", vehicle="car", station="driver", **lurker)
    assert seen() == before
    assert look(table)["action_blocked"]["key"] == "refusal.vehicle.locked"
