from typing import get_args

import pytest

from companion.campaign.engine.events.subjects import subject_of
from companion.campaign.engine.formats.english import in_english
from companion.campaign.engine.pipeline.commands import COMMANDS
from companion.campaign.hosting.registration import register_subjects
from companion.rules.organizations.events import Event
from companion.rules.subjects import Subject
from tests.campaign.organizations.guild import found
from tests.campaign.vehicles.garage import build
from tests.campaign.voyages.ship import launch, set_out
from tests.table import DAY, Table

SECTIONS = {
    "rests": "rests",
    "skills": "skills",
    "honor": "honor",
    "languages": "languages",
    "vehicles": "vehicles",
    "voyages": "voyages",
    "organizations": "ties",
}


def switch(table, subject, on):
    table.gm("rules.change", edits=[{"path": ["subjects", subject], "value": on}])


def test_every_switch_has_commands_and_the_rules_themselves_have_no_switch():
    register_subjects()
    subjects = {name: subject_of(each.handler) for name, each in COMMANDS.items()}

    assert set(subjects.values()) == {None, *get_args(Subject)}
    assert {subjects[name] for name in ("rules.change", "history.undo", "check.roll")} == {None}


@pytest.mark.parametrize("subject", get_args(Subject))
def test_a_subject_leaves_the_view_and_comes_back_as_it_was(table, subject):
    table.add("ann", languages=["orc"], abilities={"hon": 14})
    launch(table, "ann")
    set_out(table)
    table.gm("rest.start", characters=["ann"], kind="long", site="sea")
    table.gm("organization.meet", organization=found(table), character="ann")
    before = dict(table.gm.view)
    assert before[SECTIONS[subject]]

    switch(table, subject, False)
    assert table.gm.view[SECTIONS[subject]] == {}
    table.check_views()
    switch(table, subject, True)

    assert table.gm.view == before


def test_a_switched_off_subject_refuses_with_the_reason(table):
    switch(table, "vehicles", False)

    with table.refused("subject.off") as refusal:
        build(table)

    assert "switched off Vehicles" in in_english(refusal.value.text)


def test_nothing_falls_due_while_it_is_off(table):
    table.add("ann", gold=100)
    table.gm("language.study", character="ann")
    table.gm("organization.schedule", organization=found(table), title="Vote", month=1, day=2)
    switch(table, "languages", False)
    switch(table, "organizations", False)

    table.gm("clock.advance", seconds=9 * DAY)

    assert len(table.gm.outcomes[-1]["reports"]) == 1
    assert table.sheet("ann")["gold"] == 100


def test_without_rests_nobody_has_the_penalty(table):
    table.add("ann")
    table.gm("rest.start", characters=["ann"], kind="long", site="sea")
    assert table.gm("check.roll", character="ann", ability="str", dice=[10])["total"] == 6

    switch(table, "rests", False)

    assert table.gm("check.roll", character="ann", ability="str", dice=[10])["total"] == 10
    assert table.gm.view["characters"]["ann"]["roll_modifiers"] == []


def test_without_honor_nothing_rolls_it_or_goes_by_it(table):
    table.add("ann", abilities={"hon": 18})
    table.add("bo", abilities={"str": 10})
    switch(table, "honor", False)

    with table.refused("subject.off"):
        table.gm("check.roll", character="ann", ability="hon")
    assert "presentation" not in table.gm.view["skills"]["ann"]["skills"]
    assert (
        table.gm("organization.meet", organization=found(table), character="ann")["standing"] == 0
    )

    totals = table.gm("creation.roll", character="bo")["totals"]
    scores = dict(zip(["str", "dex", "con", "int", "wis", "cha"], totals, strict=True))
    table.gm("creation.assign", character="bo", scores=scores)
    assert table.sheet("bo")["abilities"]["str"] == totals[0]


def busy_campaign(table):
    """Something is coming in study, training, a rest, a wand and an organization."""
    table.dice.roll = lambda faces: faces - 1
    wand = {"key": "wand", "kind": "item", "recharge": "dawn", "regain": "1", "value": 0, "max": 30}
    table.add("ann", gold=100, abilities={"int": 30}, pools=[wand])
    table.add("bo", hp={"value": 1, "max": 9}, abilities={"con": 20})
    table.gm("language.study", character="ann", points=3)
    table.gm("language.give_aid", character="ann", kind="philologist", seconds=2 * DAY)
    table.gm("training.plan", character="ann", skill="cooking")
    rest = table.gm("rest.start", characters=["bo"], kind="long", site="sea")["rest"]
    table.gm("rest.plan", rest=rest, character="bo", task="enduring")
    table.gm("organization.schedule", organization=found(table), title="Vote", month=1, day=2)


def lived(table):
    state = table.campaign.state
    events = [event.over for event in state.all(Event).values()]
    party = [table.get(key) for key in ("ann", "bo")]
    for character in party:
        del character["sheet"]["effects_through"]  # it counts commands
    return table.now, party, events, table.gm.view["languages"]


@pytest.mark.parametrize("off", [*([each] for each in get_args(Subject)), get_args(Subject)])
def test_the_time_that_a_subject_missed_catches_up_when_it_is_switched_on(table, tmp_path, off):
    with Table(tmp_path / "never_off") as twin:
        busy_campaign(twin)
        twin.gm("clock.advance", seconds=12 * DAY)
        expected = lived(twin)
    busy_campaign(table)
    table.gm("clock.advance", seconds=2 * DAY)
    for subject in off:
        switch(table, subject, False)
    table.gm("clock.advance", seconds=4 * DAY)
    table.restart()
    table.gm("clock.advance", seconds=6 * DAY)

    table.gm("rules.load", toml="")

    assert lived(table) == expected
    assert (table.sheet("ann")["gold"], table.get("ann")["language_points"]) == (100 - 12 * 2.5, 2)
    table.check_views()


def test_subjects_that_went_off_at_different_times_each_catch_up_their_own(table):
    busy_campaign(table)
    switch(table, "languages", False)
    table.gm("clock.advance", seconds=4 * DAY)
    switch(table, "rests", False)
    table.gm("clock.advance", seconds=6 * DAY)

    table.gm("rules.load", toml="")

    sheet = table.sheet("ann")
    assert (sheet["gold"], sheet["pools"][0]["value"]) == (100 - 10 * 2.5, 10)
    table.gm("history.undo", seq=table.seq)
    assert (table.now, table.sheet("ann")["gold"]) == (10 * DAY, 100)
