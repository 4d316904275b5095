"""The operating system's random source, for dice and for ids."""

import os
from array import array
from functools import partial
from itertools import chain, repeat

_BATCH = 4_096
"""Bytes asked for at once. Each request gives up the GIL, and costs more than a roll does."""
_RANGE = 2**64

_draws = chain.from_iterable(map(partial(array, "Q"), map(os.urandom, repeat(_BATCH))))


class SystemDice:
    def roll(self, faces: int) -> int:
        fair = _RANGE - _RANGE % faces  # the few draws above it would favour the low faces
        while (draw := next(_draws)) >= fair:
            pass
        return draw % faces + 1


def new_id() -> str:
    """Sixteen letters and digits, which Foundry also accepts as a document's id."""
    return f"{next(_draws):016x}"
