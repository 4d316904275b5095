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
        self._scene = None

    @property
    def view(self):
        return self.seat.view

    def __call__(self, name, /, **args):
        args = self._secrets.planted_in(name, args)
        if name == "scene.show":
            self._scene = args
        try:
            self.answers.append(result := self._player(name, **args))
        except Refusal as refusal:
            if not leaks(args, SECRET):
                self.answers.append(in_english(refusal.text))
            return self.seat(name, **args)
        if self._scene and name in QUERIES:
            self._change_every_ac()
            assert self._player(name, **args) == result, f"{name} depends on a creature's AC"
        return result

    def _change_every_ac(self):
        contents = self._scene["contents"]
        tokens = [each | {"ac": each.get("ac", 10) + 3} for each in contents["tokens"]]
        self("scene.show", **self._scene | {"contents": contents | {"tokens": tokens}})


def undo_the_latest(table, players):
    """Whoever heard of an outcome hears of its undoing, and nobody else does."""
    seq = table.seq
    table.gm("history.undo", seq=seq, with_later=True)
    for seat in players:
        heard = any(each["seq"] == seq for each in seat.outcomes)
        assert heard == any(seq in each["undoes"] for each in seat.outcomes), seat.outcomes[-1]


def play(table, names, secrets, chance):
    """Return all that was sent to Ann's player, to the other players, to the chat and to the GM."""
    acquire(table)
    ann, eve, guest = map(table.player, ("ann_player", "eve_player", "player_with_no_character"))
    table.gm = gm = SecretiveGm(table, secrets)
    table.add("eve", languages=["common"])
    for character in PARTY:
        table.add(character, **chance.draw(sheets))
    for name in names:
        with suppress(Refusal):
            gm(name, **EVERY_MOVE[name](table, chance.draw))
            if chance.one_in(3):
                undo_the_latest(table, (ann, eve, guest))
    for name in ("history.list", "rest.odds"):
        with suppress(Refusal):
            gm(name)
    table.restart()

    def all_of(seat):
        return [seat.frames, seat("history.list", limit=200), seat("history.export", format="csv")]

    others = [all_of(eve), all_of(guest)]
    return [all_of(ann), gm.answers], others, cards_in(gm.seat.frames), gm.seat.frames


def campaigns(folder, moves, secrets, seed):
    """Play each of these moves, a few to a campaign."""
    chance = Chance(seed)
    order = chance.shuffled(moves)
    for first in range(0, len(order), MOVES_IN_A_CAMPAIGN):
        names = order[first : first + MOVES_IN_A_CAMPAIGN]
        with Table(folder / str(first)) as table:
            yield names, table, play(table, names, secrets, chance)


@pytest.mark.parametrize("seed", range(12 if LONG else 1))
@pytest.mark.parametrize(
    "secrets",
    [
        Secrets(OWNED, hidden=False, vehicles="hidden"),
        Secrets(OWNED, hidden=True, vehicles="disguised"),
    ],
    ids=["false names and hidden vehicles", "hidden creatures and false names for vehicles"],
)
def test_no_command_sends_a_player_a_secret(tmp_path, secrets, seed):
    found = []
    for names, _, (ann, others, chat, gm) in campaigns(tmp_path, EVERY_MOVE, secrets, seed):
        assert leaks(gm, SECRET), "the GM is told the real names, so the search can find them"
        found += leaks(ann, SECRET) + leaks([others, chat], SECRET, PRIVATE)
        if secrets.hidden:
            written = json.dumps(as_sent([ann, others, chat]))
            for trace in ("Stranger", '"bo"', '"cy"', '"mechanic",'):
                if (at := written.find(trace)) >= 0:
                    found.append(f"{names}: {written[max(0, at - 200) : at + 50]}")
    assert not found, "\n\n".join(found)


def _quoted(said):
    return said["values"]["what"] if said["key"].startswith("history.undone") else said


OF_THE_WHOLE_TABLE = (
    "clock.",
    "rules.",
    "language.scene_",
    "language.speech.",
    "organization.rev",
    "history.revealed.organization.",
)
"""How the reports begin that are about no creature or vehicle, or are meant to be overheard."""
OF_SOMEONE = ("rest.", "vehicle.", "drive.", "voyage.", "port.", "character.", "skill.", "check.")
"""How the commands begin that need a creature or a vehicle."""


@pytest.mark.parametrize("seed", range(12 if LONG else 1))
def test_players_hear_nothing_of_what_only_the_hidden_take_part_in(tmp_path, seed):
    """Even a report that names nobody would show that somebody is there."""
    secrets, heard, causes = Secrets(("eve",), hidden=True, vehicles="hidden"), set(), set()
    for _, table, _ in campaigns(tmp_path, PLAYS, secrets, seed):
        eve = table.player("eve_player")
        told = (report["text"] for outcome in eve.outcomes for report in outcome["reports"])
        heard |= {_quoted(each)["key"] for each in told}
        causes |= {(each["command"], each["group"]) for each in eve.outcomes}
        assert not any([eve.view["rests"], eve.view["vehicles"], eve("rest.odds")["rests"]])
        for subject in ("rests", "vehicles", "voyages"):
            assert not eve("history.list", subject=subject)["outcomes"]
    assert "clock.advanced" in heard
    assert not {key for key in heard if not key.startswith(OF_THE_WHOLE_TABLE)}
    assert not {(name, group) for name, group in causes if group or name.startswith(OF_SOMEONE)}
