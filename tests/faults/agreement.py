"""What must hold once a troubled table has settled. The truth is read from the database alone."""

import json

from sqlalchemy import select

from companion.campaign.engine.effects.outbox import Effect
from companion.campaign.engine.entities.kinds import entity_kinds
from companion.campaign.engine.entities.state import State
from companion.campaign.engine.log.outcome import Outcome
from companion.campaign.engine.viewing.names import encoded_for
from companion.campaign.engine.viewing.views import Views, outcome_view
from companion.store import tables
from companion.store.archive import Archive
from tests.faults.secrets import check_secrets


def check_agreement(table):
    table.tabs.catch_up()
    archive = Archive(table.engine, table.id)
    stored = table.run(archive.load())
    state = State(entity_kinds()[kind].model_validate_json(body) for kind, body in stored.entities)
    _check_browsers(table, state)
    _check_world(table, state)
    _check_log(table, stored.seq)
    check_secrets(table)


def _check_browsers(table, state):
    """Each has the true view, and has heard of each outcome that it may see once, in order."""
    log = tables.log.c
    with table.engine.connect() as connection:
        entries = connection.execute(select(tables.log).where(log.campaign == table.id))
        outcomes = sorted(map(Outcome.of, entries), key=lambda outcome: outcome.seq)
    for browser in table.browsers:
        seat = table.caught_up(browser)
        for each in (seat, *browser.relayed.values()):
            assert each.view == json.loads(encoded_for(each.user, Views(state).whole(each.user)))
        heard = [each["seq"] for each in seat.outcomes]
        # One that undo took back was heard only by those who were listening at the time.
        told = (each.but(undone=False) if each.seq in heard else each for each in outcomes)
        assert heard == [each.seq for each in told if outcome_view(each, seat.user)]


def _check_world(table, state):
    """Nothing waits, nothing was applied twice, and the service knows the actors as they are."""
    world = table.world
    assert not state.all(Effect)
    assert set(world.applications.values()) <= {1}
    for key, actor in world.actors.items():
        if mirror := state.get(type(actor), key):
            assert (mirror.snapshot, mirror.expected) == (actor.snapshot, None)
    if not table.gm.view["campaign"]["clock"]["jump"]:
        assert world.time == state.now


def _check_log(table, last):
    """The log holds exactly the commands that were acknowledged, and they are not run again."""
    kept, log = {}, tables.log.c
    for browser, frame, answer in table.answered:
        if answer.get("seq", 0) > len(kept):
            assert answer["seq"] == len(kept) + 1
            kept[answer["seq"]] = browser, frame
    assert len(kept) == last
    for seq in table.chance.sample(sorted(kept), min(10, last)):
        browser, frame = kept[seq]
        [again] = table.run(browser.ask(frame))
        with table.engine.connect() as connection:
            stored = connection.scalar(
                select(log.result).where(log.campaign == table.id, log.seq == seq)
            )
        assert (again["seq"], again["result"]) == (seq, json.loads(stored))
