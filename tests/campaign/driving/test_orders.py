import subprocess
import sys

import pytest

from tests.campaign.driving.road import at, drive, fence, fight, moved, preview, show, start, token
from tests.campaign.outbox import acquire


@pytest.fixture
def ann(table):
    acquire(table)
    player = start(table)
    show(table, token("ann", 10, 10) | {"x": 1_030}, token("goblin", 3, 3))
    return player


@pytest.mark.parametrize(
    ("order", "code"),
    [
        ({"path": [[1, 1]] * 1_000_000}, "command.bad_arguments"),
        ({"path": [[1e300, 1]]}, "command.bad_arguments"),
        ({"path": [[1, 1]], "brake": True}, "command.bad_arguments"),
        ({"path": [at(10, 99)]}, "drive.off_the_map"),
        ({"path": [at(10, 10)]}, "drive.going_nowhere"),
        ({"path": [at(10, 12), at(10, 14)] * 5}, "drive.too_winding"),
        ({}, "drive.going_nowhere"),
        ({"path": [at(10, 12)], "token": "goblin"}, "drive.wrong_token"),
        ({"ahead": 5, "scene": "elsewhere"}, "scene.not_shown"),
    ],
)
def test_a_bad_order_is_refused(table, ann, order, code):
    with table.refused(code):
        ann("drive.move", **{"vehicle": "car", "scene": "road", **order})


def test_only_an_able_driver_drives(table, ann):
    with table.refused("vehicle.not_your_driver"):
        drive(table.player("bo_player"), (10, 12))
    table.add("ann", hp={"value": 0, "max": 9})
    with table.refused("drive.driver_down"):
        drive(ann, (10, 12))
    table.gm("vehicle.leave", vehicle="car", character="ann")
    with table.refused("vehicle.no_driver"):
        drive(table.gm, (10, 12))


def test_dragging_the_driver_moves_the_vehicle_as_far(table, ann):
    drive(ann, path=[[1_030, 1_550]], token="ann")
    assert moved(table) == {"car": (10, 15), "ann": (9.8, 15)}


def test_it_goes_ahead_only_to_the_edge_of_the_map(table, ann):
    drive(ann, ahead=1_000_000)
    assert moved(table)["car"] == (10, 59)


def test_an_order_that_is_too_long_is_refused_in_its_own_figure(table, ann):
    show(table, combat=fight())
    with table.refused("drive.too_far") as refusal:
        drive(ann, ahead=1_000)
    assert refusal.value.text.values["feet"] == 1_000


def test_strange_units_matter_only_where_there_are_limits(table, ann):
    show(table, grid={"units": "parsecs"})
    drive(ann, (10, 12))
    show(table, grid={"units": "parsecs"}, combat=fight())
    with table.refused("drive.unknown_units"):
        drive(ann, (10, 14))


def test_a_player_cannot_supply_the_scene_and_an_old_one_is_not_used(table, ann):
    with table.refused("auth.gm_only"):
        ann("scene.show", scene="road", contents={"width": 1, "height": 1})
    table.real_time += 16
    with table.refused("scene.not_shown"):
        drive(ann, (10, 12))


def test_a_scene_comes_in_parts_and_is_never_stored(table, ann):
    def send(part, **contents):
        contents |= {"width": 6_000, "height": 6_000}
        table.gm("scene.show", scene="road", part=part, parts=2, contents=contents)

    with table.refused("scene.out_of_order"):
        send(2)
    send(1, tokens=[token("car", 10, 10), token("bystander", 1, 1)])
    send(2, walls=[fence(13)])
    assert [each["id"] for each in preview(ann, (10, 20))["obstacles"]] == ["wall"]
    drive(ann, (10, 20))
    with table.engine.connect() as connection:
        stored = "\n".join(connection.connection.iterdump())
    assert "token_move" in stored
    assert "bystander" not in stored


def test_the_service_starts_without_loading_shapely():
    script = (
        "import sys; from companion.campaign.hosting.registration import register_subjects;"
        "register_subjects(); sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
