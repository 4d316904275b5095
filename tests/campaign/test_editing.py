"""A command that sets something changes only what it is given, and claims no more."""

import pytest
from hypothesis import Phase, given, reject, settings
from hypothesis import strategies as st

from companion.campaign.engine.formats.english import in_english
from companion.campaign.engine.pipeline.commands import COMMANDS
from companion.rules.record import Record
from companion.rules.refusal import Refusal
from tests.campaign.moves import MOVES
from tests.campaign.outbox import drain
from tests.campaign.test_undo_property import UNPLAYABLE, empty_database, game, seated

__all__ = ["empty_database"]

CHOICES = {
    "language.give_aid": {"seconds", "language"},
    "organization.reveal": {"what", "revealed"},
    "rules.load": {"toml"},
}
"""Arguments that say what to do, or to what. Without one, the command is another request."""


DEEDS = {"catalogue.import", "clock.advance", "language.speak", "scene.end", "vehicle.damage"}
"""Like a roll, these are told each time, even when they leave the game as it was."""


def is_record(kind):
    return isinstance(kind, type) and issubclass(kind, Record)


def has_optional(kind):
    return is_record(kind) and any(
        not field.is_required() or has_optional(field.annotation)
        for field in kind.model_fields.values()
    )


def without_each_optional(kind, args):
    """The arguments less one optional part, for each such part, and its path."""
    for name, value in args.items():
        field = kind.model_fields[name]
        if not field.is_required():
            yield name, {key: each for key, each in args.items() if key != name}
        elif is_record(field.annotation):
            for path, fewer in without_each_optional(field.annotation, value):
                yield f"{name}.{path}", args | {name: fewer}


def after(table, name, args):
    """The game as the command would leave it, or None if it is refused."""
    seq = table.seq
    try:
        table.gm(name, **args)
    except Refusal:
        return None
    played = game(table)
    if table.seq > seq:
        table.gm("history.undo", seq=seq + 1, with_later=True)
    return played


@pytest.mark.parametrize(
    "name",
    [
        name
        for name, each in COMMANDS.items()
        if each.undoable and name not in UNPLAYABLE and has_optional(each.arguments)
    ],
)
@settings(max_examples=3, phases=[Phase.generate])
@given(data=st.data())
def test_what_is_left_out_stays_as_it_was(empty_database, name, data):
    with seated(empty_database, data.draw) as table:
        try:
            args = MOVES[name](table, data.draw)
            table.gm(name, **args)
        except Refusal:
            reject()
        drain(table)
        saved, heard = game(table), len(table.gm.outcomes)
        if after(table, name, args) != saved:  # it adds or acts, where an edit sets
            return
        reports = [report for each in table.gm.outcomes[heard:] for report in each["reports"]]
        is_deed = name in DEEDS or any(report["rolls"] for report in reports)
        said = [in_english(report["text"]) for report in reports]
        assert [line for line in said if not is_deed or "change" in line] == []
        erased = [
            path
            for path, fewer in without_each_optional(COMMANDS[name].arguments, args)
            if after(table, name, fewer) not in (saved, None)
        ]

        assert set(erased) <= CHOICES.get(name, set())
