"""Every command that changes the game, after any others, is exactly undone."""

import json
import shutil
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from hypothesis import assume, given, reject, settings
from hypothesis import strategies as st
from sqlalchemy import select

from companion.campaign.engine.effects.mirror import Mirror
from companion.campaign.engine.entities.kinds import entity_kinds
from companion.campaign.engine.formats.encoding import encoded
from companion.campaign.engine.formats.english import strings
from companion.campaign.engine.log.outcome import Journal, Outcome
from companion.campaign.engine.pipeline.commands import COMMANDS
from companion.campaign.hosting.registration import register_subjects
from companion.campaign.organizations.sampling import samples
from companion.rules.record import Singleton
from companion.rules.refusal import Refusal
from companion.store import tables
from tests.browser.undoable import PLAYS
from tests.campaign.actors import Actors
from tests.campaign.moves import MOVES, PARTY
from tests.campaign.outbox import acquire, drain, take
from tests.campaign.sheets import sheets
from tests.faults.chance import Chance
from tests.length import LONG
from tests.table import Table

register_subjects()


def with_plain_texts(entity):
    """A text within a text is read back as its fields, so one that holds any is compared so."""
    body = encoded(entity)
    return entity.model_validate_json(body) if b'"values":' in body else entity


def game(table, *, mirrors=True):
    """All that play can change: what the service owns, and what it expects Foundry to hold."""
    state, found = table.campaign.state, {}
    for name, kind in entity_kinds().items():
        if mirrors and issubclass(kind, Mirror):
            found[name] = {key: m.expected or m.snapshot for key, m in state.all(kind).items()}
        elif kind.undoable:
            kept = {key: with_plain_texts(each) for key, each in state.all(kind).items()}
            found[name] = state.one(kind) if issubclass(kind, Singleton) else kept
    return found | {"house_rules": found["house_rules"].written}


@pytest.fixture(scope="module")
def empty_database(tmp_path_factory):
    with Table(folder := tmp_path_factory.mktemp("empty")):
        pass
    return folder


@contextmanager
def seated(empty_database, draw):
    with (
        tempfile.TemporaryDirectory() as folder,
        Table(Path(shutil.copytree(empty_database, folder, dirs_exist_ok=True))) as table,
    ):
        acquire(table)
        table.player("ann_player")
        for character in PARTY:
            table.add(character, **draw(sheets))
        yield table


def check_entry(table, seq, before):
    """What reaches Foundry is undone there in a test too, and what says nothing can be named."""
    entry = table.run(table.campaign._context.archive.entry(seq))
    outcome, vehicles = Outcome.of(entry), game(table)["vehicle"]
    refigured = any(
        was.has_actor and (now.design, now.hidden) != (was.design, was.hidden)
        for key, was in before["vehicle"].items()
        if (now := vehicles.get(key))
    )
    if refigured or Journal.of(entry).effects:
        assert outcome.command in PLAYS, "Add its play to tests/browser/undoable.py"
    if not outcome.reports:
        assert f"COMPANION.history.did.{outcome.command}" in strings()


UNPLAYABLE = set() if samples() else {"organization.load_sample"}
"""The sample may have been deleted."""


@pytest.mark.parametrize(
    "name", [name for name, each in COMMANDS.items() if each.undoable and name not in UNPLAYABLE]
)
@settings(max_examples=8 if LONG else 3)
@given(data=st.data())
def test_a_command_and_its_undo_restore_the_state(empty_database, name, data):
    draw = data.draw
    with seated(empty_database, draw) as table:
        for earlier in draw(st.lists(st.sampled_from(sorted(MOVES)), max_size=3)):
            with suppress(Refusal):
                table.gm(earlier, **MOVES[earlier](table, draw))
        try:
            drain(table)
            args = MOVES[name](table, draw)
            drain(table)
            before, seq = game(table), table.seq
            table.gm(name, **args)
        except Refusal:
            reject()
        assume(table.seq > seq)
        check_entry(table, seq + 1, before)

        draw(st.sampled_from([lambda _: None, take, drain]))(table)  # unsent, sent or applied
        table.gm("history.undo", seq=seq + 1)

        assert game(table) == before
        drain(table)
        table.check_views()
        table.restart()
        assert game(table) == before


def undoable_since(table, seq):
    """None if bookkeeping, which cannot be undone, has changed the game meanwhile."""
    log, touches = tables.log.c, tables.touches.c
    with table.engine.connect() as connection:
        outcomes = map(json.loads, connection.scalars(select(log.outcome).where(log.seq > seq)))
        undoable = {outcome["seq"] for outcome in outcomes if outcome["undoable"]}
        touching = set(connection.scalars(select(touches.seq).where(touches.seq > seq)))
    return sorted(undoable) if touching <= undoable else None


IMPOSSIBLE_ALONE = {
    "history.missed_its_time",
    "organization.name_in_the_way",
    "place.name_taken",
    "rest.would_be_over",
    "voyage.overtaken",
}
"""An undo that would leave what play could not. It must succeed once later ones are undone."""


@contextmanager
def unless_another_comes_first():
    try:
        yield
    except Refusal as refusal:
        if refusal.code not in IMPOSSIBLE_ALONE:
            raise


# In these Foundry moves its own clock, which no effect shows.
CHAINED = sorted(MOVES.keys() - {"clock.observe", "clock.settle_jump"})
REPEATED = set(CHAINED) - {"vehicle.sync"}  # Foundry never sends an old reading again
SUBJECTS = sorted({MOVES[name].__module__ for name in CHAINED})


def play_a_chain(table, actors, chance, length):
    """Moves of one or two subjects, and passing time. Half repeat a command on the same things."""
    subjects = chance.sample(SUBJECTS, chance.randint(1, 2))
    names = ["clock.advance", *(name for name in CHAINED if MOVES[name].__module__ in subjects)]
    for _ in range(length):
        earlier = [(name, args) for name, args in table.gm.sent if name in REPEATED]
        with suppress(Refusal):
            if earlier and chance.one_in(2):
                name, args = chance.choice(earlier)
            else:
                args = MOVES[name := chance.choice(names)](table, chance.draw)
            if name == "vehicle.sync":
                actors.edit_hull(**args)
            table.gm(name, **args)
        chance.choice([lambda: None, lambda: take(table), actors.catch_up])()


@settings(max_examples=200 if LONG else 30)
@given(seed=st.integers(0, 2**32))
def test_a_chain_undone_in_any_order_restores_the_state_and_the_actors(empty_database, seed):
    chance = Chance(seed)
    with seated(empty_database, chance.draw) as table:
        actors = Actors(table)
        actors.caps_healing = chance.one_in(2)
        before, start, began_at = game(table, mirrors=False), table.seq, table.now
        play_a_chain(table, actors, chance, 7)
        assume(seqs := undoable_since(table, start))

        actors.caps_healing, undone = False, []
        for seq in [*chance.shuffled(seqs), *reversed(seqs)]:
            if seq not in undone:
                with unless_another_comes_first():
                    undone += table.gm("history.undo", seq=seq, with_later=True)["undone"]
        actors.catch_up()

        assert sorted(undone) == seqs
        assert game(table, mirrors=False) == before
        assert (actors.changed, actors.time) == ({}, began_at)
        table.check_views()
