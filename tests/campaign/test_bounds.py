import re

import pytest
from pydantic import ValidationError

from companion.campaign.engine.entities.upgrades import read_stored
from companion.campaign.engine.formats.english import in_english
from companion.campaign.party.roster import Character
from companion.rules import checks
from companion.rules.dice import Modifier
from companion.rules.places import Amenities, Place
from companion.rules.refusal import Refusal
from companion.rules.sheet import HitPoints, Sheet
from companion.rules.text import text
from tests.campaign.vehicles.garage import build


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
    before = table.seq

    with monkeypatch.context() as faulty, table.refused("command.out_of_bounds"):
        faulty.setattr(checks, "ability_modifier", lambda *_: Modifier(cause=text("x"), value=0.5))
        table.gm("check.roll", character="ann", ability="str")

    table.restart()
    assert (table.seq, table.gm.outcomes) == (before, [])


@pytest.mark.parametrize("mistake", [{"valeu": 1}, {"value": -5}, {"value": 10}, {"max": "9"}])
def test_a_copy_is_checked_as_a_new_record_is(mistake):
    with pytest.raises(ValidationError):
        HitPoints(**{"value": 7, "max": 9} | mistake)
    with pytest.raises(ValidationError):
        HitPoints(value=7, max=9).but(**mistake)


def test_what_a_steady_character_hides_cannot_be_read_as_nothing():
    sheet = Sheet(name="Ann", abilities={}, hp=HitPoints(value=7, max=9))
    steady = Character(id="ann", snapshot=sheet).steady

    for field in ("hp", "hit_dice", "pools"):
        with pytest.raises(AttributeError):
            getattr(steady.sheet, field)
    with pytest.raises(KeyError):
        steady.sheet.but(gold=1)


@pytest.mark.parametrize("blank", [" ", "\t\u00a0"])
def test_a_name_of_spaces_is_refused_but_one_that_is_stored_opens(table, blank):
    table.add("ann")
    build(table)
    for command, args in {
        "place.save": {"name": blank, "site": "inn"},
        "voyage.start": {"vehicle": "car", "destination": blank, "miles": 9},
        "training.provide": {"characters": ["ann"], "tutor": {"name": blank, "level": 5}},
    }.items():
        with pytest.raises(Refusal) as refused:
            table.gm(command, **args)
        assert re.search("(name|destination) must be filled in", in_english(refused.value.text))

    stored = Place(id="inn", amenities=Amenities(name=blank, site="inn"))
    assert read_stored(Place, stored.model_dump_json()) == stored
