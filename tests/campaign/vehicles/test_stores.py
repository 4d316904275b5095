"""The items and coins of a vehicle's actor."""

import pytest

from companion.campaign.engine.formats.english import in_english
from companion.rules.text import Text
from tests.campaign.outbox import TAB, acquire, drain, take
from tests.campaign.vehicles.garage import build, damage, look, seat

RATIONS = {"id": "r", "name": "Rations", "quantity": 10, "pounds": 20, "rations": True}
RUM = {"id": "b", "name": "Barrel of rum", "quantity": 3, "pounds": 210}


@pytest.fixture(autouse=True)
def _stocked_car(table):
    """It holds 40 Supply and 2,000 pounds."""
    acquire(table)
    build(table, has_actor=True)
    stock(table)
    table.gm("vehicle.load", vehicle="car", supply=4, pounds=5)


def stock(table, *more):
    table.gm(
        "vehicle.sync_stores", vehicle="car", stores={"items": [RATIONS, RUM, *more], "gold": 7}
    )


def eaten(table):
    return [change["rations"] for change in drain(table) if change["kind"] == "stores"]


def test_rations_count_as_supply_and_other_items_by_weight(table):
    assert look(table)["cargo"] == {"supply": 14, "bulky": 0, "pounds": 215}
    with table.refused("vehicle.overloaded.supply"):
        table.gm("vehicle.load", vehicle="car", supply=27)
    with table.refused("vehicle.overloaded.pounds"):
        table.gm("vehicle.load", vehicle="car", pounds=1_786)
    with table.refused("vehicle.weight_is_items"):
        table.gm("vehicle.load", vehicle="car", pounds=-6)


def test_a_hold_cannot_shrink_below_its_items_but_may_stay_overfull(table):
    with table.refused("vehicle.overloaded.supply"):
        table.gm("vehicle.refit", vehicle="car", size="small")
    stock(table, {"id": "a", "name": "Anchor", "pounds": 3_000})
    table.gm("vehicle.refit", vehicle="car", ac=15)
    assert look(table)["cargo"] == {"supply": 14, "bulky": 0, "pounds": 3_215}


def test_a_bulky_item_takes_a_place_as_well_as_its_weight(table):
    """It has 10 places."""
    crates = {"id": "c", "name": "Crate", "quantity": 6, "pounds": 60, "bulky": True}
    stock(table, crates)
    table.gm("vehicle.load", vehicle="car", bulky=1)
    assert look(table)["cargo"] == {"supply": 14, "bulky": 7, "pounds": 275}
    with table.refused("vehicle.overloaded.bulky"):
        table.gm("vehicle.check_cargo", vehicle="car", stores={"items": [crates]})
    with table.refused("vehicle.bulk_is_items"):
        table.gm("vehicle.load", vehicle="car", bulky=-2)


def test_loose_supply_goes_first_and_undo_gives_the_rations_back(table):
    table.gm("vehicle.load", vehicle="car", supply=-7)
    unloaded = table.seq
    stock(table)  # before Foundry has had the change
    assert (look(table)["cargo"]["supply"], eaten(table)) == (7, [{"r": -3}])
    table.gm("history.undo", seq=unloaded)
    assert (look(table)["cargo"]["supply"], eaten(table)) == (14, [{"r": 3}])


@pytest.mark.parametrize(("left", "is_told"), [([RUM], True), ([RATIONS, RUM], False)])
def test_undo_says_if_the_rations_to_give_back_have_gone(table, left, is_told):
    table.gm("vehicle.load", vehicle="car", supply=-7)  # 4 loose, and 3 rations
    unloaded = table.seq
    drain(table)
    table.gm("vehicle.sync_stores", vehicle="car", stores={"items": left})
    table.gm("history.undo", seq=unloaded)
    [undo] = table.gm("history.list", limit=1)["outcomes"]
    said = " ".join(in_english(Text.model_validate(each["text"])) for each in undo["reports"])
    assert ("3 Supply could not be put back in Car" in said) == is_told


def test_the_cargo_malfunction_loses_half_the_rations_too(table):
    damage(table, 20, dice=[5])
    assert (look(table)["cargo"]["supply"], eaten(table)) == (7, [{"r": -3}])


def test_new_cargo_does_not_stand_in_the_way_of_undo(table):
    damage(table, 5)
    damaged = table.seq
    stock(table, {"id": "c", "name": "Chest", "pounds": 25})
    table.gm("history.undo", seq=damaged)
    assert (look(table)["hp"]["value"], look(table)["cargo"]["pounds"]) == (40, 240)


def test_only_those_aboard_see_its_items_and_purse(table):
    seat(table, "ann", "passenger")
    table.add("bo")
    assert table.player("ann_player").view["vehicles"]["car"]["stores"]["gold"] == 7
    assert table.player("bo_player").view["vehicles"]["car"]["stores"] is None


def test_cargo_that_would_not_fit_is_refused_by_name(table):
    anchor = {"id": "a", "name": "Anchor", "pounds": 1_785}
    table.gm("vehicle.check_cargo", vehicle="car", stores={"items": [anchor]})
    with table.refused("vehicle.overloaded.pounds"):
        table.gm("vehicle.check_cargo", vehicle="car", stores={"items": [anchor, RUM]})


def test_its_purse_pays_only_what_it_holds(table):
    table.gm("vehicle.change_purse", vehicle="car", gold=-2.5)
    with table.refused("vehicle.purse_short"):
        table.gm("vehicle.change_purse", vehicle="car", gold=-5)
    assert [each["copper"] for each in drain(table)] == [-250]
    assert look(table)["stores"]["gold"] == 4.5


@pytest.mark.parametrize("gold", [0.001, -0.004])
def test_less_than_the_smallest_coin_is_refused(table, gold):
    with table.refused("vehicle.less_than_a_coin"):
        table.gm("vehicle.change_purse", vehicle="car", gold=gold)


def test_money_that_was_put_in_is_undone_only_with_what_has_been_spent_since(table):
    table.gm("vehicle.change_purse", vehicle="car", gold=50)
    filled = table.seq
    table.gm("vehicle.change_purse", vehicle="car", gold=-40)
    with table.refused("history.has_dependents"):
        table.gm("history.undo", seq=filled)
    table.gm("history.undo", seq=filled, with_later=True)
    assert look(table)["stores"]["gold"] == 7


def test_one_hold_is_undone_apart_from_another(table):
    build(table, "van")
    table.gm("vehicle.load", vehicle="van", supply=3)
    loaded = table.seq
    table.gm("vehicle.load", vehicle="van", pounds=50)
    table.gm("history.undo", seq=loaded)
    assert look(table, "van")["cargo"] == {"supply": 0, "bulky": 0, "pounds": 50}


def test_foundry_can_acknowledge_a_hoard_and_its_undo_hands_the_same_coins_back(table):
    table.gm("vehicle.change_purse", vehicle="car", gold=2_000_000)
    filled, [effect] = table.seq, take(table)
    change = effect["change"] | {"coins": {"gp": 2_000_000}}
    table.gm("effects.acknowledge", holder=TAB, applied=[{"id": effect["id"], "change": change}])
    table.gm("history.undo", seq=filled)
    assert [each["coins"] for each in drain(table)] == [{"gp": -2_000_000}]
