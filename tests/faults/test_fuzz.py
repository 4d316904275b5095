"""Bad input is taken or refused in words, under caps, and the campaign still loads afterwards."""

import json
from contextlib import contextmanager, suppress
from importlib.resources import files
from tomllib import loads

import pytest
import tomli_w
from pydantic import TypeAdapter, ValidationError

from companion.campaign.engine.formats.english import in_english
from companion.campaign.engine.pipeline.request import Request
from companion.rules.fields import Limits
from companion.rules.formula import Formula, read
from companion.rules.refusal import Refusal
from companion.rules.text import text
from companion.server import frames
from companion.server.settings import Settings
from tests.campaign.moves import PARTY
from tests.campaign.outbox import acquire
from tests.campaign.sheets import sheets
from tests.faults.chance import Chance
from tests.faults.errands import PLAYS
from tests.faults.mangling import capped, garbled, mangled
from tests.length import LONG
from tests.table import LoadedDice


@pytest.fixture(params=range(12 if LONG else 1))
def chance(request):
    return Chance(request.param)


@pytest.fixture
def table(table, chance):
    acquire(table)
    table.player("ann_player")
    for character in PARTY:
        table.add(character, **chance.draw(sheets))
    yield table
    table.restart()


@contextmanager
def survived(given):
    try:
        with capped():
            yield
    except Refusal as refusal:
        assert in_english(refusal.text)  # noqa: PT017, because either outcome is allowed
    except BaseException as error:
        error.add_note(f"Given: {given!r:.1500}")
        raise


def attempt(table, name, args, meanwhile=lambda: None):
    """Send a command, and undo it if it is taken. What it stored must load."""
    with survived((name, args)):
        before = table.seq
        table.execute(Request(table.gm.user, f"fuzz {next(table.ids)}", name, args))
        if table.seq > before:
            meanwhile()
            table.restart()
            table.gm("history.undo", seq=before + 1, with_later=True)


def test_frames(chance):
    settings = Settings()
    command = {"type": "command", "id": "1", "name": "check.roll", "dice": [20], "as": "ann"}
    hello = {"type": "hello", "protocol": 1, "token": "t", "since": 3, "epoch": "e"}
    good = [
        (frames.read_frame, command | {"args": {"character": "ann"}}),
        (frames.read_frame, {"type": "attach", "user": "ann"}),
        (frames.read_hello, hello),
    ]
    for reader, frame in good * 200:
        for sent in (json.dumps(mangled(frame, chance)), garbled(json.dumps(frame), chance)):
            with survived(sent):
                assert reader(frames.decode(sent), settings).type


def test_dice_formulas(chance):
    formulas, dice, taken = TypeAdapter(Formula), LoadedDice(), 0
    for _ in range(1_000):
        with survived(formula := garbled("2d6 + 1d20 - 3", chance)), suppress(ValidationError):
            found = read(formulas.validate_python(formula, context=Limits()))
            assert found.lowest <= found.roll(text("cause.fixed"), dice).total <= found.highest
            taken += 1
    assert taken


def test_the_arguments_of_commands(table, chance):
    for name in chance.shuffled(PLAYS)[: None if LONG else 30]:
        with suppress(Refusal):
            args = PLAYS[name](table, chance.draw)
            for _ in range(6 if LONG else 3):
                attempt(table, name, mangled(args, chance))


def test_house_rules_and_play_under_them(table, chance):
    def play_on():
        for name in chance.shuffled(PLAYS.keys() - {"rules.load", "history.undo"})[:3]:
            with suppress(Refusal):
                table.gm(name, **PLAYS[name](table, chance.draw))

    defaults = sorted((files("companion.rules") / "defaults").iterdir(), key=str)
    for _ in range(30):
        rules = loads(chance.choice(defaults).read_text(encoding="utf-8"))
        toml = tomli_w.dumps(_differences(rules, mangled(rules, chance)))
        attempt(table, "rules.load", {"toml": toml}, play_on)
        attempt(table, "rules.load", {"toml": garbled(toml, chance)})


@pytest.mark.parametrize("which", ["vehicles", "weapons"])
def test_catalogue_tables(table, chance, which):
    headings, *rows = table.gm("catalogue.export", table=which)["csv"].splitlines()
    for _ in range(60):
        row = chance.choice(rows)
        for source in (
            f"{headings}\n{garbled(row, chance)}",
            garbled(f"{headings}\n{row}", chance),
        ):
            attempt(table, "catalogue.preview", {"text": source})
        if chance.one_in(6):
            attempt(table, "catalogue.import", {"text": source})


def _differences(old, new):
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return json.loads(json.dumps(new).replace("null", "0"))  # TOML has no null
    return {
        key: _differences(old.get(key), each) for key, each in new.items() if each != old.get(key)
    }
