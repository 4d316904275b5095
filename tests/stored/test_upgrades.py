"""What was stored in another shape opens, from the state and from the undo journal alike."""

import json
from collections import defaultdict

import pytest
from sqlalchemy import select, update

from companion.campaign.engine.entities import upgrades
from companion.campaign.rests import ending
from companion.rules.rests.rest import Rest
from companion.rules.sheet_change import SheetChange
from companion.rules.skills import Experience
from companion.store import tables
from tests.campaign.outbox import acquire, drain
from tests.table import DAY


def store_as_before(table, kind, edit):
    """Edit every stored copy of a kind of entity, and load the campaign again."""

    def edited(body):
        edit(fields := json.loads(body))
        return json.dumps(fields)

    entities, log = tables.entities, tables.log
    with table.engine.begin() as connection:
        for row in connection.execute(select(entities).where(entities.c.kind == kind)).all():
            this = (entities.c.kind == kind) & (entities.c.id == row.id)
            connection.execute(update(entities).where(this).values(body=edited(row.body)))
        for row in connection.execute(select(log).where(log.c.journal.is_not(None))).all():
            journal = json.loads(row.journal)
            for previous in journal["previous"]:
                if previous["kind"] == kind and previous["body"]:
                    previous["body"] = edited(previous["body"])
            this = log.c.seq == row.seq
            connection.execute(update(log).where(this).values(journal=json.dumps(journal)))
    table.restart()


@pytest.fixture
def own_steps(monkeypatch):
    monkeypatch.setattr(upgrades, "_STEPS", defaultdict(list, upgrades._STEPS))


def test_a_rest_under_way_gains_new_settings_and_keeps_its_own(table):
    table.add("ann")
    rest = table.gm("rest.start", characters=["ann"], kind="long", site="sea")["rest"]
    table.gm("rest.plan", rest=rest, character="ann", task="cooking", bonus_die="1d4")
    planned = table.seq

    def from_a_release_with_fewer_settings(fields):
        rules = fields["rules"]
        del rules["penalty"], rules["camping"], rules["tasks"]["cooking"]["dc"]
        del rules["sites"]["inn"]
        rules["sites"]["sea"]["long_hours"] = 48

    store_as_before(table, "rest", from_a_release_with_fewer_settings)

    for _ in ("as loaded", "as undone"):
        kept = table.campaign.state.get(Rest, rest)
        assert (kept.rules.penalty, kept.rules.tasks["cooking"].dc) == (-4, 18)
        assert (kept.full_ends_at, "inn" in kept.rules.sites) == (2 * DAY, False)
        if table.seq == planned:
            table.gm("history.undo", seq=planned)


def test_a_task_that_was_stored_in_a_list_still_counts_as_tried(table):
    table.add("ann")
    table.add("bo")
    rest = table.gm("rest.start", characters=["ann"], kind="long", site="sea")["rest"]
    tried = [{"duty": {"task": "medicine", "patient": "ann"}, "day": 0}]

    store_as_before(table, "rest", lambda fields: fields.update(attempts=tried))

    with table.refused("rest.task_tried_today"):
        table.gm("rest.task", rest=rest, character="bo", task="medicine", patient="ann")


def test_one_step_upgrades_an_entity_and_its_copies_in_the_journal(table, own_steps):
    table.add("ann")
    for _ in range(2):
        table.gm("skill.award", character="ann", skill="grip", xp=5)

    @upgrades.upgrades(Experience)
    def rename(fields):
        return {"xp" if name == "points" else name: each for name, each in fields.items()}

    store_as_before(table, "experience", lambda fields: fields.update(points=fields.pop("xp")))

    assert table.get("ann")["skills"]["grip"]["xp"] == 10
    table.gm("history.undo", seq=table.seq)
    assert table.get("ann")["skills"]["grip"]["xp"] == 5


def test_a_step_upgrades_the_effects_in_the_journal(table, own_steps):
    acquire(table)
    table.add("ann", hp={"value": 1, "max": 9})
    rest = table.gm("rest.start", characters=["ann"], kind="long", site="inn")["rest"]
    table.gm("rest.advance", rest=rest, until="end")
    rested = table.seq
    drain(table)
    with table.engine.begin() as connection:
        journal = connection.scalar(select(tables.log.c.journal).where(tables.log.c.seq == rested))
        older = journal.replace('"hp":8', '"healing":8')
        assert older != journal
        connection.execute(update(tables.log).where(tables.log.c.seq == rested), {"journal": older})

    @upgrades.upgrades(SheetChange)
    def rename(fields):
        return {"hp" if name == "healing" else name: each for name, each in fields.items()}

    table.gm("history.undo", seq=rested)
    assert table.sheet("ann")["hp"]["value"] == 1


@pytest.mark.parametrize("answer", ["rest.carry_on", "rest.combat_over"])
def test_the_first_releases_question_of_resting_on_is_asked_until_it_is_settled(table, answer):
    table.add("ann")
    rest = table.gm("rest.start", characters=["ann"], kind="long", site="sea")["rest"]
    store_as_before(table, "rester", lambda fields: fields.update(disturbed=True))

    def is_asked():
        return table.gm.view["rests"][rest]["members"][0]["disturbed"]

    assert is_asked()
    table.gm(answer, **({"rest": rest, "character": "ann"} if answer == "rest.carry_on" else {}))
    table.restart()
    assert not is_asked()
    table.gm("history.undo", group=rest)


@pytest.mark.parametrize("way", ["switch", "switch a day later", "undo"])
def test_rests_come_back_on_without_one_whom_the_first_release_left_in(table, monkeypatch, way):
    table.add("ann")
    table.add("bo")
    rest = table.gm("rest.start", characters=["ann", "bo"], kind="long", site="sea")["rest"]
    table.gm("rules.load", toml="subjects.rests = false")
    switched_off = table.seq
    with monkeypatch.context() as first_release:
        first_release.setattr(ending, "leave", lambda *_: None)
        table.gm("character.remove", character="bo")
    table.restart()

    if way == "switch a day later":
        table.gm("clock.advance", seconds=DAY)
    if way == "undo":
        table.gm("history.undo", seq=switched_off)
    else:
        table.gm("rules.load", toml="")

    assert [each["character"] for each in table.gm.view["rests"][rest]["members"]] == ["ann"]
    table.gm("rest.advance", rest=rest, until="end")
    assert not table.gm.view["rests"]
