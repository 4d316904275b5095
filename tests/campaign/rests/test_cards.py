"""What a rest puts in chat, and what it leaves to the log."""

import json

import pytest

from tests.campaign.outbox import acquire, cards
from tests.campaign.rests.party import WIZARD, rest_through, start

PARTY = ("ann", "bo", "cy")
FINISHED = "rest.finished.short"


@pytest.fixture(autouse=True)
def party(table):
    for key in PARTY:
        table.add(key, **WIZARD)
    acquire(table)


def told(outcomes):
    return [[(r["text"]["key"], r["character"]) for r in each["reports"]] for each in outcomes]


def chat(table):
    """The cards after the one that began the rest. A tab that was away is given the same ones."""
    pushed = [card for frame in table.gm.heard("work") for card in frame["cards"]]
    assert told(pushed) == told(cards(table))
    first, *others = told(pushed)
    assert first[0][0].startswith("rest.started")
    return others


def finish(table, rest, *characters):
    for key in characters:
        table.gm("rest.spend_hit_die", rest=rest, character=key, faces=6)
        table.gm("rest.finish", rest=rest, character=key)


def test_a_short_rest_has_one_summary_when_the_last_has_finished(table):
    rest = rest_through(table, *PARTY, kind="short", site="inn")
    finish(table, rest, "bo", "ann")
    assert chat(table) == []

    finish(table, rest, "cy")

    assert chat(table) == [[(FINISHED, "bo"), (FINISHED, "ann"), (FINISHED, "cy")]]
    logged = json.dumps(told(table.gm("history.list")["outcomes"]))
    assert (logged.count("rest.spent_hit_die"), logged.count(FINISHED)) == (3, 3)


def test_the_summary_does_not_wait_for_someone_who_is_hidden(table):
    table.add("spy", owners=[], hidden=True)
    rest = rest_through(table, *PARTY, "spy", kind="short", site="inn")

    finish(table, rest, *PARTY)

    assert chat(table) == [[(FINISHED, key) for key in PARTY]]


def test_the_summary_leaves_out_what_was_undone(table):
    rest = rest_through(table, *PARTY, kind="short", site="inn")
    finish(table, rest, "bo")
    table.gm("history.undo", seq=table.seq)
    finish(table, rest, "ann", "bo", "cy")

    assert chat(table)[-1] == [(FINISHED, key) for key in PARTY]


def test_a_week_played_day_by_day_has_one_summary(table):
    rest = start(table, *PARTY)
    table.gm("rest.plan", rest=rest, character="ann", task="enduring")
    while rest in table.gm.view["rests"]:
        table.gm("rest.advance", rest=rest, until="day")

    (summary,) = chat(table)
    assert ("task.enduring", "ann") in summary
    assert summary[-3:] == [("rest.finished.long", key) for key in PARTY]


def test_resting_on_through_a_fight_is_only_logged(table):
    rest = start(table, *PARTY)
    table.gm("rest.disturb")
    table.gm("rest.carry_on", rest=rest, character="ann")

    assert chat(table) == []
    assert told(table.gm("history.list")["outcomes"])[0] == [("rest.carried_on", "ann")]


def test_hiding_someone_who_has_yet_to_finish_does_not_stop_an_undo(table):
    table.add("spy", **WIZARD, owners=[])
    rest = rest_through(table, "ann", "spy", kind="short", site="inn")
    finish(table, rest, "ann")
    table.add("spy", **WIZARD, owners=[], hidden=True)
    finish(table, rest, "spy")

    table.gm("history.undo", group=rest)

    assert table.gm.view["rests"] == {}
