"""How to play each command that changes the game, for the property tests. One file a subject."""

from importlib import import_module
from pkgutil import iter_modules

MOVES = {}

PARTY = ("ann", "bo", "cy")
"""Synced, with random sheets, before any move."""


def move(name):
    """Register `play(table, draw)`: it sets up what the command needs and returns its arguments."""

    def register(play):
        MOVES[name] = play
        return play

    return register


for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
