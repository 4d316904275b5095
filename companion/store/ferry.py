"""Takes work to a thread in batches, so that the cost of crossing is shared."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

Load = TypeVar("Load")
Answer = TypeVar("Answer")


class Ferry(Generic[Load, Answer]):
    """Whatever arrives while the thread is busy shares its next trip."""

    def __init__(
        self, name: str, work: Callable[[Sequence[Load]], Sequence[Answer | Exception]]
    ) -> None:
        """`work` runs in the thread, and gives each load its answer or its own failure."""
        self._work = work
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix=name)
        self._loads: list[Load] = []
        self._awaited: list[asyncio.Future[Answer]] = []
        self._docked = asyncio.Event()
        self._docked.set()

    def carry(self, load: Load) -> asyncio.Future[Answer]:
        loop = asyncio.get_running_loop()
        self._loads.append(load)
        self._awaited.append(answer := loop.create_future())
        if self._docked.is_set():
            self._docked.clear()
            loop.call_soon(self._depart, loop)
        return answer

    async def close(self) -> None:
        """Finish what is waiting first."""
        await self._docked.wait()
        self._thread.shutdown()

    def _depart(self, loop: asyncio.AbstractEventLoop) -> None:
        self._thread.submit(self._cross, loop, self._loads, self._awaited)
        self._loads, self._awaited = [], []

    def _cross(
        self,
        loop: asyncio.AbstractEventLoop,
        loads: list[Load],
        awaited: list[asyncio.Future[Answer]],
    ) -> None:
        try:
            answers = self._work(loads)
        except Exception as error:
            answers = [error] * len(loads)
        loop.call_soon_threadsafe(self._land, loop, awaited, answers)

    def _land(
        self,
        loop: asyncio.AbstractEventLoop,
        awaited: list[asyncio.Future[Answer]],
        answers: Sequence[Answer | Exception],
    ) -> None:
        for future, answer in zip(awaited, answers, strict=True):
            if future.cancelled():
                continue
            if isinstance(answer, Exception):
                future.set_exception(answer)
            else:
                future.set_result(answer)
        if self._loads:
            self._depart(loop)
        else:
            self._docked.set()
