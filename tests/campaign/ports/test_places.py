"""Places, and the rests that name them."""

import pytest

from tests.campaign.ports.harbour import HARBOUR, words
from tests.campaign.rests.party import rest_through, start


def names(table):
    return sorted(each["name"] for each in table.gm.view["places"].values())


def test_a_place_is_saved_changed_and_removed_out_of_the_players_sight(table):
    player = table.player("ann_player")
    saved = table.gm("place.save", **HARBOUR)
    table.gm("place.save", **saved, **HARBOUR | {"name": " Old Saltgate ", "shipyard": True})
    table.restart()

    assert names(table) == ["Old Saltgate"]
    assert table.gm.view["places"][saved["place"]]["shipyard"]
    table.gm("place.remove", **saved)
    assert names(table) == []
    assert "Saltgate" not in str(player.frames)


def test_a_change_keeps_what_it_leaves_out_and_says_nothing_if_it_is_none(table):
    saved = table.gm("place.save", **HARBOUR)
    before, seq = table.gm.view["places"][saved["place"]], table.seq

    table.gm("place.save", **saved)
    assert table.seq == seq
    table.gm("place.save", **saved, night_gold=9)
    assert table.gm.view["places"][saved["place"]] == before | {"night_gold": 9}
    with table.refused("command.bad_arguments"):
        table.gm("place.save", name="Nowhere")


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"name": "salt-gate"}, "place.name_taken"),
        ({"site": "moon"}, "rest.unknown_site"),
        ({"site": "sea"}, "rest.no_benefit_here"),
        ({"benefit": {"skill": "juggling", "skill_bonus": 1}}, "skill.unknown"),
        ({"place": "gone"}, "place.unknown"),
    ],
)
def test_a_place_that_cannot_be_is_refused(table, change, code):
    table.gm("place.save", **HARBOUR)

    with table.refused(code):
        table.gm("place.save", **HARBOUR | {"name": "Other"} | change)


def test_undo_cannot_make_two_places_of_one_name(table):
    table.gm("place.remove", **table.gm("place.save", **HARBOUR))
    removal = table.seq
    table.gm("place.save", **HARBOUR)

    with table.refused("place.name_taken"):
        table.gm("history.undo", seq=removal)


def test_five_sample_inns_each_with_its_own_benefit_are_added_once(table):
    table.gm("place.add_samples")

    assert len({each["benefit"]["text"] for each in table.gm.view["places"].values()}) == 5
    with table.refused("place.no_samples"):
        table.gm("place.add_samples")


@pytest.mark.parametrize(("given", "temp_hp"), [({}, 5), ({"benefit": None}, 0)])
def test_a_rest_has_the_benefit_of_the_place_that_it_names(table, given, temp_hp):
    table.add("ann")
    table.gm("place.save", **HARBOUR)

    rest_through(table, "ann", site="inn", place="saltgate", **given)

    assert table.sheet("ann")["hp"]["temp"] == temp_hp


def test_a_rest_keeps_a_place_that_is_removed_until_it_moves_on(table):
    table.add("ann")
    saved = table.gm("place.save", **HARBOUR)
    rest = start(table, "ann")
    table.gm("rest.move", rest=rest, site="inn", place="Saltgate")

    table.gm("place.remove", **saved)
    table.gm("rest.move", rest=rest, haven=False)

    shown = table.gm.view["rests"][rest]
    assert (words(shown["site_name"]), shown["benefit"]) == ("Saltgate (Inn)", "Hot baths")
    table.gm("rest.move", rest=rest, site="sea")
    assert table.gm.view["rests"][rest]["site_name"] == "At sea"


def test_each_change_to_a_place_is_undone_apart(table):
    saved = table.gm("place.save", **HARBOUR)
    table.gm("place.save", **saved, night_gold=9)
    dearer = table.seq
    table.gm("place.save", **saved, shipyard=True)

    table.gm("history.undo", seq=dearer)

    shown = table.gm.view["places"][saved["place"]]
    assert (shown["night_gold"], shown["shipyard"]) == (2, True)


def test_a_benefit_that_the_rules_have_dropped_holds_up_no_other_change(table):
    saved = table.gm("place.save", **HARBOUR)
    no_benefit = {"path": ["rests", "sites", "inn", "has_benefit"], "value": False}
    table.gm("rules.change", edits=[no_benefit])

    table.gm("place.save", **saved, night_gold=9)

    assert table.gm.view["places"][saved["place"]]["benefit"]["temp_hp"] == 5


@pytest.mark.parametrize("field", ["night_gold", "supply_gold"])
def test_a_price_is_one_that_coins_can_pay(table, field):
    saved = table.gm("place.save", **HARBOUR)
    for gold in (0.004, 0.125):
        with table.refused("command.bad_arguments"):
            table.gm("place.save", **saved, **{field: gold})
    for gold in (0, 0.01, 0.07, 1.15, 999_999.99):
        table.gm("place.save", **saved, **{field: gold})
        assert table.gm.view["places"][saved["place"]][field] == gold


def test_so_is_the_usual_price_of_supply(table):
    with table.refused("rules.mistaken"):
        table.gm("rules.change", edits=[{"path": ["food", "supply_gold"], "value": 0.004}])


def test_an_undo_says_what_changed_in_a_place(table):
    saved = table.gm("place.save", **HARBOUR)
    table.gm("place.save", **saved, name="Haven", night_gold=3)

    table.gm("history.undo", seq=table.seq)

    said = words(table.gm.outcomes[-1]["reports"][0]["text"])
    assert said == "Undone: Saved Haven (Renamed from Saltgate, The price of a night)"
