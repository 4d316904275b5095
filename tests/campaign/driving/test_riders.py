"""The car fills columns and rows 9 to 11, and Ann drives it from the middle."""

import pytest

from tests.campaign.driving.road import drive, fence, moved, preview, show, start, token
from tests.campaign.outbox import acquire
from tests.campaign.vehicles.garage import look, seat

WAGON = {"width": 3, "height": 3}
ANN = token("ann", 10, 10)


@pytest.fixture
def ann(table):
    acquire(table)
    player = start(table)
    for each in ("bo", "cy"):
        seat(table, each, "passenger")
    return player


def passengers(table):
    return [each["id"] for each in look(table)["stations"]["passenger"]["occupants"]]


def test_those_aboard_keep_their_places_and_one_far_off_has_left(table, ann):
    show(table, ANN, token("bo", 9, 11), token("cy", 22, 10), car=WAGON)
    drive(ann, (10, 11))
    assert moved(table) == {"car": (10, 11), "ann": (10, 11), "bo": (9, 12)}
    assert passengers(table) == ["bo"]

    table.gm("history.undo", seq=ann.outcomes[-1]["seq"])
    assert passengers(table) == ["bo", "cy"]


def test_those_beside_it_climb_aboard_to_places_of_their_own(table, ann):
    show(table, ANN, token("bo", 8, 9), token("cy", 8, 8), car=WAGON)
    drive(ann, (10, 11))
    places = moved(table)
    assert places["bo"] == (9, 10)
    assert places["cy"] in [(10, 10), (9, 11)]


def test_nobody_climbs_aboard_through_a_wall(table, ann):
    show(table, ANN, token("bo", 10, 8), car=WAGON, walls=[fence(9)])
    drive(ann, (10, 11))
    assert ("bo" in moved(table), passengers(table)) == (False, ["cy"])


def test_one_who_has_left_is_in_the_way_like_anyone(table, ann):
    show(table, ANN, token("bo", 10, 15), car=WAGON)
    assert [each["id"] for each in preview(ann, (10, 20))["obstacles"]] == ["bo"]


def test_a_second_token_of_someone_aboard_stays_where_it_is(table, ann):
    show(table, ANN, token("ann", 30, 30, id="double"), car=WAGON)
    drive(ann, (10, 11))
    assert moved(table) == {"car": (10, 11), "ann": (10, 11)}


def test_nobody_drives_from_afar(table, ann):
    show(table, token("ann", 22, 10), car=WAGON)
    with table.refused("drive.driver_away"):
        drive(ann, (10, 11))


@pytest.mark.parametrize(("column", "aboard"), [(11, ["bo", "cy"]), (12, ["cy"])])
def test_a_step_off_the_deck_leaves_the_seat(table, ann, column, aboard):
    show(table, token("bo", column, 10), car=WAGON)
    table.gm("drive.walk", scene="road", character="bo")
    assert passengers(table) == aboard


def test_walking_on_a_scene_without_the_vehicle_keeps_the_seat(table, ann):
    contents = {"width": 6_000, "height": 6_000, "tokens": [token("bo", 1, 1)]}
    table.gm("scene.show", scene="cabin", contents=contents)
    table.gm("drive.walk", scene="cabin", character="bo")
    assert passengers(table) == ["bo", "cy"]


def test_one_who_is_left_behind_is_told(table, ann):
    bo = table.player("bo_player")
    show(table, ANN, token("bo", 30, 30), car=WAGON)
    drive(ann, (10, 11))
    notices = [
        report["text"]["key"]
        for report in bo.outcomes[-1]["reports"]
        if report["audience"] and report["audience"]["notify"] != "nobody"
    ]
    assert notices == ["drive.left_behind"]
