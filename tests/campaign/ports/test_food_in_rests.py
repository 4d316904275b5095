"""The rest dialog's box, on both systems."""

import pytest

from tests.campaign.ports.harbour import SHIP, hold, launch, words
from tests.campaign.rests.party import rest_through, start
from tests.table import DAY, HOUR

DND5E = {"tracks": {"exhaustion": 0}, "supply": {"rations": 5}}
A5E = {"tracks": {"fatigue": 0, "strife": 0}, "supply": {"loose": 5}}
FED = {"consume_supply": True}


def pack(table, character="ann"):
    return sum(table.sheet(character)["supply"].values())


@pytest.mark.parametrize("sheet", [DND5E, A5E])
@pytest.mark.parametrize(("stocked", "left"), [(500, (486, 10)), (8, (0, 4))])
def test_a_week_aboard_is_eaten_from_the_hold_and_then_from_packs(table, sheet, stocked, left):
    launch(table, stocked=stocked, **sheet)
    foretold = table.gm("rest.preview", characters=["ann", "bo"], kind="long", site="sea", **FED)
    assert not any(each["warnings"] for each in foretold["members"])

    rest_through(table, "ann", "bo", **FED)

    assert (hold(table), pack(table) + pack(table, "bo")) == left
    assert not any(table.sheet("ann")["tracks"].values())
    table.gm("history.undo", seq=table.seq)
    assert (hold(table), pack(table)) == (stocked, 5)


def test_someone_ashore_eats_their_own(table):
    launch(table, stocked=9, **DND5E)
    table.gm("vehicle.leave", **SHIP, character="bo")

    rest_through(table, "ann", "bo", site="camp", **FED)

    assert (hold(table), pack(table), pack(table, "bo")) == (8, 5, 4)


@pytest.mark.parametrize(("rations", "level"), [(0, 1 + 3), (2, 1 + 1), (3, 0), (7, 0)])
def test_dnd5e_hunger_tells_from_the_fifth_day_and_then_nothing_eases(table, rations, level):
    table.add("ann", tracks={"exhaustion": 1}, supply={"rations": rations} if rations else {})

    rest_through(table, "ann", **FED)

    assert table.sheet("ann")["tracks"] == {"exhaustion": level}


def test_rations_do_not_make_dnd5e_need_a_haven(table):
    table.add("ann", **DND5E | {"tracks": {"exhaustion": 3}})

    rest_through(table, "ann", site="camp", **FED)

    assert table.sheet("ann")["tracks"] == {"exhaustion": 2}


@pytest.mark.parametrize("hours_apart", [23, 24, 25])
def test_five_nights_in_camp_are_five_days_with_or_without_food(table, hours_apart):
    table.add("ann", **DND5E | {"supply": {"rations": 9}})
    table.add("bo", tracks={"exhaustion": 0})

    for _ in range(5):
        rest_through(table, "ann", "bo", site="camp", **FED)
        table.gm("clock.advance", seconds=(hours_apart - 8) * HOUR)

    assert (pack(table), table.sheet("bo")["tracks"]) == (4, {"exhaustion": 1})


def test_two_rests_in_one_day_are_one_meal(table):
    table.add("ann", **A5E)

    for _ in range(2):
        rest_through(table, "ann", site="camp", **FED)

    assert pack(table) == 4


def last_details(seat):
    return [words(each) for report in seat.outcomes[-1]["reports"] for each in report["details"]]


@pytest.mark.parametrize(("hours_later", "warned"), [(8, False), (9, True)])
def test_hunger_is_not_foretold_for_a_day_already_eaten(table, hours_later, warned):
    table.add("ann", **A5E | {"supply": {"loose": 1}})
    rest_through(table, "ann", site="camp", **FED)
    table.gm("clock.advance", seconds=hours_later * HOUR)

    rest = start(table, "ann", site="camp", **FED)

    assert any("will go hungry" in line for line in last_details(table.gm)) == warned
    table.gm("rest.advance", rest=rest, until="end")
    assert table.sheet("ann")["tracks"]["fatigue"] == warned


def test_a_latecomer_shares_the_hold_with_those_already_resting(table):
    launch(table, stocked=8, **A5E | {"supply": {"loose": 0}})
    rest = start(table, "ann", **FED)
    table.gm("clock.advance", seconds=2 * DAY)

    table.gm("rest.join", rest=rest, characters=["bo"])

    assert last_details(table.gm)[1:] == [
        "This is not a haven",
        "Bo has 3 Supply of the 7 needed, and will go hungry",
        "Ann has 3 Supply of the 5 needed, and will go hungry",
    ]


def test_a_latecomers_card_does_not_give_away_a_hidden_eater(table):
    table.add("ann", **DND5E)
    table.add("spy", owners=[], hidden=True)
    ann, rest = table.player("ann_player"), start(table, "spy", **FED)

    table.gm("rest.join", rest=rest, characters=["ann"])

    assert last_details(ann)[1:] == ["Ann has 5 Supply of the 7 needed, and will go hungry"]


def test_only_the_gm_is_warned_of_the_state_of_their_own_creature(table):
    table.add("ann", **DND5E)
    table.add("spy", **A5E | {"owners": [], "hp": {"value": 0, "max": 9}})
    ann = table.player("ann_player")

    start(table, "spy", **FED)

    assert last_details(ann) == ["At sea: 7 days", "This is not a haven"]
    said = [words(report["text"]) for report in table.gm.outcomes[-1]["reports"]]
    assert "Spy is at 0 hit points, and comes to after 1d4 hours" in said
    assert any("will go hungry" in line for line in said)


def test_a_move_to_a_longer_rest_foretells_hunger(table):
    table.add("ann", **DND5E)
    rest = start(table, "ann", site="inn", **FED)
    warning = "Ann has 5 Supply of the 7 needed, and will go hungry"

    (foreseen,) = table.gm("rest.preview_move", rest=rest, site="sea")["members"]
    table.gm("rest.move", rest=rest, site="sea")

    assert [words(each) for each in foreseen["warnings"]] == [warning]
    assert last_details(table.gm)[1:] == [warning]


def test_days_without_food_are_told_before_hunger_costs_a_level(table):
    table.add("ann", **DND5E)

    rest_through(table, "ann", **FED)

    assert last_details(table.gm) == ["Supply −5", "Days without food: 2"]


def test_the_days_of_a_rest_that_is_cut_short_stay_eaten(table):
    table.add("ann", **A5E)
    rest = start(table, "ann", **FED)
    table.gm("clock.advance", seconds=3 * DAY + HOUR)

    table.gm("rest.interrupt", rest=rest)

    assert pack(table) == 2


@pytest.mark.parametrize("late", [0, 600, 5 * HOUR])
@pytest.mark.parametrize("days_at_sea", [3, 10])
def test_a_day_is_eaten_once_whether_a_voyage_or_a_rest_asks(table, late, days_at_sea):
    launch(table, stocked=100, **A5E)
    voyage = table.gm("voyage.start", **SHIP, destination="Saltgate", miles=48 * days_at_sea)
    if late:
        table.dice.next.extend([3, 3, 20, 1] if late > HOUR else [])
        table.gm("clock.advance", seconds=late)
    start(table, "ann", "bo", **FED)
    table.dice.next.extend([20, 1] * (days_at_sea - (late > HOUR)))

    assert table.gm("voyage.sail", **voyage, weather="fair")["stopped"] == "arrived"
    table.gm("clock.advance", seconds=9 * DAY)

    days_begun = max(7 + bool(late), days_at_sea)
    assert (hold(table), pack(table)) == (100 - 2 * days_begun, 5)


def test_no_rest_eases_the_hunger_of_a_voyage(table):
    launch(table, tracks={"exhaustion": 0})
    voyage = table.gm("voyage.start", **SHIP, destination="Saltgate", miles=900)
    table.gm("voyage.pause", **voyage)

    rest_through(table, "ann")

    assert table.sheet("ann")["tracks"] == {"exhaustion": 3}
