"""Level Up's havens and Supply."""

import pytest

from companion.campaign.engine.formats.english import in_english
from tests.campaign.rests.party import rest_through, start


def add(table, supply=None, **tracks):
    table.add("bo", supply=supply or {"loose": 0}, tracks={"fatigue": 0, "strife": 0} | tracks)


@pytest.mark.parametrize(
    ("place", "fatigue"),
    [
        ({"site": "inn"}, 2),
        ({"site": "camp"}, 3),
        ({"site": "sea"}, 3),
        ({"site": "camp", "haven": True}, 2),
        ({"site": "inn", "haven": False}, 3),
    ],
)
def test_beyond_the_first_level_only_a_haven_helps(table, place, fatigue):
    add(table, fatigue=3, strife=1, inebriated=3)

    rest_through(table, "bo", **place)

    assert table.sheet("bo")["tracks"] == {"fatigue": fatigue, "strife": 0, "inebriated": 0}


def test_a_sheet_without_supply_needs_no_haven_and_never_hungers(table):
    table.add("bo", tracks={"fatigue": 3})

    rest_through(table, "bo", site="camp", consume_supply=True)

    assert table.sheet("bo")["tracks"] == {"fatigue": 2}


@pytest.mark.parametrize(
    ("terms", "left"),
    [
        ({"site": "camp"}, {"loose": 2, "biscuits": 9}),
        ({"site": "camp", "consume_supply": True}, {"loose": 1, "biscuits": 9}),
        ({"site": "sea", "consume_supply": True}, {"loose": 0, "biscuits": 4}),
    ],
)
def test_one_supply_is_eaten_each_day_if_the_gm_says_so(table, terms, left):
    add(table, {"loose": 2, "biscuits": 9})

    rest_through(table, "bo", **terms)

    assert table.sheet("bo")["supply"] == left


def test_a_short_rest_eats_nothing(table):
    add(table, {"loose": 2})

    rest = rest_through(table, "bo", kind="short", consume_supply=True)
    table.gm("rest.finish_for", rest=rest)

    assert table.sheet("bo")["supply"] == {"loose": 2}


def test_hunger_is_foretold_adds_one_fatigue_a_day_and_can_be_undone(table):
    add(table, {"loose": 4}, fatigue=1, strife=1)
    terms = {"kind": "long", "site": "sea", "haven": True, "consume_supply": True}

    [member] = table.gm("rest.preview", characters=["bo"], **terms)["members"]
    [warning] = member["warnings"]
    assert (warning["values"]["held"], warning["values"]["needed"]) == (4, 7)

    rest_through(table, "bo", **terms)
    assert table.sheet("bo")["supply"] == {"loose": 0}
    assert table.sheet("bo")["tracks"] == {"fatigue": 1 + 3, "strife": 1}

    table.gm("history.undo", seq=table.gm.outcomes[-1]["seq"])
    assert table.sheet("bo")["supply"] == {"loose": 4}
    assert table.sheet("bo")["tracks"] == {"fatigue": 1, "strife": 1}


def test_making_port_brings_a_haven(table):
    add(table, fatigue=3)
    rest = start(table, "bo")

    table.gm("rest.move", rest=rest, site="inn")
    table.gm("rest.advance", rest=rest, until="end")

    assert table.sheet("bo")["tracks"]["fatigue"] == 2


def test_a_large_creature_eats_double(table):
    table.add("bo", supply={"loose": 20}, appetite=2)

    rest_through(table, "bo", site="sea", consume_supply=True)

    assert table.sheet("bo")["supply"] == {"loose": 20 - 2 * 7}


def card(table):
    return [in_english(line) for line in table.gm.outcomes[-1]["reports"][0]["details"]]


def test_a_long_rests_cards_say_whether_it_is_in_a_haven(table):
    add(table)
    rest = start(table, "bo", site="inn")
    assert "This is a haven" in card(table)

    table.gm("rest.move", rest=rest, haven=False)

    assert "This is not a haven" in card(table)


@pytest.mark.parametrize(("kind", "supply"), [("short", {"loose": 0}), ("long", {})])
def test_no_card_mentions_a_haven_where_it_changes_nothing(table, kind, supply):
    table.add("bo", supply=supply, tracks={"fatigue": 3})
    start(table, "bo", site="inn", kind=kind)
    assert not any("haven" in line for line in card(table))
