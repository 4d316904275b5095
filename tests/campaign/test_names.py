"""What the players, and the GM, are told of the GM's own creatures."""

import pytest

from companion.campaign.engine.formats.english import in_english
from tests.campaign.vehicles.garage import CAR, GUN

TRAITOR = {"name": "Secret Traitor", "token_name": "Stranger", "owners": []}


@pytest.fixture
def ann(table):
    table.add("ann")
    return table.player("ann_player")


def headlines(seat):
    return [in_english(report["text"]) for report in seat.outcomes[-1]["reports"]]


def members(seat):
    [rest] = seat.view["rests"].values()
    return [each["name"] for each in rest["members"]]


def test_players_know_a_creature_by_its_token_and_the_gm_by_its_name(table, ann):
    table.add("spy", **TRAITOR)
    rest = table.gm("rest.start", characters=["ann", "spy"], kind="long", site="sea")["rest"]
    assert (members(ann), members(table.gm)) == (["Ann", "Stranger"], ["Ann", "Secret Traitor"])
    assert "Ann, Stranger" in headlines(ann)[0]

    table.gm("rest.task", rest=rest, character="ann", task="cooking", helper="spy")
    assert in_english(ann.outcomes[-1]["reports"][0]["details"][0]) == "Stranger helps"
    assert table.sheet("spy")["name"] == "Secret Traitor"
    with table.refused("rest.already_resting") as refusal:
        table.gm("rest.start", characters=["spy"], kind="long", site="sea")
    assert "Secret Traitor" in in_english(refusal.value.text)


def test_a_hidden_creature_is_left_out_until_it_is_shown(table, ann):
    table.add("spy", **TRAITOR, hidden=True)
    table.gm("rest.start", characters=["ann", "spy"], kind="long", site="sea")
    [told], (_, to_gm) = headlines(ann), headlines(table.gm)
    assert (members(ann), to_gm) == (["Ann"], told.replace("Ann", "Ann, Secret Traitor"))

    table.add("spy", **TRAITOR)
    assert members(ann) == ["Ann", "Stranger"]


def test_a_hidden_creature_that_speaks_is_someone(table, ann):
    table.add("spy", **TRAITOR, hidden=True, languages=["common"])
    table.gm("language.speak", character="spy", language="common", text="Boo")
    assert all(each.startswith("Someone ") for each in headlines(ann))
    assert headlines(table.gm)[1].startswith("Secret Traitor says")


def test_the_seat_of_a_hidden_driver_looks_free(table, ann):
    table.gm("vehicle.create", vehicle="car", **CAR)
    seat = {"vehicle": "car", "station": "driver"}
    table.gm("vehicle.board", **seat, character="imp", name="Lurker", hidden=True)
    assert not ann.outcomes
    assert "Lurker" in headlines(table.gm)[0]
    assert ann.view["vehicles"]["car"]["stations"]["driver"]["free"] == 1
    with table.refused("vehicle.not_your_driver") as refusal:
        ann("drive.stunt", vehicle="car")
    assert in_english(refusal.value.text).startswith("Someone is driving")

    table.gm("vehicle.hide_occupant", character="imp", hidden=False)
    assert ann.view["driving"]["car"]["driver"] == "imp"


def test_a_shot_does_not_tell_the_ac_of_a_hidden_vehicle(table, ann):
    table.gm("vehicle.create", vehicle="car", **CAR, weapons=[GUN])
    table.gm("vehicle.create", vehicle="van", **CAR, hidden=True)
    table.gm("vehicle.board", vehicle="car", character="ann", station="driver")
    table.gm("vehicle.fire", vehicle="car", character="ann", weapon=0, target="van")
    assert table.gm.outcomes[-1]["reports"][0]["rolls"]
    assert not [report for each in ann.outcomes for report in each["reports"] if report["rolls"]]
