"""An undo says what else the time brought, and brings back nothing that has missed its time."""

import pytest

from companion.campaign.engine.formats.english import in_english
from tests.campaign.organizations.guild import found
from tests.campaign.rests.party import start
from tests.campaign.voyages.ship import PLAIN_DAY, launch, set_out
from tests.table import DAY, HOUR


def last_heard(seat):
    return [in_english(report["text"]) for report in seat.outcomes[-1]["reports"]]


def test_undoing_a_whole_rest_asks_about_the_voyage_that_went_on_in_it(table):
    launch(table, "ann")
    set_out(table)
    rest = start(table, "ann", kind="short")
    table.gm("clock.advance", seconds=DAY, dice=PLAIN_DAY)
    table.gm("rest.finish_for", rest=rest)

    with table.refused("history.has_dependents") as refusal:
        table.gm("history.undo", group=rest)

    assert "Gull makes 48 miles" in in_english(refusal.value.text)


def test_a_latecomer_hears_of_the_undoing_of_a_rest_that_the_hidden_began(table):
    table.add("ann")
    table.add("spy", owners=[], hidden=True)
    ann, rest = table.player("ann_player"), start(table, "spy", site="inn")
    table.gm("clock.advance", seconds=HOUR)
    table.gm("rest.join", rest=rest, characters=["ann"])
    table.gm("rest.advance", rest=rest, until="end")

    table.gm("history.undo", group=rest)

    undone, clock = last_heard(ann)
    assert undone.startswith("Undone")
    assert "Ann" in undone
    assert clock.endswith("9 hours back")


def test_a_voyage_that_had_arrived_does_not_come_back_beside_the_next(table):
    launch(table, "ann")
    table.gm("voyage.sail", voyage=set_out(table, miles=10), dice=PLAIN_DAY)
    table.gm("port.make", vehicle="gull")
    made_port = table.seq
    set_out(table)

    with table.refused("voyage.overtaken"):
        table.gm("history.undo", seq=made_port)


def test_repairs_that_were_stopped_do_not_come_back_after_their_end(table):
    table.add("ann", gold=999)
    launch(table, hands=1)
    table.gm("vehicle.damage", vehicle="gull", amount=10, damage_type="fire")
    table.gm("port.make", vehicle="gull", repair=True, payer="ann")
    table.gm("port.stop_repairs", vehicle="gull")
    stopped = table.seq
    table.gm("clock.advance", seconds=20 * DAY)

    with table.refused("port.repairs_overdue"):
        table.gm("history.undo", seq=stopped)

    table.gm("history.undo", seq=table.seq)
    assert table.gm("history.undo", seq=stopped) == {"undone": [stopped]}


@pytest.mark.parametrize("yearly", [True, False])
@pytest.mark.parametrize("days", [20, 400])
def test_an_organization_comes_back_without_the_event_that_it_missed(table, yearly, days):
    guild = found(table, "name")
    table.gm(
        "organization.schedule",
        organization=guild,
        title="Fair",
        month=1,
        day=5,
        yearly=yearly,
        revealed=True,
    )
    table.gm("organization.remove", organization=guild)
    removed = table.seq
    table.gm("clock.advance", seconds=days * DAY)

    table.gm("history.undo", seq=removed)

    ann = table.player("ann_player")
    table.gm("clock.advance", seconds=DAY)
    assert last_heard(table.gm)[-1].startswith("Fair was due on 5 January")
    assert len(last_heard(ann)) == 1


def test_undoing_a_whole_rest_asks_about_another_that_ran_out_in_it(table):
    table.add("ann")
    table.add("bo")
    start(table, "bo", kind="short", site="inn")
    rest = start(table, "ann", site="inn")
    table.gm("rest.advance", rest=rest, until="end")

    with table.refused("history.has_dependents"):
        table.gm("history.undo", group=rest)


def test_undoing_a_wreck_asks_about_the_way_that_it_cost(table):
    launch(table, "ann")
    set_out(table)
    table.gm("clock.advance", seconds=2 * HOUR, dice=PLAIN_DAY)
    table.gm("vehicle.damage", vehicle="gull", amount=300, damage_type="fire")
    wrecked = table.seq
    table.gm("clock.advance", seconds=6)

    with table.refused("history.has_dependents") as refusal:
        table.gm("history.undo", seq=wrecked)

    assert "makes no more way today" in in_english(refusal.value.text)


@pytest.mark.parametrize(
    ("command", "args"),
    [
        ("skill.award", {"skill": "cooking", "xp": 50}),
        ("skill.grant", {"skill": "cooking", "multiplier": 2}),
        ("training.drop_plan", {}),
    ],
)
@pytest.mark.parametrize(("days", "said"), [(5, "without the days"), (100, "cannot go on")])
def test_a_plan_that_comes_back_says_what_it_has_missed(table, command, args, days, said):
    table.add("ann")
    table.gm("skill.award", character="ann", skill="cooking", xp=160)
    table.gm("training.plan", character="ann", skill="cooking")
    table.gm(command, character="ann", **args)
    ended = table.seq
    table.gm("clock.advance", seconds=days * DAY)

    table.gm("history.undo", seq=ended)

    assert said in last_heard(table.gm)[-1]


@pytest.mark.parametrize("hours", [8, 24])
def test_an_undo_aboard_says_that_the_days_since_stand(table, hours):
    launch(table, "ann", supply=30)
    set_out(table)
    table.gm("vehicle.load", vehicle="gull", supply=-30)
    unloaded = table.seq
    table.gm("clock.advance", seconds=hours * HOUR, dice=PLAIN_DAY)

    table.gm("history.undo", seq=unloaded)

    assert last_heard(table.gm)[-1].startswith("Gull’s days since then stand")
