"""Hit points that Foundry changes too."""

import pytest

from tests.campaign.outbox import TAB, acquire, drain, take
from tests.campaign.vehicles.garage import build, damage, look


@pytest.fixture(autouse=True)
def _car_with_an_actor(table):
    acquire(table)
    build(table, has_actor=True)


def sync(table, hp, vehicle="car", max_hp=40, **more):
    hull = {"name": "Car", "hp": hp, "max_hp": max_hp}
    table.gm("vehicle.sync", vehicle=vehicle, hull=hull, **more)


def sent_to_foundry(table):
    return [change["hp"] for change in drain(table)]


def test_native_damage_malfunctions_once_and_is_not_sent_back(table):
    sync(table, 20, dice=[2])
    sync(table, 20, dice=[])  # again, before Integrity's 10 HP reach the actor
    assert sent_to_foundry(table) == [-10]
    sync(table, 10, dice=[])
    assert (look(table)["hp"]["value"], look(table)["malfunctions"]) == (10, ["integrity"])


def test_our_own_damage_is_not_taken_for_native(table):
    damage(table, 20, dice=[6])
    [effect] = take(table)
    sync(table, 20, marker=effect["id"], dice=[])  # applied, but not yet acknowledged
    table.gm("effects.acknowledge", holder=TAB, applied=[{"id": effect["id"]}])
    sync(table, 20, marker=effect["id"], dice=[])
    assert look(table)["hp"]["value"] == 20


def test_native_damage_while_ours_is_on_its_way_adds_up(table):
    damage(table, 10)
    sync(table, 35)
    assert look(table)["hp"]["value"] == 25
    assert sent_to_foundry(table) == [-10]


def test_undo_gives_back_an_amount_so_that_native_damage_stays(table):
    damage(table, 10)
    drain(table)
    table.gm("history.undo", seq=table.gm.outcomes[-1]["seq"])
    sync(table, 25)  # 5 dealt in Foundry, which has not had the undo yet
    assert look(table)["hp"]["value"] == 35
    assert sent_to_foundry(table) == [10]


def test_undoing_native_damage_takes_its_malfunction_back(table):
    sync(table, 15, dice=[2])
    drain(table)
    table.gm("history.undo", seq=table.gm.outcomes[-1]["seq"])
    assert sent_to_foundry(table) == [35]
    assert (look(table)["hp"]["value"], look(table)["malfunctions"]) == (40, [])


def test_native_healing_and_a_new_maximum_are_followed(table):
    sync(table, 0)
    sync(table, 70, max_hp=90, dice=[])
    assert (look(table)["hp"], look(table)["destroyed"]) == ({"value": 70, "max": 90}, False)
    assert sent_to_foundry(table) == []


def test_of_two_unlinked_tokens_only_the_damaged_one_malfunctions(table):
    sync(table, 12, "first", copy_of="car", dice=[])  # it was so before it became a vehicle
    sync(table, 40, "second", copy_of="car")
    sync(table, 12, "second", copy_of="car", dice=[3])
    malfunctions = {key: look(table, key)["malfunctions"] for key in ("car", "first", "second")}
    assert malfunctions == {"car": [], "first": [], "second": ["brakes"]}
    assert look(table, "first")["hp"]["value"] == 12


def test_a_vehicle_with_no_actor_asks_nothing_of_foundry(table):
    build(table, "cart")
    damage(table, 5, "cart")
    assert drain(table) == []


def test_a_copy_is_hidden_and_revealed_with_its_token(table):
    def is_hidden(token_hidden):
        sync(table, 40, "copy", copy_of="car", hidden=token_hidden)
        return look(table, "copy")["hidden"]

    assert [is_hidden(each) for each in (True, False, True, False)] == [True, False, True, False]
    table.gm("vehicle.arrange", vehicle="copy", hidden=True)
    assert is_hidden(False)
    table.gm("vehicle.arrange", vehicle="car", hidden=True)
    assert [is_hidden(True), is_hidden(False)] == [True, True]


def test_a_vehicle_is_hidden_and_revealed_with_its_own_token(table):
    def is_known(token_hidden):
        sync(table, 40, hidden=token_hidden)
        return "car" in table.player("ann_player").view["vehicles"]

    no_token = None
    assert [is_known(each) for each in (no_token, True, no_token)] == [True, False, False]
    assert is_known(False)
    table.gm("vehicle.arrange", vehicle="car", hidden=True)
    assert [is_known(no_token), is_known(False)] == [False, False]


def test_a_token_that_is_shown_before_its_first_reading_reveals_the_vehicle(table):
    build(table, "van", has_actor=True, hidden=True, token_hidden=True)
    sync(table, 40, "van", hidden=False)
    assert not look(table, "van")["hidden"]


def test_an_actor_that_is_adopted_again_is_not_revealed_by_its_past(table):
    sync(table, 40, hidden=True)
    table.gm("vehicle.remove", vehicle="car")
    build(table, has_actor=True, hidden=True, token_hidden=False)
    sync(table, 40, hidden=False)
    assert look(table)["hidden"]


@pytest.mark.parametrize(("defense", "taken"), [("resistant_to", 3), ("vulnerable_to", 14)])
def test_its_actors_resistances_count_in_a_collision(table, defense, taken):
    hull = {"name": "Car", "hp": 40, "max_hp": 40, defense: ["bludgeoning"]}
    table.gm("vehicle.sync", vehicle="car", hull=hull)

    hit = table.gm("vehicle.collide", vehicle="car", other_size="wall", dice=[1, 2, 2, 2])

    assert hit["damage_taken"] == taken


def test_undoing_a_refit_leaves_the_actors_name_and_resistances(table):
    table.gm("vehicle.refit", vehicle="car", ac=19)
    refit = table.seq
    hull = {"name": "Wasp", "hp": 40, "max_hp": 40, "resistant_to": ["fire"]}
    table.gm("vehicle.sync", vehicle="car", hull=hull)
    table.gm("history.undo", seq=refit)
    car = look(table)
    assert (car["design"]["ac"], car["name"], car["resistant_to"]) == (14, "Wasp", ["fire"])


@pytest.mark.parametrize(("actor_deleted", "sent"), [(False, [-5]), (True, [])])
def test_a_vehicle_whose_actor_was_deleted_comes_back_without_one(table, actor_deleted, sent):
    sync(table, 40)
    table.gm("vehicle.remove", vehicle="car", actor_deleted=actor_deleted)
    table.gm("history.undo", seq=table.seq)
    damage(table, 5)
    assert sent_to_foundry(table) == sent


def test_an_immunity_that_its_actor_was_given_counts(table):
    hull = {"name": "Car", "hp": 40, "max_hp": 40, "also_immune_to": ["fire"]}
    table.gm("vehicle.sync", vehicle="car", hull=hull)

    for kind in ("fire", "cold"):
        table.gm("vehicle.damage", vehicle="car", amount=6, damage_type=kind)

    assert look(table)["hp"]["value"] == 34
