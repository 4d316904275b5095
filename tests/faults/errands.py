"""Moves for the commands that keep the books. They cannot be undone, so `MOVES` has none."""

from hypothesis import strategies as st

from tests.campaign.moves import MOVES, PARTY
from tests.campaign.moves.vehicles import car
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


def _revoke(table, draw):
    table.gm("user.invite", user=(guest := f"guest{next(table.ids)}"))
    [token] = [each for each in table.gm("access.list")["tokens"] if each["user"] == guest]
    return {"id": token["id"]}


def _failed_effect(table, draw):
    table.tabs.catch_up()
    table.gm("vehicle.mend", **car(table), amount=1)
    return {"effect": table.tabs.fail_one()}


ERRANDS = {
    "access.pairing_code": lambda table, draw: {},
    "access.revoke": _revoke,
    "access.script_token": lambda table, draw: {"name": f"bot{next(table.ids)}"},
    "character.remove": _remove,
    "character.sync": _sync,
    "history.undo": _undo,
    "rest.request": lambda table, draw: {"character": _anyone(draw), "kind": "short"},
    "rest.withdraw_request": _withdraw,
    "user.invite": lambda table, draw: {"user": f"guest{next(table.ids)}"},
    "character.note_token": lambda table, draw: {"character": "imp", "hidden": True},
    "vehicle.mark_down": lambda table, draw: {"character": "imp", "down": True},
}

PLAYS = MOVES | ERRANDS

MISHAPS = {
    "effects.discard": _failed_effect,
    "effects.resume": lambda table, draw: {"world": table.tabs.disagree(), "discard": False},
    "effects.retry": _failed_effect,
}
"""These need a table with a Foundry behind it."""
