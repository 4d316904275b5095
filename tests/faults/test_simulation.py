"""Every command is played while sockets drop, frames repeat, GMs change and services restart."""

from collections import Counter

import pytest

from companion.campaign.engine.pipeline.commands import COMMANDS
from companion.campaign.hosting.registration import register_subjects
from companion.store.database import open_database
from tests.campaign.moves import PARTY
from tests.campaign.queries import QUERIES
from tests.campaign.sheets import sheets
from tests.faults.agreement import check_agreement
from tests.faults.chance import Chance
from tests.faults.errands import MISHAPS, PLAYS
from tests.faults.foundry import Tabs
from tests.faults.troubled_table import TroubledTable
from tests.length import LONG

MOVES_IN_A_CAMPAIGN = 40
MOST_CAMPAIGNS = 30
KINDS_OF_FAULT = 6
CHANGES = PLAYS | MISHAPS

register_subjects()


def play(table, name, plays=CHANGES):
    """Return whether the rules allowed it."""
    with table.refusable():
        table.gm(name, **plays[name](table, table.chance.draw))
        return True
    return False


def meanwhile(table):
    """What happens between two moves."""
    chance = table.chance
    if chance.one_in(2):
        table.tabs.work()
    if chance.one_in(5):
        play(table, "history.undo")
    if chance.one_in(15):
        table.tabs.hand_over(released=chance.one_in(2))
    if chance.one_in(8):  # a snapshot that lacks the effects still on their way
        command, args = table.world.snapshot(chance.choice(sorted(table.world.actors)))
        with table.refusable():
            table.gm(command, **args)
    if chance.one_in(20):
        check_agreement(table)


def simulate(engine, seed):
    chance, faults, unplayed = Chance(seed), Counter(), set(COMMANDS)
    for _ in range(MOST_CAMPAIGNS):
        with TroubledTable(engine, chance, faults) as table:
            table.tabs.work()
            for character in PARTY:
                table.add(character, **chance.draw(sheets))
            for name in chance.shuffled(unplayed & CHANGES.keys() or CHANGES)[:MOVES_IN_A_CAMPAIGN]:
                if play(table, name):
                    unplayed.discard(name)
                meanwhile(table)
            unplayed -= {name for name in chance.shuffled(QUERIES) if play(table, name, QUERIES)}
            check_agreement(table)
            unplayed -= Tabs.COMMANDS & {
                frame["name"] for _, frame, answer in table.answered if "result" in answer
            }
        if not unplayed and len(faults) == KINDS_OF_FAULT:
            return
    pytest.fail(f"Never allowed: {sorted(unplayed)}. Faults met: {faults}")


def test_the_simulation_knows_how_to_play_every_command():
    assert COMMANDS.keys() == CHANGES.keys() | QUERIES.keys() | Tabs.COMMANDS


@pytest.mark.parametrize("seed", range(24 if LONG else 1))
def test_the_service_every_browser_and_the_actors_agree(tmp_path, request, seed):
    """Every fourth seed plays on PostgreSQL."""
    url = request.getfixturevalue("cluster").new_database() if seed % 4 == 1 else None
    with open_database(tmp_path, url) as engine:
        simulate(engine, seed)
