"""One bill, and repairs on the clock."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.campaign.engine.formats.english import in_english
from companion.campaign.vehicles.stores import stores_of
from companion.rules.refusal import Refusal
from companion.rules.vehicles.vehicle import Vehicle
from tests.campaign.outbox import acquire, drain, take
from tests.campaign.ports.harbour import HARBOUR, SHIP, gold, hold, hull, launch, words
from tests.campaign.rests.party import start
from tests.campaign.vehicles.garage import TOOLS, damage, look
from tests.table import DAY, HOUR, Table

ANN_PAYS = {**SHIP, "payer": "ann"}


def wait(table, seconds):
    table.gm("clock.advance", seconds=seconds)


def purse(table):
    state = table.campaign.state
    return stores_of(state, state.get(Vehicle, "ship")).gold


def set_out(table, miles=48):
    return table.gm("voyage.start", **SHIP, destination="saltgate", miles=miles)


def test_an_arrival_is_one_bill_and_one_undo(table):
    launch(table, hp=290, stocked=2)
    table.gm("place.save", **HARBOUR)
    rest, voyage = start(table, "ann", "bo"), set_out(table)
    table.gm("voyage.sail", **voyage, weather="fair", dice=[20, 1])
    order = {**ANN_PAYS, "rests_ashore": True, "nights": 3, "supply": 40, "repair": True}

    bill = table.gm("port.preview", **order)
    assert [words(each["price"]) for each in bill["charges"]] == ["12 gp", "20 gp", "200 gp"]
    assert table.gm("port.make", **order) == {"copper": 23_200}

    assert (gold(table), hold(table), hull(table)) == (5_000 - 232, 40, 290)
    assert table.sheet("bo")["hp"]["temp"] == 5, "a day at sea is more than a night at an inn"
    assert table.gm.view["voyages"][voyage["voyage"]]["status"] == "ended"
    table.gm("history.undo", seq=table.seq)
    assert (gold(table), hold(table), table.gm.view["port_repairs"]) == (5_000, 0, {})
    assert table.gm.view["rests"][rest]["site"] == "sea"
    assert table.gm.view["voyages"][voyage["voyage"]]["status"] == "arrived"
    table.check_views()


@pytest.mark.parametrize("saved_first", [True, False])
def test_a_voyage_is_still_bound_for_a_place_that_is_renamed(table, saved_first):
    launch(table)
    place = table.gm("place.save", **HARBOUR) if saved_first else None
    voyage = set_out(table)
    place = place or table.gm("place.save", **HARBOUR)

    table.gm("place.save", **place, name="New Saltgate")
    table.gm("place.save", **HARBOUR | {"night_gold": 9})  # another takes the old name
    table.gm("voyage.sail", **voyage, weather="fair", dice=[20, 1])

    bill = table.gm("port.preview", **ANN_PAYS, nights=1)
    assert (bill["place"], bill["copper"]) == ("New Saltgate", 2 * 200)
    elsewhere = table.gm("port.preview", **SHIP, place="Saltgate")
    assert (elsewhere["place"], elsewhere["reached"]) == ("Saltgate", "New Saltgate")


@pytest.mark.parametrize(("supply_gold", "paid"), [(None, 5), (0.8, 8), (0, 0)])
def test_supply_is_5_sp_unless_the_place_says_otherwise(table, supply_gold, paid):
    launch(table, purse=10)
    table.gm("place.save", **HARBOUR, supply_gold=supply_gold)

    table.gm("port.make", **SHIP, place="Saltgate", supply=10)

    assert (purse(table), hold(table)) == (10 - paid, 10)


@pytest.mark.parametrize(
    ("ship", "order", "code"),
    [
        ({"gold": 204.99}, {"payer": "ann"}, "port.short"),
        ({"purse": 204.99}, {}, "vehicle.purse_short"),
        ({}, {}, "vehicle.no_purse"),
        ({}, {"payer": "nobody"}, "character.unknown"),
        ({"gold": 1e6}, {"payer": "ann", "supply": 900_000}, "vehicle.overloaded.supply"),
        ({}, {"payer": "ann", "hp": 0}, "port.nothing_to_repair"),
    ],
)
def test_nothing_is_bought_unless_all_of_it_can_be(table, ship, order, code):
    launch(table, hp=290, **ship)
    start(table, "ann")

    with table.refused(code):
        table.gm(
            "port.make", **SHIP, **{"supply": 10, "repair": True, "rests_ashore": True} | order
        )


def test_a_ship_under_way_must_pause_to_call_at_a_port(table):
    launch(table)
    voyage = set_out(table)
    with table.refused("port.under_way"):
        table.gm("port.make", **ANN_PAYS, supply=2)

    table.gm("voyage.pause", **voyage)
    table.gm("port.make", **ANN_PAYS, supply=2)

    assert table.gm.view["voyages"][voyage["voyage"]]["status"] == "under_way"


@pytest.mark.parametrize(("shipyard", "each", "price"), [(False, DAY, 20), (True, DAY // 2, 10)])
def test_a_ship_at_135_of_300_mends_on_the_clock_without_a_voyage(table, shipyard, each, price):
    launch(table, hp=135)
    table.gm("place.save", **HARBOUR, shipyard=shipyard)
    table.gm("port.make", **ANN_PAYS, place="Saltgate", repair=True)

    seen = []
    for seconds in (each - 1, 1, 163 * each, 9 * each):
        table.restart()
        wait(table, seconds)
        seen.append(hull(table))

    assert seen == [135, 136, 299, 300]
    assert (gold(table), table.gm.view["port_repairs"]) == (5_000 - 165 * price, {})


def test_the_first_day_clears_malfunctions_for_nothing(table):
    launch(table)
    damage(table, 150, "ship", dice=[4])
    table.gm("port.make", **SHIP, repair=True, hp=0)

    wait(table, DAY - 1)
    assert look(table, "ship")["malfunctions"] == ["steering"]
    wait(table, 1)
    assert (look(table, "ship")["malfunctions"], hull(table)) == ([], 150)


def test_a_port_that_clears_the_malfunctions_leaves_the_mechanic_no_plan(table):
    launch(table, **TOOLS)
    damage(table, 150, "ship", dice=[4])
    table.gm("vehicle.repair", **SHIP, character="ann")
    table.gm("port.make", **SHIP, repair=True, hp=0)
    wait(table, DAY)
    assert look(table, "ship")["mechanic"] is None


def wreck(table):
    damage(table, 300, "ship")
    wait(table, DAY)


def mend(table):
    table.gm("vehicle.mend", **SHIP, amount=99)
    wait(table, HOUR)


@pytest.mark.parametrize(
    "stop",
    [
        lambda table: table.gm("port.stop_repairs", **SHIP),
        lambda table: table.gm("vehicle.remove", **SHIP),
        set_out,
        wreck,
        mend,
    ],
)
def test_work_that_is_never_done_is_refunded(table, stop):
    launch(table, hp=290)
    table.gm("port.make", **ANN_PAYS, repair=True)
    with table.refused("port.already_repairing"):
        table.gm("port.make", **ANN_PAYS, repair=True)
    wait(table, 3 * DAY + HOUR)

    stop(table)

    assert (gold(table), table.gm.view["port_repairs"]) == (5_000 - 3 * 20, {})


def repairs_end_at(table):
    return table.gm.view["port_repairs"]["ship"]["ends_at"]


def test_repairs_end_sooner_once_something_else_has_mended_part(table):
    launch(table, hp=290)
    table.gm("port.make", **ANN_PAYS, repair=True)
    began = repairs_end_at(table) - 10 * DAY
    wait(table, 3 * DAY + HOUR)

    table.gm("vehicle.mend", **SHIP, amount=5)

    assert repairs_end_at(table) == began + 5 * DAY
    wait(table, 2 * DAY - HOUR - 1)
    assert repairs_end_at(table) == began + 5 * DAY
    wait(table, 1)
    assert (hull(table), table.gm.view["port_repairs"]) == (300, {})


@pytest.mark.parametrize(
    "forestall",
    [
        lambda table: damage(table, 300, "ship"),
        lambda table: table.gm("vehicle.mend", **SHIP, amount=10),
    ],
)
def test_no_day_is_promised_for_repairs_with_nothing_left_to_do(table, forestall):
    launch(table, hp=290)
    table.gm("port.make", **ANN_PAYS, repair=True)

    forestall(table)

    assert repairs_end_at(table) is None


def test_getting_under_way_again_stops_the_repairs(table):
    launch(table, hp=290, purse=200)
    voyage = set_out(table)
    table.gm("voyage.pause", **voyage)
    table.gm("port.make", **SHIP, repair=True)
    wait(table, DAY)

    table.gm("voyage.pause", **voyage, paused=False)

    assert (hull(table), purse(table), table.gm.view["port_repairs"]) == (291, 180, {})


def test_no_undo_puts_a_ship_to_sea_with_its_repairs_going_on(table):
    launch(table, hp=290, purse=200)
    table.gm("voyage.end", **set_out(table))
    ended = table.seq
    table.gm("port.make", **SHIP, repair=True)

    with table.refused("history.has_dependents"):
        table.gm("history.undo", seq=ended)
    table.gm("history.undo", seq=ended, with_later=True)
    assert table.gm.view["port_repairs"] == {}


def test_nor_does_one_that_brings_back_a_voyage_whose_log_was_deleted(table):
    launch(table, hp=290, purse=200)
    table.gm("voyage.end", **(voyage := set_out(table)))
    ended = table.seq
    table.gm("voyage.remove", **voyage)
    table.gm("port.make", **SHIP, repair=True)

    with table.refused("port.repairs_since"):
        table.gm("history.undo", seq=ended, with_later=True)
    table.gm("port.stop_repairs", **SHIP)
    table.gm("history.undo", seq=ended, with_later=True)


def test_undoing_a_deposit_leaves_those_who_have_boarded_since(table):
    launch(table, purse=0, aboard=())
    table.gm("vehicle.change_purse", **SHIP, gold=50)
    deposit = table.seq
    table.gm("vehicle.board", **SHIP, character="imp", name="Imp", station="passenger")
    assert table.gm("history.undo", seq=deposit)["undone"] == [deposit]


def test_a_stowaway_is_not_on_the_bill(table):
    launch(table, aboard=("ann",))
    table.add("spy", owners=[], hidden=True)
    table.gm("vehicle.board", **SHIP, character="spy", station="passenger")
    table.gm("place.save", **HARBOUR)
    assert table.gm("port.make", **ANN_PAYS, place="Saltgate", nights=1) == {"copper": 200}


def test_whoever_pays_for_a_hidden_ship_from_the_shore_hears_of_the_money_alone(table):
    launch(table, hp=290, aboard=("bo",))
    table.add("ann", gold=200, owners=["alice"])
    table.gm("vehicle.arrange", **SHIP, hidden=True)
    alice = table.player("alice")

    table.gm("port.make", **ANN_PAYS, repair=True)
    table.gm("port.stop_repairs", **SHIP)

    told = [words(report["text"]) for each in alice.outcomes for report in each["reports"]]
    assert told == ["Ann pays 200 gp", "Ann has 200 gp back for work that was not done"]


def test_undoing_the_days_takes_back_their_work(table):
    launch(table, hp=290)
    table.gm("port.make", **ANN_PAYS, repair=True)
    wait(table, 20 * DAY)

    table.gm("history.undo", seq=table.seq)

    assert (hull(table), table.gm.view["port_repairs"]["ship"]["restored"]) == (290, 0)


orders = st.fixed_dictionaries(
    {
        "supply": st.integers(0, 300),
        "repair": st.booleans(),
        "hp": st.none() | st.integers(0, 40),
        "payer": st.sampled_from([None, "ann", "bo"]),
    }
)


@settings(max_examples=25)
@given(stay=st.lists(orders | st.integers(1, 9 * DAY) | st.just("stop"), max_size=8))
def test_every_coin_spent_is_in_the_hold_or_the_hull(tmp_path_factory, stay):
    with Table(tmp_path_factory.mktemp("port")) as table:
        launch(table, hp=260, purse=400, gold=600)
        for step in [*stay, "stop"]:
            if isinstance(step, int):
                wait(table, step)
                continue
            name, args = ("port.stop_repairs", {}) if step == "stop" else ("port.make", step)
            with suppress(Refusal):
                table.gm(name, **SHIP, **args)

        spent = 1_600 - purse(table) - gold(table) - gold(table, "bo")
        assert spent == hold(table) * 0.5 + (hull(table) - 260) * 20


@pytest.mark.parametrize("place", [None, "Saltgate"])
def test_making_port_again_leaves_a_rest_its_inn(table, place):
    launch(table)
    table.gm("place.save", **HARBOUR)
    rest = start(table, "ann", site="inn", place="Saltgate", benefit={"text": "The best room"})

    assert not table.gm("port.preview", **SHIP, place=place)["resting"]
    table.gm("port.make", **ANN_PAYS, place=place, supply=1, rests_ashore=True)

    assert table.gm.view["rests"][rest]["benefit"] == "The best room"


def test_the_bill_says_when_a_rest_cannot_move_to_the_place(table):
    launch(table)
    start(table, "ann")
    table.gm("place.save", **HARBOUR | {"benefit": {"skill": "grip", "skill_bonus": 1}})
    table.gm("rules.change", edits=[{"path": ["skills", "grip"], "value": None}])
    order = {**SHIP, "place": "Saltgate"}

    assert "Places" in words(table.gm("port.preview", **order, rests_ashore=True)["blocked"])
    assert table.gm("port.preview", **order)["blocked"] is None


def test_a_port_saved_on_the_way_is_undone_apart_from_the_days_sailed(table):
    launch(table, stocked=9)
    voyage = table.gm("voyage.start", **SHIP, destination="Saltgate", miles=500)
    saved = table.gm("place.save", **HARBOUR)
    seq = table.seq
    table.gm("place.save", **saved, name="Old Saltgate")
    table.gm("voyage.sail", **voyage, days=1)

    assert sorted(table.gm("history.undo", seq=seq, with_later=True)["undone"]) == [seq, seq + 1]


def test_undoing_repairs_says_that_foundrys_time_goes_back_with_them(table):
    launch(table, hp=290)
    table.gm("port.make", **ANN_PAYS, repair=True)
    ordered = table.seq
    table.gm("clock.observe", time=3 * DAY)

    with table.refused("history.has_dependents") as refusal:
        table.gm("history.undo", seq=ordered)
    assert "Time passes: 3 days, to Day 4, 00:00 (The repairs to" in in_english(refusal.value.text)


def test_what_is_free_has_no_price_on_the_bill(table):
    launch(table)
    table.gm("place.save", **HARBOUR | {"night_gold": 0, "supply_gold": 0})

    bill = table.gm("port.preview", **ANN_PAYS, place="Saltgate", nights=1, supply=2)

    assert [(words(each["what"]), words(each["price"])) for each in bill["charges"]] == [
        ("Lodging (2 guests and 1 night)", "no charge"),
        ("2 Supply", "no charge"),
    ]
    assert words(bill["total"]) == "no charge"


@pytest.mark.parametrize(
    "foundry", [lambda _: None, take, drain], ids=["unsent", "sent", "applied"]
)
def test_a_refund_that_has_been_spent_cannot_be_undone(table, foundry):
    acquire(table)
    launch(table, hp=50)
    table.gm("port.make", **ANN_PAYS, repair=True)  # 250 hit points at 20 gp empty the purse
    table.gm("port.stop_repairs", **SHIP)
    refund = table.seq
    table.gm("port.make", **ANN_PAYS, supply=10)
    purchase = table.seq
    foundry(table)

    with table.refused("history.money_spent"):
        table.gm("history.undo", seq=refund)
    table.gm("history.undo", seq=purchase)
    table.gm("history.undo", seq=refund)

    assert gold(table) == 0


def test_money_that_has_left_a_vehicle_s_purse_in_foundry_cannot_be_taken_back(table):
    acquire(table)
    launch(table, purse=0)
    table.gm("vehicle.change_purse", **SHIP, gold=100)
    deposit = table.seq
    drain(table)
    table.gm("vehicle.sync_stores", **SHIP, stores={"gold": 99})

    with table.refused("history.money_spent"):
        table.gm("history.undo", seq=deposit)


def rests(seat):
    return {
        tuple(member["character"] for member in rest["members"]): in_english(rest["site_name"])
        for rest in seat.view["rests"].values()
    }


def test_someone_who_was_left_on_land_does_not_move_to_the_port(table):
    launch(table)
    table.add("cy")
    table.gm("place.save", **HARBOUR)
    start(table, "ann", "cy", site="camp")

    table.gm("port.make", **ANN_PAYS, place="Saltgate", rests_ashore=True)

    assert rests(table.gm) == {("ann",): "Saltgate (Inn)", ("cy",): "Makeshift camp"}


def test_a_hidden_ship_s_port_is_not_named_in_the_rest(table):
    launch(table)
    table.gm("vehicle.arrange", **SHIP, hidden=True)
    table.gm("place.save", **HARBOUR)
    stranger = table.player("stranger")
    start(table, "ann")

    table.gm("port.make", **ANN_PAYS, place="Saltgate", rests_ashore=True)

    assert rests(stranger) == {("ann",): "Inn"}
    assert "Saltgate" not in str(stranger.frames)


def test_a_rest_loses_the_name_of_the_place_that_its_ship_leaves(table):
    launch(table)
    table.gm("place.save", name="Anchorage", site="sea")
    start(table, "ann", "bo", place="Anchorage")

    table.gm("voyage.start", **SHIP, destination="Port", miles=480)

    assert rests(table.gm) == {("ann", "bo"): "At sea"}


def test_a_ship_with_no_driver_cannot_resume_and_its_repairs_go_on(table):
    launch(table, hp=290)
    voyage = table.gm("voyage.start", **SHIP, destination="Port", miles=480)
    table.gm("voyage.pause", **voyage)
    table.gm("port.make", **ANN_PAYS, repair=True)
    table.gm("vehicle.leave", **SHIP, character="ann")

    with table.refused("vehicle.no_driver"):
        table.gm("voyage.pause", **voyage, paused=False)
