import pytest

from companion.campaign.skills.lessons import has_materials
from tests.campaign.vehicles.garage import TOOLS, build, damage, look, seat
from tests.table import HOUR

ANN_AT_THE_CAR = {"vehicle": "car", "character": "ann"}


@pytest.fixture(autouse=True)
def _car_with_bad_brakes(table):
    build(table)
    damage(table, 25, dice=[3])
    table.add("ann", **TOOLS)


def rest(table, site="inn"):
    return table.gm("rest.start", characters=["ann"], kind="short", site=site)["rest"]


def test_a_repair_takes_effect_when_the_rest_is_up_and_restores_no_hp(table):
    rest(table, "sea")
    table.player("ann_player")("vehicle.repair", **ANN_AT_THE_CAR)
    table.gm("clock.advance", seconds=8 * HOUR - 1)
    assert look(table)["malfunctions"] == ["brakes"]
    table.gm("clock.advance", seconds=1)
    assert (look(table)["malfunctions"], look(table)["hp"]["value"]) == ([], 15)


def test_the_sheet_promises_no_repair_while_the_mechanic_is_dead(table):
    table.gm("vehicle.repair", **ANN_AT_THE_CAR)
    table.add("ann", **TOOLS, dead=True)
    assert table.gm.view["vehicles"]["car"]["mechanic"] is None
    table.add("ann", **TOOLS)
    assert table.gm.view["vehicles"]["car"]["mechanic"]["name"] == "Ann"


@pytest.mark.parametrize(("kind", "hours"), [("short", 3), ("long", 8)])
def test_signing_up_just_after_the_time_is_up_repairs_one_vehicle_at_once(table, kind, hours):
    build(table, "van")
    damage(table, 25, "van", dice=[4])
    table.gm("rest.start", characters=["ann"], kind=kind, site="inn")
    table.gm("clock.advance", seconds=hours * HOUR)
    table.gm("vehicle.repair", **ANN_AT_THE_CAR)
    table.gm("vehicle.repair", vehicle="van", character="ann")
    assert (look(table)["malfunctions"], look(table, "van")["malfunctions"]) == ([], ["steering"])
    assert table.gm.outcomes[-1]["reports"][0]["text"]["key"] == "repair.planned_next"


def test_a_rest_that_is_over_repairs_nothing_that_broke_since_or_once_time_has_passed(table):
    build(table, "van")
    table.gm("rest.start", characters=["ann"], kind="long", site="inn")
    table.gm("clock.advance", seconds=8 * HOUR)
    damage(table, 25, "van", dice=[4])
    table.gm("vehicle.repair", vehicle="van", character="ann")
    table.gm("clock.advance", seconds=60)
    table.gm("vehicle.repair", **ANN_AT_THE_CAR)
    assert [look(table, each)["malfunctions"] for each in ("car", "van")] == [
        ["brakes"],
        ["steering"],
    ]


@pytest.mark.parametrize("work", ["repair", "patch", "hotwire"])
def test_nobody_works_on_a_vehicle_at_0_hit_points(table, work):
    table.add("ann", **TOOLS, hp={"value": 0, "max": 9})
    with table.refused("vehicle.worker_down"):
        table.gm(f"vehicle.{work}", **ANN_AT_THE_CAR)


def test_an_interrupted_rest_repairs_nothing(table):
    table.gm("vehicle.repair", **ANN_AT_THE_CAR)
    table.gm("rest.interrupt", rest=rest(table))
    table.gm("clock.advance", seconds=HOUR)
    assert look(table)["malfunctions"] == ["brakes"]


def test_one_rest_repairs_one_vehicle(table):
    build(table, "van")
    damage(table, 25, "van", dice=[4])
    table.gm("vehicle.repair", **ANN_AT_THE_CAR)
    table.gm("vehicle.repair", vehicle="van", character="ann")
    table.gm("rest.advance", rest=rest(table), until="end")
    assert (look(table)["malfunctions"], look(table, "van")["malfunctions"]) == (["brakes"], [])


def test_a_mechanic_needs_the_proficiency_and_a_toolkit(table):
    table.add("ann", kits=["engineering_toolkit"])
    with table.refused("vehicle.no_mechanic"):
        table.gm("vehicle.repair", **ANN_AT_THE_CAR)
    table.add("ann", tools={"tinkers_tools": 1})
    with table.refused("vehicle.no_toolkit"):
        table.gm("vehicle.patch", **ANN_AT_THE_CAR)
    table.gm("vehicle.arrange", vehicle="car", toolkit_aboard=True)
    table.gm("vehicle.repair", **ANN_AT_THE_CAR)

    table.gm("vehicle.arrange", vehicle="car", toolkit_aboard=False)
    table.gm("rest.advance", rest=rest(table), until="end")
    assert (look(table)["malfunctions"], look(table)["mechanic"]) == (["brakes"], None)


@pytest.mark.parametrize(
    ("dice", "restored"), [([7], 0), ([8, 3], 3), ([12, 4], 4), ([13, 4, 3], 7)]
)
def test_patching(table, dice, restored):
    assert table.gm("vehicle.patch", **ANN_AT_THE_CAR, dice=dice)["restored"] == restored
    assert (look(table)["hp"]["value"], look(table)["malfunctions"]) == (15 + restored, ["brakes"])


def test_a_patch_takes_ten_minutes(table):
    ann = table.player("ann_player")
    ann("vehicle.patch", **ANN_AT_THE_CAR)
    table.gm("clock.advance", seconds=599)
    with table.refused("vehicle.being_patched"):
        ann("vehicle.patch", **ANN_AT_THE_CAR)
    table.gm("clock.advance", seconds=1)
    assert "restored" in ann("vehicle.patch", **ANN_AT_THE_CAR)


def test_a_patch_stops_at_the_maximum_and_cannot_save_a_wreck(table):
    table.gm("vehicle.mend", vehicle="car", amount=24)
    assert table.gm("vehicle.patch", **ANN_AT_THE_CAR, dice=[20, 4, 4])["restored"] == 1
    with table.refused("vehicle.undamaged"):
        table.gm("vehicle.patch", **ANN_AT_THE_CAR)
    damage(table, 40)
    with table.refused("vehicle.destroyed"):
        table.gm("vehicle.patch", **ANN_AT_THE_CAR)


def test_a_ships_training_materials_count_for_those_aboard(table):
    build(table, "ship", terrain="water")
    seat(table, "bo", "passenger", "ship")
    assert not any(has_materials.answers(table.campaign.state, "bo"))
    table.gm("vehicle.arrange", vehicle="ship", materials=True)
    assert [any(has_materials.answers(table.campaign.state, each)) for each in ("ann", "bo")] == [
        False,
        True,
    ]


def test_a_repair_that_was_announced_is_called_off_aloud(table):
    build(table, "van")
    damage(table, 25, "van", dice=[4])
    onlooker = table.player("bo_player")
    table.gm("vehicle.repair", **ANN_AT_THE_CAR)
    table.gm("vehicle.repair", vehicle="van", character="ann")
    table.gm("vehicle.repair", vehicle="van", character="ann", planned=False)
    said = [each["reports"][0]["text"] for each in onlooker.outcomes[-2:]]
    assert [(each["key"], each["values"]["name"]) for each in said] == [
        ("repair.called_off", "Car"),
        ("repair.called_off", "Van"),
    ]


def test_a_mechanic_who_is_replaced_is_told_of_unless_they_have_left(table):
    def sign_up(character):
        table.gm("vehicle.repair", vehicle="car", character=character)
        return [each["text"]["key"] for each in table.gm.outcomes[-1]["reports"]]

    table.add("bo", **TOOLS)
    sign_up("ann")
    assert sign_up("bo") == ["repair.planned_next", "repair.called_off"]
    table.gm("character.remove", character="bo")
    assert look(table)["mechanic"] is None
    assert sign_up("ann") == ["repair.planned_next"]


def test_no_repair_is_promised_while_rests_are_off(table):
    table.gm("rules.load", toml="subjects.rests = false")
    with table.refused("subject.off"):
        table.gm("vehicle.repair", **ANN_AT_THE_CAR)


def test_a_plan_is_undone_apart_from_later_damage_but_goes_with_its_malfunction(table):
    table.gm("vehicle.repair", **ANN_AT_THE_CAR)
    planned = table.seq
    damage(table, 5)
    table.gm("history.undo", seq=planned)
    assert (look(table)["mechanic"], look(table)["hp"]["value"]) == (None, 10)

    build(table, "van")
    damage(table, 25, "van", dice=[4])
    broken = table.seq
    table.gm("vehicle.repair", vehicle="van", character="ann")
    table.gm("history.undo", seq=broken, with_later=True)
    assert look(table, "van")["mechanic"] is None


def test_no_undo_leaves_a_plan_to_repair_a_sound_vehicle(table):
    table.gm("vehicle.repair", **ANN_AT_THE_CAR)
    table.gm("vehicle.repair", **ANN_AT_THE_CAR, planned=False)
    withdrawn = table.seq
    table.gm("vehicle.clear_malfunctions", vehicle="car")
    table.gm("vehicle.mend", vehicle="car", amount=25)
    damage(table, 25, dice=[3])
    broken_again = table.seq
    table.gm("history.undo", seq=withdrawn)
    table.gm("history.undo", seq=broken_again)
    assert (look(table)["malfunctions"], look(table)["mechanic"]) == ([], None)
    assert table.gm.outcomes[-1]["reports"][-1]["text"]["key"] == "repair.called_off"


def test_a_mechanic_who_drops_during_the_rest_repairs_nothing(table):
    table.gm("vehicle.repair", **ANN_AT_THE_CAR)
    rest(table)
    table.add("ann", hp={"value": 0, "max": 20}, **TOOLS)
    table.gm("clock.advance", seconds=3 * HOUR)
    assert (look(table)["malfunctions"], look(table)["mechanic"]) == (["brakes"], None)
    [reason] = table.gm.outcomes[-1]["reports"][-1]["details"]
    assert reason["key"] == "refusal.vehicle.worker_down"


def test_undo_gives_no_mechanic_two_vehicles_to_repair_in_one_rest(table):
    build(table, "van")
    damage(table, 25, "van", dice=[4])
    table.gm("vehicle.repair", **ANN_AT_THE_CAR)
    table.gm("vehicle.repair", **ANN_AT_THE_CAR, planned=False)
    withdrawn = table.seq
    table.gm("vehicle.repair", vehicle="van", character="ann")
    with table.refused("vehicle.repairing_another"):
        table.gm("history.undo", seq=withdrawn, with_later=True)

    table.gm("vehicle.repair", vehicle="van", character="ann", planned=False)
    table.gm("history.undo", seq=withdrawn)
    table.gm("vehicle.repair", vehicle="van", character="ann")
    table.gm("history.undo", seq=table.seq)
    assert (look(table)["mechanic"]["id"], look(table, "van")["mechanic"]) == ("ann", None)


def test_a_plan_for_a_malfunction_that_is_set_aside_does_not_use_up_a_rest(table):
    build(table, "van")
    damage(table, 25, "van", dice=[4])
    table.gm("vehicle.repair", **ANN_AT_THE_CAR)
    table.gm("rules.load", toml="vehicles.malfunctions.brakes = false")
    rest(table)
    table.gm("clock.advance", seconds=HOUR)

    table.gm("vehicle.repair", vehicle="van", character="ann")

    assert look(table, "van")["malfunctions"] == []
