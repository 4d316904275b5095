import pytest
from msgspec import DecodeError

from companion.rules import checks
from companion.rules.dice import Modifier
from companion.rules.text import text


def test_what_could_not_be_loaded_again_is_never_stored(table):
    table.add("ann", hp={"value": 1, "max": 9})
    stay = {"characters": ["ann"], "kind": "long", "site": "inn", "benefit": {"temp_hp": 5}}
    table.gm("rest.advance", rest=table.gm("rest.start", **stay)["rest"], until="end")

    with table.refused("command.out_of_bounds"):  # the inn's 5 are still on their way
        table.add("ann", hp={"value": 1, "max": 9, "temp": 1_000_000})

    table.restart()
    assert table.sheet("ann")["hp"]["temp"] == 5


def test_nor_is_the_outcome_of_a_faulty_rule(table, monkeypatch):
    table.add("ann")
    halved = Modifier(cause=text("cause.sheet"), value=0.5)
    before = table.seq

    with monkeypatch.context() as faulty:
        faulty.setattr(checks, "ability_modifier", lambda *_: halved)
        with pytest.raises(DecodeError):
            table.gm("check.roll", character="ann", ability="str")

    table.restart()
    assert (table.seq, table.gm.outcomes) == (before, [])
