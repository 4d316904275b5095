"""Runs blocking work in a thread, in batches, so that many requests share the cost of one."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

Job = TypeVar("Job")
Answer = TypeVar("Answer")


class BatchWorker(Generic[Job, Answer]):
    """Whatever is submitted while the thread is busy joins its next batch."""

    def __init__(
        self, name: str, work: Callable[[Sequence[Job]], Sequence[Answer | Exception]]
    ) -> None:
        """`work` runs in the thread, and gives each job its answer or its own failure."""
        self._work = work
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix=name)
        self._jobs: list[Job] = []
        self._futures: list[asyncio.Future[Answer]] = []
        self._idle = asyncio.Event()
        self._idle.set()

    def submit(self, job: Job) -> asyncio.Future[Answer]:
        loop = asyncio.get_running_loop()
        self._jobs.append(job)
        self._futures.append(future := loop.create_future())
        if self._idle.is_set():
            self._idle.clear()
            loop.call_soon(self._start_batch, loop)
        return future

    async def close(self) -> None:
        """Finish what is waiting first."""
        await self._idle.wait()
        self._thread.shutdown()

    def _start_batch(self, loop: asyncio.AbstractEventLoop) -> None:
        self._thread.submit(self._run_batch, loop, self._jobs, self._futures)
        self._jobs, self._futures = [], []

    def _run_batch(
        self,
        loop: asyncio.AbstractEventLoop,
        jobs: list[Job],
        futures: list[asyncio.Future[Answer]],
    ) -> None:
        try:
            answers = self._work(jobs)
        except Exception as error:
            answers = [error] * len(jobs)
        loop.call_soon_threadsafe(self._finish_batch, loop, futures, answers)

    def _finish_batch(
        self,
        loop: asyncio.AbstractEventLoop,
        futures: list[asyncio.Future[Answer]],
        answers: Sequence[Answer | Exception],
    ) -> None:
        for future, answer in zip(futures, answers, strict=True):
            if future.cancelled():
                continue
            if isinstance(answer, Exception):
                future.set_exception(answer)
            else:
                future.set_result(answer)
        if self._jobs:
            self._start_batch(loop)
        else:
            self._idle.set()
