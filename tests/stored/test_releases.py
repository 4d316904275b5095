"""Every release opens, whole, the campaign that each earlier release stored here."""

import json
from contextlib import contextmanager, suppress
from itertools import count

import pytest
from sqlalchemy import select

from companion.campaign.engine.entities.kinds import entity_kinds, read_entity
from companion.campaign.engine.log.outcome import Journal, Outcome
from companion.campaign.hosting.registration import register_subjects
from companion.rules.refusal import Refusal
from companion.store import snapshots, tables
from companion.store.directory import Directory
from companion.store.restoring import bring_in
from tests.campaign.outbox import drain
from tests.stored.make import FOLDER, THIS_RELEASE, require_unreleased
from tests.table import DAY, Table, check_wording


def rows(engine, table):
    with engine.connect() as connection:
        return connection.execute(select(table)).all()


def holds(now, then):
    """Whether nothing that was stored has been lost. A later release may add fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], each) for key, each in then.items())
    if isinstance(then, list):
        now = [*now.values()] if isinstance(now, dict) else now  # an upgrade may file it by name
        return len(now) == len(then) and all(any(holds(a, b) for a in now) for b in then)
    return now == then


def check_entity(kind, body):
    assert holds(json.loads(read_entity(kind, body).model_dump_json()), json.loads(body)), kind


each_release = pytest.mark.parametrize(
    "file", sorted(FOLDER.glob(f"*{snapshots.SUFFIX}")), ids=lambda file: file.name
)


@contextmanager
def reopened(file, folder):
    with Table(folder) as table, snapshots.opened(file, folder) as saved:
        [campaign] = Directory(saved).campaigns()
        bring_in(saved, table.engine, [campaign])
        table._id, table.ids = campaign.id, count(10**6)  # past the ids that are in its log
        table.restart()
        assert table.seq == len(rows(saved, tables.log))
        yield table


@each_release
def test_a_stored_campaign_opens_whole_and_plays_on(file, tmp_path):
    with reopened(file, tmp_path) as table:
        for entity in rows(table.engine, tables.entities):
            check_entity(entity.kind, entity.body)
        for entry in rows(table.engine, tables.log):
            assert Outcome.of(entry).seq == entry.seq
            check_wording(json.loads(entry.outcome))
            for previous in Journal.of(entry).previous:
                if previous.body:
                    check_entity(previous.kind, previous.body)

        assert table.player("ann_player").view["characters"]["ann"]["mine"]
        drain(table)
        then = table.now
        assert table.gm("clock.advance", seconds=30 * DAY) == {"now": then + 30 * DAY}
        table.gm("history.undo", seq=table.seq)
        assert table.now == then
        table.check_views()


@each_release
def test_what_a_release_did_can_still_be_undone(file, tmp_path):
    with reopened(file, tmp_path) as table:
        standing = [each for each in rows(table.engine, tables.log) if each.undone_by is None]
        restored = set()
        for entry in sorted(standing, key=lambda each: each.seq, reverse=True):
            with suppress(Refusal):
                table.gm("history.undo", seq=entry.seq)
                for previous in Journal.of(entry).previous:
                    now = table.campaign.state.get(entity_kinds()[previous.kind], previous.id)
                    assert now == (previous.body and read_entity(previous.kind, previous.body))
                    restored.add(previous.kind)

        assert restored >= {"rest", "rester", "vehicle", "organization"}
        table.check_views()


def test_a_release_is_never_stored_again():
    with pytest.raises(SystemExit, match="has been released"):
        require_unreleased("0.1.0")


def test_this_releases_campaign_has_every_kind_of_entity(tmp_path):
    register_subjects()
    with snapshots.opened(THIS_RELEASE, tmp_path) as saved:
        stored = {entity.kind for entity in rows(saved, tables.entities)}

    assert stored == entity_kinds().keys(), "Run: python -m tests.stored.make"
