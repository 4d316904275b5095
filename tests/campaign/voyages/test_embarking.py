"""A rest that was begun ashore goes along with the vehicle."""

import pytest

from companion.campaign.engine.formats.english import in_english
from tests.campaign.outbox import drain
from tests.campaign.rests.party import start
from tests.campaign.voyages.ship import launch, set_out
from tests.table import DAY, HOUR


def rests(table):
    """The site and the end of each rest."""
    return sorted((each["site"], each["ends_at"]) for each in table.gm.view["rests"].values())


@pytest.mark.parametrize(
    ("terrain", "site", "goes_on"),
    [
        ("water", "inn", ("sea", 7 * DAY)),
        ("water", "camp", ("sea", 7 * DAY)),
        ("land", "inn", ("camp", 8 * HOUR)),
        ("air", "sea", ("sea", 7 * DAY)),
    ],
)
def test_setting_out_moves_a_rest_and_the_time_rested_counts(table, terrain, site, goes_on):
    launch(table, "ann", terrain=terrain)
    start(table, "ann", site=site)
    table.gm("clock.advance", seconds=HOUR)

    set_out(table)

    assert rests(table) == [goes_on]


def test_whoever_stays_ashore_rests_on_there_and_undo_joins_them_again(table):
    launch(table, "ann")
    table.add("bo", skills={"medicine": 2})
    rest = start(table, "ann", "bo", site="inn")
    table.gm("rest.plan", rest=rest, character="bo", task="medicine", patient="ann")
    before = table.gm.view["rests"]

    set_out(table)
    assert rests(table) == [("inn", 8 * HOUR), ("sea", 7 * DAY)]
    table.gm("history.undo", seq=table.seq)
    assert table.gm.view["rests"] == before

    set_out(table)
    table.gm("voyage.pause", voyage=next(iter(table.gm.view["voyages"])))
    table.gm("clock.advance", seconds=8 * HOUR, dice=[])
    assert [table.get(key)["resting"] for key in ("ann", "bo")] == [True, False]


def test_leaving_a_port_of_call_and_boarding_under_way_move_a_rest_too(table):
    launch(table, "ann")
    table.add("bo")
    table.gm("voyage.pause", voyage=(voyage := set_out(table)))
    for character in ("ann", "bo"):
        start(table, character, site="inn")

    table.gm("voyage.pause", voyage=voyage, paused=False)
    assert [site for site, _ in rests(table)] == ["inn", "sea"]
    table.gm("vehicle.board", vehicle="gull", character="bo", station="passenger")
    assert [site for site, _ in rests(table)] == ["sea", "sea"]


def test_the_gm_may_still_name_another_site_under_way(table):
    launch(table, "ann")
    set_out(table)
    start(table, "ann", site="inn")

    table.gm("vehicle.board", vehicle="gull", character="ann", station="passenger")

    assert rests(table) == [("inn", 8 * HOUR)]


def test_the_preview_knows_that_a_navigator_will_rest_for_the_week(table):
    launch(table, "ann", supply=3)
    start(table, "ann", site="inn")
    plan = {"miles": 96, "duties": {"navigator": "ann"}}

    previewed = table.gm("voyage.preview", vehicle="gull", destination="Port", **plan)

    assert previewed == table.gm("voyage.forecast", voyage=set_out(table, **plan))


def told_by_undoing(table, seq):
    table.gm("history.undo", seq=seq)
    return " ".join(in_english(each["text"]) for each in table.gm.outcomes[-1]["reports"])


def test_an_undo_that_takes_someone_off_a_ship_says_that_their_rest_stays_at_sea(table):
    launch(table, "ann", "bo")
    boarded = table.seq
    start(table, "bo", site="inn")
    set_out(table)

    assert "The rest of Bo is still where it was (At sea)" in told_by_undoing(table, boarded)


def test_an_undo_that_puts_a_ship_under_way_says_that_a_rest_stays_ashore(table):
    launch(table, "ann")
    table.gm("voyage.end", voyage=set_out(table))
    ended = table.seq
    start(table, "ann", site="inn")

    assert "The rest of Ann is still where it was (Inn)" in told_by_undoing(table, ended)


def test_only_days_that_were_sailed_later_are_said_to_stand_whatever_the_date(table):
    launch(table, "ann")
    set_out(table)
    table.gm("vehicle.load", vehicle="gull", pounds=5)
    before_the_day = table.seq
    table.gm("clock.advance", seconds=DAY)
    drain(table)
    table.gm("clock.observe", time=-365 * DAY)
    table.gm("clock.settle_jump", elapse=False)
    table.gm("vehicle.load", vehicle="gull", pounds=5)

    assert "stand as they were played" not in told_by_undoing(table, table.seq)
    assert "stand as they were played" in told_by_undoing(table, before_the_day)


def test_so_does_one_that_takes_back_a_journey_by_air(table):
    launch(table, "ann", "bo", terrain="air")
    boarded = table.seq
    start(table, "bo", site="inn")
    set_out(table)

    assert "The rest of Bo is still where it was (Makeshift" in told_by_undoing(table, boarded)


def test_an_undo_that_moves_no_traveller_says_nothing_of_their_rest(table):
    table.add("ann")
    start(table, "ann", site="sea")
    table.gm("clock.advance", seconds=7 * DAY)

    assert "still where it was" not in told_by_undoing(table, table.seq)


def test_the_rest_of_someone_taken_off_a_paused_ship_is_told_of_too(table):
    launch(table, "ann", "bo")
    boarded = table.seq
    start(table, "bo", site="inn")
    table.gm("voyage.pause", voyage=set_out(table))

    assert "The rest of Bo is still where it was (At sea)" in told_by_undoing(table, boarded)
