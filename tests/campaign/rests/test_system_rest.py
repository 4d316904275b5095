"""What the game systems' own rests do, where the homebrew is silent."""

import pytest

from tests.campaign.outbox import acquire, drain
from tests.campaign.rests.party import WIZARD, held, hit_dice, hp, pool, rest_through, start
from tests.table import DAY, HOUR


def sheet_changes(table):
    return [change for change in drain(table) if change["kind"] == "sheet"]


def test_a_long_rest_takes_the_uses_that_are_lost_on_one(table):
    table.add("bo", pools=[pool("portent", "charge", "long", 2, 2, regain="-2")])

    rest_through(table, "bo", site="inn")
    assert held(table, "bo") == {"portent": 0}

    table.gm("history.undo", seq=table.seq)
    assert held(table, "bo") == {"portent": 2}


def test_a_short_rest_at_sea_does_not_refill_uses_that_a_rest_takes(table):
    table.add("bo", pools=[pool("portent", "charge", "long", 0, 2, regain="-2")])

    table.gm("rest.finish_for", rest=rest_through(table, "bo", kind="short"))

    assert held(table, "bo") == {"portent": 0}


def test_uses_can_return_on_a_rest_and_also_at_dawn(table):
    table.add("bo", pools=[pool("charm", "item", "short", 0, 5, regain="1", daily={"dawn": "5"})])

    table.gm("rest.finish_for", rest=rest_through(table, "bo", kind="short", site="inn"))
    assert held(table, "bo") == {"charm": 1}

    table.gm("clock.advance", seconds=5 * HOUR)
    assert held(table, "bo") == {"charm": 5}


def test_a_daily_loss_stops_at_nothing(table):
    table.add("bo", pools=[pool("ice", "item", "dusk", 5, 5, regain="-1d4")])

    table.gm("clock.advance", seconds=9 * DAY, dice=[3, 4])

    assert held(table, "bo") == {"ice": 0}


def test_foundry_is_told_of_as_many_dawns_as_can_matter_to_its_own_formulas(table):
    table.add("bo", system_rolls={"dawn": 3})
    acquire(table)

    table.gm("clock.advance", seconds=9 * DAY)

    assert [change["periods"] for change in sheet_changes(table)] == [{"dawn": 3}]


def test_foundry_is_told_of_a_rest_that_changes_no_figure(table):
    table.add("bo")
    acquire(table)

    table.gm("rest.finish_for", rest=rest_through(table, "bo", kind="short", site="inn"))

    assert [change["periods"] for change in sheet_changes(table)] == [{"short": 1}]


@pytest.mark.parametrize("least", [0, 1])
def test_a_hit_die_heals_at_least_what_the_edition_says(table, least):
    frail = WIZARD | {"abilities": {"con": 4}, "hit_dice": [hit_dice("wizard", 6, 1, 1)]}
    table.add("zanna", **frail, hit_die_heals_at_least=least)
    rest = rest_through(table, "zanna", kind="short", site="inn")

    table.gm("rest.spend_hit_die", rest=rest, character="zanna", faces=6, dice=[1])

    assert hp(table, "zanna") == 9 + least


PONY = {
    "npc": True,
    "hp": {"value": 2, "max": 11},
    "pools": [pool("kick", "charge", "short", 0, 1)],
}


def test_a_mount_rests_with_the_party_and_makes_no_camp_check(table):
    table.add("zanna", **WIZARD)
    table.add("pony", **PONY)
    rest = start(table, "zanna", site="camp", weather="light", followers=["pony"], dice=[15])
    assert hp(table, "pony") == 2

    table.gm("rest.advance", rest=rest, until="end")
    assert hp(table, "pony") == 11

    table.gm("history.undo", seq=table.seq)
    assert hp(table, "pony") == 2


def test_a_mount_has_a_short_rest_if_the_whole_party_is_cut_short(table):
    table.add("zanna", **WIZARD)
    table.add("bo")
    table.add("pony", **PONY)
    rest = start(table, "zanna", "bo", site="inn", followers=["pony"])
    table.gm("clock.advance", seconds=2 * HOUR)
    table.gm("rest.interrupt", rest=rest)

    table.gm("rest.finish", rest=rest, character="bo")
    assert held(table, "pony") == {"kick": 0}

    table.gm("rest.finish", rest=rest, character="zanna")
    assert (hp(table, "pony"), held(table, "pony")) == (2, {"kick": 1})


@pytest.mark.parametrize(("seconds", "kicks"), [(HOUR - 1, 0), (HOUR, 1)])
@pytest.mark.parametrize("dead", [False, True])
def test_a_mount_has_its_short_rest_though_the_last_to_leave_has_none(table, dead, seconds, kicks):
    table.add("zanna", **WIZARD)
    table.add("bo")
    table.add("pony", **PONY)
    rest = start(table, "zanna", site="inn", followers=["pony"])
    table.gm("clock.advance", seconds=seconds)
    table.gm("rest.join", rest=rest, characters=["bo"])
    table.gm("rest.interrupt", rest=rest, characters=["zanna"])
    if kicks:
        table.gm("rest.finish", rest=rest, character="zanna")

    if dead:
        table.add("bo", dead=True)
        table.gm("clock.advance", seconds=0)
    else:
        table.gm("rest.interrupt", rest=rest)

    assert (table.gm.view["rests"], held(table, "pony")) == ({}, {"kick": kicks})


ELF = {"features": [{"key": "trance"}]}


def test_a_mount_does_not_share_an_elfs_trance(table):
    table.add("beiro", **ELF)
    table.add("bo")
    table.add("pony", **PONY)
    start(table, "beiro", "bo", site="inn", followers=["pony"])

    table.gm("clock.advance", seconds=4 * HOUR)
    assert (hp(table, "pony"), held(table, "pony")) == (2, {"kick": 0})

    table.gm("clock.advance", seconds=4 * HOUR)
    assert hp(table, "pony") == 11


@pytest.mark.parametrize(("site", "hit_points"), [("inn", 2), ("sea", 11)])
def test_a_mount_among_elves_has_only_a_short_rest_on_land(table, site, hit_points):
    table.add("beiro", **ELF)
    table.add("pony", **PONY)

    rest_through(table, "beiro", site=site, followers=["pony"])

    assert (hp(table, "pony"), held(table, "pony")) == (hit_points, {"kick": 1})


def test_a_mount_that_has_died_gains_nothing(table):
    table.add("bo")
    table.add("pony", **PONY)
    rest = start(table, "bo", site="inn", followers=["pony"])
    table.add("pony", **PONY | {"hp": {"value": 0, "max": 11}, "dead": True})

    table.gm("rest.advance", rest=rest, until="end")

    assert (hp(table, "pony"), held(table, "pony")) == (0, {"kick": 0})
