"""What the players, and the GM, are told of the GM's own creatures."""

import json

import pytest

from companion.campaign.engine.formats.english import in_english
from tests.campaign.rests.party import hit_dice, rest_through
from tests.campaign.vehicles.garage import CAR, GUN
from tests.campaign.voyages.ship import PLAIN_DAY, launch, set_out
from tests.table import DAY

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
    with table.refused("vehicle.no_driver"):
        ann("drive.stunt", vehicle="car")

    table.gm("character.note_token", character="imp", hidden=False)
    assert ann.view["driving"]["car"]["driver"] == "imp"


def test_a_shot_does_not_tell_the_ac_of_a_hidden_vehicle(table, ann):
    table.gm("vehicle.create", vehicle="car", **CAR, weapons=[GUN])
    table.gm("vehicle.create", vehicle="van", **CAR, hidden=True)
    table.gm("vehicle.board", vehicle="car", character="ann", station="driver")
    table.gm("vehicle.fire", vehicle="car", character="ann", weapon=0, target="van")
    assert table.gm.outcomes[-1]["reports"][0]["rolls"]
    assert not [report for each in ann.outcomes for report in each["reports"] if report["rolls"]]


def test_players_know_a_vehicle_by_its_token_and_the_gm_by_its_name(table, ann):
    table.gm("vehicle.create", vehicle="car", **CAR | {"name": "Raider"}, token_name="Cart")
    table.gm("vehicle.damage", vehicle="car", amount=1, damage_type="fire")
    assert headlines(ann)[0].startswith("Cart takes")
    sheets = (each.view["vehicles"]["car"] for each in (ann, table.gm))
    assert [(each["name"], each["design"]["name"], each["token_name"]) for each in sheets] == [
        ("Cart", "Cart", None),
        ("Raider", "Raider", "Cart"),
    ]


def test_undoing_a_refit_shows_nothing_that_was_hidden_since(table, ann):
    table.gm("vehicle.create", vehicle="car", **CAR)
    table.gm("vehicle.refit", vehicle="car", ac=19)
    refit, hull = table.seq, {"name": "Car", "token_name": "Cart", "hp": 40, "max_hp": 40}
    table.gm("vehicle.arrange", vehicle="car", hidden=True)
    assert table.gm("history.undo", seq=refit)["undone"] == [refit]
    assert not ann.view["vehicles"]

    table.gm("vehicle.sync", vehicle="car", hull=hull | {"token_name": None})
    table.gm("vehicle.refit", vehicle="car", ac=19)
    refit = table.seq
    table.gm("vehicle.sync", vehicle="car", hull=hull)
    table.gm("history.undo", seq=refit)
    assert table.gm.view["vehicles"]["car"]["token_name"] == "Cart"


@pytest.mark.parametrize("hidden", [False, True])
def test_undoing_damage_leaves_a_disguise_that_was_read_with_it(table, ann, hidden):
    hull = {"name": "Raider", "hp": 40, "max_hp": 40}
    table.gm("vehicle.create", vehicle="car", **CAR)
    table.gm("vehicle.sync", vehicle="car", hull=hull, hidden=False)
    hull |= {"hp": 30, "token_name": "Cart"}
    table.gm("vehicle.sync", vehicle="car", hull=hull, hidden=hidden)
    table.gm("history.undo", seq=table.seq)
    assert table.gm.view["vehicles"]["car"]["hp"]["value"] == 40
    assert [each["name"] for each in ann.view["vehicles"].values()] == ([] if hidden else ["Cart"])


def passengers(seat):
    return [
        each["name"] for each in seat.view["vehicles"]["car"]["stations"]["passenger"]["occupants"]
    ]


def test_a_passenger_with_no_sheet_goes_by_the_name_that_its_token_has_now(table, ann):
    table.gm("vehicle.create", vehicle="car", **CAR)
    seat = {"vehicle": "car", "station": "passenger"}
    table.gm("vehicle.board", **seat, character="imp", name="Assassin", hidden=True)
    table.gm("character.note_token", character="imp", name="Sailor", hidden=False)
    assert passengers(ann) == ["Sailor"]


def test_deleting_a_hidden_passenger_does_not_show_it(table, ann):
    table.add("spy", **TRAITOR, hidden=True)
    table.gm("vehicle.create", vehicle="car", **CAR)
    table.gm("vehicle.board", vehicle="car", character="spy", station="passenger")
    table.gm("character.remove", character="spy")
    assert (passengers(ann), passengers(table.gm)) == ([], ["Stranger"])


def test_a_hidden_latecomer_does_not_lengthen_the_players_rest(table, ann):
    table.add("spy", **TRAITOR, hidden=True)
    rest = table.gm("rest.start", characters=["ann"], kind="long", site="sea")["rest"]
    table.gm("clock.advance", seconds=DAY)
    before = ann.view["rests"][rest]
    table.gm("rest.join", rest=rest, characters=["spy"])
    assert ann.view["rests"][rest] == before
    assert table.gm.view["rests"][rest]["ends_at"] == before["ends_at"] + DAY


def test_a_latecomer_is_not_shown_when_the_hidden_began_to_rest(table, ann):
    table.add("spy", **TRAITOR, hidden=True)
    rest = table.gm("rest.start", characters=["spy"], kind="long", site="sea")["rest"]
    table.gm("clock.advance", seconds=DAY + 60)
    table.gm("rest.join", rest=rest, characters=["ann"])
    seen = ann.view["rests"][rest]
    [own] = seen["members"]
    assert seen["started_at"] == seen["days"][0]["starts_at"] == own["began_at"]
    assert table.gm.view["rests"][rest]["started_at"] == own["began_at"] - DAY - 60


def test_a_pupil_is_not_sent_a_hidden_teacher(table, ann):
    table.add("spy", **TRAITOR, hidden=True, languages=["orc"], skills={"cooking": 2})
    ally = {"character": "spy", "language": "orc", "fee": 0}
    table.gm("language.study", character="ann", ally=ally)
    table.gm("skill.award", character="spy", skill="cooking", xp=10_000)
    table.gm("training.plan", character="ann", skill="cooking", helper="spy", trainer="spy")
    assert '"spy"' not in json.dumps(ann.frames)
    assert table.gm.view["languages"]["ann"]["study"]["begun"]["ally"] == ally


def test_a_hidden_ships_day_is_only_time_passing_and_so_is_its_undoing(table, ann):
    launch(table, "bo", hidden=True)
    table.gm("voyage.sail", voyage=set_out(table), days=1, dice=PLAIN_DAY)
    table.gm("history.undo", seq=(sailed := table.seq))
    table.gm("clock.advance", seconds=0)
    sail, undo, plain = ann.outcomes
    for field in ("command", "user", "group", "entered"):
        assert sail[field] == plain[field]
    assert undo["undoes"] == [sailed]
    assert [each["text"]["values"] for each in undo["reports"]] == [
        {"what": sail["reports"][0]["text"]}
    ]
    assert table.player("bo_player")("history.list", subject="voyages")["outcomes"]


@pytest.mark.parametrize("afterwards", ["shown", "deleted"])
def test_the_ships_log_never_tells_what_the_hidden_did(table, ann, afterwards):
    table.add("spy", **TRAITOR, hidden=True)
    launch(table, "ann", "spy", supply=0)
    voyage = {"voyage": set_out(table)}
    table.gm("voyage.assign", **voyage, character="spy", duty="navigator")
    table.gm("voyage.sail", **voyage, days=1, dice=PLAIN_DAY)
    assert json.dumps(table.gm("voyage.log", **voyage)).count("Secret Traitor") == 2
    before = ann("voyage.log", **voyage), ann("voyage.export", **voyage)
    if afterwards == "shown":
        table.add("spy", **TRAITOR)
    else:
        table.gm("character.remove", character="spy")
        table.gm("vehicle.leave", vehicle="gull", character="spy")
    assert (ann("voyage.log", **voyage), ann("voyage.export", **voyage)) == before


def test_nobody_else_is_told_which_player_spoke_aside(table, ann):
    table.add("bo", languages=["common"])
    table.add("cy", languages=["common"])
    aside = {"character": "bo", "language": "common", "text": "Run", "audience": ["cy"]}
    table.player("bo_player")("language.speak", **aside)
    assert "bo" not in ann.outcomes[-1]["user"]


@pytest.mark.parametrize("elsewhere", ["prototype", "other_scene"])
def test_losing_a_token_shows_the_players_nothing(table, ann, elsewhere):
    def seen_as(token_name, source, hidden=False, token_id="first"):
        token = {"token_source": source, "token_id": token_id}
        sheet = TRAITOR | {"abilities": {}, "token_name": token_name, "hidden": hidden}
        table.gm("character.sync", character="spy", sheet=sheet, **token)
        hull = {"name": "Raider", "token_name": token_name, "hp": 40, "max_hp": 40}
        table.gm("vehicle.sync", vehicle="van", hull=hull, hidden=hidden, **token)
        imp = {"name": token_name or "Imp", "hidden": hidden, **token}
        table.gm("character.note_token", character="imp", **imp)
        vans = [each["name"] for key, each in ann.view["vehicles"].items() if key == "van"]
        return [*members(ann)[1:], *vans, *passengers(ann)]

    table.add("spy", **TRAITOR)
    table.gm("vehicle.create", vehicle="car", **CAR)
    table.gm("vehicle.create", vehicle="van", **CAR)
    table.gm("vehicle.board", vehicle="car", character="imp", name="Imp", station="passenger")
    table.gm("rest.start", characters=["ann", "spy"], kind="long", site="sea")
    assert seen_as("Stranger", "active_scene") == ["Stranger"] * 3
    assert seen_as(None, elsewhere) == seen_as(None, elsewhere) == ["Stranger"] * 3
    assert seen_as("Renamed", elsewhere) == ["Renamed"] * 3
    assert seen_as(None, elsewhere, token_id="the next") == ["Renamed"] * 3
    assert seen_as("Renamed", elsewhere, hidden=True) == []
    assert seen_as("Shown", elsewhere, token_id="the next") == ["Shown"] * 3
    assert seen_as("Lurker", "active_scene", hidden=True) == []
    assert seen_as(None, elsewhere) == seen_as(None, elsewhere) == []
    assert seen_as(None, "active_scene") == ["Secret Traitor", "Raider", "Imp"]


@pytest.mark.parametrize("hidden", [False, True])
@pytest.mark.parametrize("first", ["noted", "seated", "synced"])
@pytest.mark.parametrize("then", ["noted", "seated", "synced"])
def test_a_disguise_outlasts_its_token_however_the_creature_comes_back(
    table, ann, first, then, hidden
):
    def meet(how, name, **token):
        if how == "synced":
            sheet = TRAITOR | {"abilities": {}, "token_name": name, "hidden": token.pop("hidden")}
            table.gm("character.sync", character="spy", sheet=sheet, **token)
        elif how == "seated":
            table.gm("vehicle.board", **seat, name=name, **token)
        else:
            table.gm("character.note_token", character="spy", name=name, **token)

    seat = {"vehicle": "car", "character": "spy", "station": "passenger"}
    table.gm("vehicle.create", vehicle="car", **CAR)
    meet(first, "Stranger", hidden=hidden)
    if first == "synced":
        table.gm("character.remove", character="spy")
    for how in (then, "seated"):
        meet(how, "Secret Traitor", hidden=False, token_source="prototype")
    assert passengers(ann) == ([] if hidden else ["Stranger"])
    assert "Secret" not in json.dumps(ann.frames)


def test_a_token_that_was_deleted_unheard_of_counts_until_another_is_seen(table, ann):
    def seen_as(name, source, deleted, active=True):
        gone = {"token_name": deleted, "hidden": False, "active": active}
        token = {"name": name, "token_source": source, "last_seen": gone}
        table.gm("vehicle.board", vehicle="car", character="imp", station="passenger", **token)
        return passengers(ann)

    table.gm("vehicle.create", vehicle="car", **CAR)
    assert seen_as("Imp", "prototype", "Stranger", active=False) == ["Stranger"]
    assert seen_as("Imp", "prototype", "Never shown", active=False) == ["Stranger"]
    assert seen_as("Imp", "other_scene", "Sailor") == ["Sailor"]
    assert seen_as("Imp", "active_scene", "Sailor") == ["Imp"]
    assert seen_as("Imp", "prototype", "Sailor") == ["Imp"]


@pytest.mark.parametrize("hidden", [False, True])
def test_only_a_bard_in_sight_sings_for_the_players(table, ann, hidden):
    bard = [{"key": "bard", "faces": 8, "value": 5, "max": 5}]
    table.add("spy", **TRAITOR, hidden=hidden, hit_dice=bard)
    rest = table.gm("rest.start", characters=["ann", "spy"], kind="short", site="inn")["rest"]
    table.gm("rest.advance", rest=rest, until="end")
    assert ("Song of Rest" in json.dumps(ann.frames)) != hidden


@pytest.mark.parametrize("hidden", [False, True])
def test_sentences_in_the_gms_windows_have_the_real_name(table, hidden):
    table.add("spy", **TRAITOR, hidden=hidden, hit_dice=[hit_dice("rogue", 8, 0, 3)])
    terms = {"characters": ["spy"], "site": "camp"}
    [foreseen] = table.gm("rest.preview", **terms, kind="long", consume_supply=True)["members"]
    assert in_english(foreseen["warnings"][0]).startswith("Secret Traitor has 0 Supply")

    rest_through(table, "spy", kind="short", site="camp")
    [dice] = table.gm.view["recoveries"]["spy"]["hit_dice"]
    assert in_english(dice["blocked"]) == "Secret Traitor has no d8 hit die left."


def test_the_ships_log_has_only_the_name_that_the_ship_has_now(table, ann):
    launch(table, name="Black Dread", hands=1)
    table.gm("vehicle.arrange", vehicle="gull", hidden=True)
    voyage = set_out(table)
    table.gm("vehicle.arrange", vehicle="gull", hands=0)
    table.gm("clock.advance", seconds=DAY)
    table.gm("vehicle.refit", vehicle="gull", name="Merchant")
    table.gm("vehicle.arrange", vehicle="gull", hidden=False)

    log = ann("voyage.export", voyage=voyage)["text"]
    assert "Merchant has nobody" in log
    assert "Dread" not in log


def test_a_hidden_latecomer_reopens_no_task_for_the_players(table, ann):
    table.add("spy", **TRAITOR, hidden=True)
    table.add("ann", bonuses=[{"formula": "20"}])
    rest = table.gm("rest.start", characters=["ann"], kind="long", site="sea")["rest"]
    ann("rest.plan", rest=rest, character="ann", task="cooking")
    table.gm("rest.task", rest=rest, character="ann", task="cooking", dice=[20])
    table.gm("clock.advance", seconds=DAY)
    before = ann.view["rests"][rest]["tasks"]

    table.gm("rest.join", rest=rest, characters=["spy"])
    assert ann.view["rests"][rest]["tasks"] == before
    table.gm("clock.advance", seconds=DAY)
    assert not any("cooks" in each for each in headlines(ann))


def test_a_hidden_stowaway_is_not_counted_among_the_hungry(table, ann):
    launch(table, "ann", supply=0)
    seat = {"vehicle": "gull", "station": "passenger"}
    table.gm("vehicle.board", **seat, character="imp", name="Lurker", hidden=True)
    voyage = set_out(table)

    table.gm("voyage.sail", voyage=voyage, days=1, dice=PLAIN_DAY)

    def hungry(seat):
        return in_english(seat("voyage.log", voyage=voyage)["lines"][0]["details"][-1])

    assert (hungry(ann), hungry(table.gm)) == (
        "Without food: Ann",
        "Without food: Ann, unnamed hands (1)",
    )
