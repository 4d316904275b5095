"""The service says which previews a commit has made stale."""

import pytest

from companion.campaign.engine.pipeline.watches import MOST_WATCHED

STEALTH = {"character": "ann", "skill": "stealth"}


@pytest.fixture
def ann(table):
    table.add("ann")
    table.add("bo")
    return table.player("ann_player")


def stale(seat):
    return [query for frame in seat.heard("stale") for query in frame["ids"]]


def test_only_a_change_to_what_a_query_read_outdates_it_and_only_once(table, ann):
    ann("check.preview", **STEALTH, command_id="odds", watch=True)

    ann("check.roll", **STEALTH)
    table.gm("rest.start", characters=["bo"], kind="long", site="sea")
    assert stale(ann) == []

    table.gm("rest.start", characters=["ann"], kind="long", site="sea")
    table.gm("skill.award", **STEALTH, xp=10)
    assert (stale(ann), stale(table.gm)) == (["odds"], [])


def test_a_change_of_the_house_rules_outdates_any_answer(table, ann):
    ann("check.preview", **STEALTH, command_id="odds", watch=True)

    table.gm("language.define_family", family="marine", name="Marine")

    assert stale(ann) == ["odds"]


def test_a_refusal_goes_stale_as_an_answer_does(table):
    with table.refused("character.unknown"):
        table.gm("check.preview", **STEALTH, command_id="odds", watch=True)

    table.add("ann")

    assert stale(table.gm) == ["odds"]


def test_the_history_goes_stale_with_a_roll_but_not_with_a_secret_one(table, ann):
    ann("history.list", command_id="page", watch=True)

    table.gm("check.roll", character="bo", skill="stealth", visibility="blind")
    assert stale(ann) == []

    table.gm("check.roll", character="bo", skill="stealth")
    assert stale(ann) == ["page"]


def test_the_oldest_query_makes_room_for_another(ann):
    for number in range(MOST_WATCHED + 1):
        ann("check.preview", **STEALTH, command_id=str(number), watch=True)

    assert stale(ann) == ["0"]
