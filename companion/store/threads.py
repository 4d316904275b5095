"""Runs blocking or long work in a thread, so that the event loop goes on serving other tables."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar, cast

T = TypeVar("T")

_NAME = "worker"
_THREADS = ThreadPoolExecutor(max_workers=32, thread_name_prefix=_NAME)
"""Apart from the loop's own few, so that signing in never queues behind long commands."""


async def in_thread(work: Callable[..., T], /, *args: object) -> T:
    """Work that is in one of these threads already stays there, and so never suspends."""
    if threading.current_thread().name.startswith(_NAME):
        return work(*args)
    return await asyncio.get_running_loop().run_in_executor(_THREADS, work, *args)


def run_through(steps: Coroutine[Any, Any, T]) -> T:
    """In one of these threads, run a coroutine that awaits nothing but `in_thread`."""
    try:
        steps.send(None)
    except StopIteration as end:
        return cast(T, end.value)
    steps.close()
    raise RuntimeError("A coroutine in a worker thread awaited the event loop.")
