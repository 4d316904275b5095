"""Moves for the commands that keep the books. They cannot be undone, so `MOVES` has none."""

from hypothesis import strategies as st

from tests.campaign.moves import MOVES, PARTY
from tests.campaign.sheets import sheets


def _anyone(draw):
    return draw(st.sampled_from(PARTY))


def _undo(table, draw):
    if draw(st.integers(0, 3)) == 0:  # so that even a new campaign has something to undo
        table.gm("clock.advance", seconds=60)
        return {"seq": table.seq}
    return {"seq": max(1, table.seq - draw(st.integers(0, 12))), "with_later": True}


def _sync(table, draw):
    character = _anyone(draw)
    sheet = {"name": character.title(), "owners": [f"{character}_player"], **draw(sheets)}
    return {"character": character, "sheet": sheet}


def _remove(table, draw):
    table.add(character := f"guest{next(table.ids)}")
    return {"character": character}


def _withdraw(table, draw):
    table.gm("rest.request", character=(character := _anyone(draw)), kind="long")
    return {"character": character}


ERRANDS = {
    "access.pairing_code": lambda table, draw: {},
    "character.remove": _remove,
    "character.sync": _sync,
    "history.undo": _undo,
    "rest.request": lambda table, draw: {"character": _anyone(draw), "kind": "short"},
    "rest.withdraw_request": _withdraw,
    "user.invite": lambda table, draw: {"user": f"guest{next(table.ids)}"},
}

PLAYS = MOVES | ERRANDS
