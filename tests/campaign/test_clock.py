import pytest

from tests.campaign.outbox import acquire, drain
from tests.campaign.rests.party import WIZARD, held, hp, pool, start
from tests.table import DAY, HOUR

WAND = pool("wand", "item", "dawn", 0, 100, regain="1")


@pytest.fixture(autouse=True)
def _zanna(table):
    table.add("zanna", **{**WIZARD, "pools": [WAND]})


def test_pairing_adopts_the_worlds_time_and_elapses_nothing(table):
    rest = start(table, "zanna")
    table.gm("clock.advance", seconds=HOUR)

    acquire(table, time=900 * DAY)

    assert (table.now, hp(table, "zanna"), held(table, "zanna")) == (900 * DAY, 9, {"wand": 0})
    assert table.gm.view["rests"][rest]["ends_at"] == 907 * DAY - HOUR
    assert drain(table) == []


def test_time_that_passes_in_foundry_completes_a_rest_and_is_not_sent_back(table):
    acquire(table)
    start(table, "zanna", site="inn")

    table.gm("clock.observe", time=8 * HOUR)

    assert hp(table, "zanna") == 32
    assert [change["kind"] for change in drain(table)] == ["sheet"]


def test_setting_time_back_undoes_nothing_and_grants_nothing_twice(table):
    table.gm("clock.observe", time=2 * DAY)

    table.gm("clock.observe", time=0)
    assert (table.now, held(table, "zanna")) == (0, {"wand": 2})

    table.gm("clock.observe", time=3 * DAY)
    assert held(table, "zanna") == {"wand": 3}


def test_the_worlds_time_is_ignored_while_our_own_change_is_on_its_way(table):
    table.gm("clock.advance", seconds=HOUR)

    assert table.gm("clock.observe", time=0) == {"now": HOUR}


@pytest.mark.parametrize(("elapse", "health", "wand"), [(True, 32, 31), (False, 9, 0)])
def test_a_jump_of_over_thirty_days_waits_for_the_gm(table, elapse, health, wand):
    start(table, "zanna")

    table.gm("clock.observe", time=31 * DAY)
    assert (table.now, table.gm.view["campaign"]["clock"]["jump"]["to"]) == (0, 31 * DAY)
    with table.refused("clock.jump_waiting"):
        table.gm("clock.advance", seconds=1)

    table.gm("clock.settle_jump", elapse=elapse)
    assert (table.now, hp(table, "zanna"), held(table, "zanna")) == (
        31 * DAY,
        health,
        {"wand": wand},
    )
    said = table.gm.outcomes[-1]["reports"][0]["text"]["key"]
    assert said == ("clock.advanced" if elapse else "clock.set_on")


def test_dawn_follows_the_worlds_calendar(table):
    table.gm("clock.observe", time=0, calendar={"day_seconds": 20 * HOUR, "midnight": HOUR})

    table.gm("clock.advance", seconds=6 * HOUR - 1)
    assert held(table, "zanna") == {"wand": 0}

    table.gm("clock.advance", seconds=1)  # a quarter of a 20-hour day after midnight
    assert held(table, "zanna") == {"wand": 1}


def test_the_clock_advances_up_to_a_hundred_years_and_only_forward(table):
    assert table.gm("clock.advance", seconds=36_525 * DAY) == {"now": 36_525 * DAY}
    with table.refused("clock.too_far"):
        table.gm("clock.advance", seconds=36_525 * DAY + 1)
    with table.refused("command.bad_arguments"):
        table.gm("clock.advance", seconds=-1)


def test_a_jump_that_waits_is_neither_undone_unasked_nor_rested_through(table):
    acquire(table)
    table.gm("clock.advance", seconds=HOUR)
    advance = table.seq
    drain(table)
    table.gm("clock.observe", time=60 * DAY)

    with table.refused("clock.jump_waiting"):
        table.gm("history.undo", seq=advance)
    with table.refused("clock.jump_waiting"):
        start(table, "zanna")
