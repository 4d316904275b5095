"""Keeps one table's long work off the event loop, which every table shares.

Most work is over sooner than it could be handed to a thread. So it starts on the loop with a
deadline, and is started again in a thread if it overruns.
"""

from collections.abc import Callable
from math import inf
from time import perf_counter
from typing import TypeVar

from companion.store.threads import in_thread

T = TypeVar("T")

SLICE_SECONDS = 0.005
NO_DEADLINE = inf


class Overrun(Exception):
    """Work on the event loop has passed its deadline."""


def keep_to(deadline: float) -> None:
    if perf_counter() > deadline:
        raise Overrun


async def fairly(work: Callable[[float], T], *, lengthy: bool = False) -> T:
    """Run `work(deadline)`. It must often `keep_to` that, and change nothing before it last has.

    Work that is known to be `lengthy` goes straight to a thread.
    """
    if not lengthy:
        try:
            return work(perf_counter() + SLICE_SECONDS)
        except Overrun:
            pass
    return await in_thread(work, NO_DEADLINE)
