"""Every command is played among marked secrets, and every byte for a player is searched."""

import json
from contextlib import suppress

import pytest

from companion.campaign.engine.formats.english import in_english
from companion.campaign.hosting.registration import register_subjects
from companion.rules.refusal import Refusal
from tests.campaign.moves import PARTY
from tests.campaign.outbox import acquire
from tests.campaign.queries import QUERIES
from tests.campaign.sheets import sheets
from tests.faults.chance import Chance
from tests.faults.errands import PLAYS
from tests.faults.secrets import PRIVATE, SECRET, Secrets, cards_in, leaks
from tests.length import LONG
from tests.table import Table, as_sent

register_subjects()

EVERY_MOVE = PLAYS | QUERIES
MOVES_IN_A_CAMPAIGN = 4
OWNED = ("ann", "eve")
"""Ann takes part in the moves. Eve never does, and knows only Common."""


class SecretiveGm:
    """What a move calls `table.gm`. Ann's player tries each command first."""

    def __init__(self, table, secrets):
        self.seat, self.answers = table.gm, []
        self._secrets, self._player = secrets, table.player("ann_player")

    @property
    def view(self):
        return self.seat.view

    def __call__(self, name, /, **args):
        args = self._secrets.planted_in(name, args)
        try:
            self.answers.append(result := self._player(name, **args))
        except Refusal as refusal:
            if not leaks(args, SECRET):
                self.answers.append(in_english(refusal.text))
            return self.seat(name, **args)
        return result


def play(table, names, secrets, chance):
    """Return all that was sent to Ann's player, to Eve's, to the chat and to the GM."""
    acquire(table)
    ann, eve = table.player("ann_player"), table.player("eve_player")
    table.gm = gm = SecretiveGm(table, secrets)
    table.add("eve", languages=["common"])
    for character in PARTY:
        table.add(character, **chance.draw(sheets))
    for name in names:
        with suppress(Refusal):
            gm(name, **EVERY_MOVE[name](table, chance.draw))
            if chance.one_in(3):
                gm("history.undo", seq=table.seq, with_later=True)
    for name in ("history.list", "rest.odds"):
        with suppress(Refusal):
            gm(name)
    table.restart()

    def all_of(seat):
        return [seat.frames, seat("history.list", limit=200), seat("history.export", format="csv")]

    return [all_of(ann), gm.answers], all_of(eve), cards_in(gm.seat.frames), gm.seat.frames


@pytest.mark.parametrize("seed", range(12 if LONG else 1))
@pytest.mark.parametrize(
    "secrets",
    [
        Secrets(OWNED, hidden=False, hidden_vehicles=True),
        Secrets(OWNED, hidden=True),
    ],
    ids=["false names and hidden vehicles", "hidden creatures"],
)
def test_no_command_sends_a_player_a_secret(tmp_path, secrets, seed):
    chance, found = Chance(seed), []
    order = chance.shuffled(EVERY_MOVE)
    for first in range(0, len(order), MOVES_IN_A_CAMPAIGN):
        names = order[first : first + MOVES_IN_A_CAMPAIGN]
        with Table(tmp_path / str(first)) as table:
            ann, eve, chat, gm = play(table, names, secrets, chance)
        assert leaks(gm, SECRET), "the GM is told the real names, so the search can find them"
        found += leaks(ann, SECRET) + leaks([eve, chat], SECRET, PRIVATE)
        if secrets.hidden:
            written = json.dumps(as_sent([ann, eve, chat]))
            for trace in ("Stranger", '"bo"', '"cy"', '"mechanic",'):
                if (at := written.find(trace)) >= 0:
                    found.append(f"{names}: {written[max(0, at - 200) : at + 50]}")
    assert not found, "\n\n".join(found)
