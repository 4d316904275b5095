"""Tables of six sockets, each sending its next command once the last has been heard."""

import asyncio
import time
from array import array
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

import psutil

from benchmarks.dialects import Dialect, Heard
from benchmarks.script import SEATS
from benchmarks.sockets import BareSocket

PATIENCE_SECONDS = 60


@dataclass(frozen=True)
class Figures:
    per_second: float
    cpu_ms: float
    """The server's, for each command."""
    p50_ms: float
    p99_ms: float
    memory_mb: float
    load_cpu: float
    """The share of a core that the load itself took. Near 1, it is what limits the rate."""
    stolen: float
    """The share of a core that a virtual machine's host kept from it. It spoils a run."""


class Load:
    def __init__(self, dialect: Dialect, server: psutil.Process) -> None:
        self.dialect = dialect
        self.waits = array("d")
        self.failure: BaseException | None = None
        self.over = asyncio.Event()
        """Set when a table has no more to send, or a socket is lost."""
        self._server = server

    async def finish(self) -> None:
        """Wait for as long as answers keep coming."""
        answered = -1
        while not self.over.is_set() and len(self.waits) > answered:
            answered = len(self.waits)
            with suppress(TimeoutError):
                await asyncio.wait_for(self.over.wait(), PATIENCE_SECONDS)
        if self.failure or not self.over.is_set():
            raise RuntimeError("The server stopped answering.") from self.failure

    async def measure(self, seconds: float) -> Figures:
        self.waits = array("d")
        began, own_cpu, cpu = time.perf_counter(), time.process_time(), self._server_cpu()
        stolen = psutil.cpu_times().steal
        await asyncio.sleep(seconds)
        if self.failure or not self.waits:
            raise RuntimeError("The server stopped answering.") from self.failure
        elapsed, count = time.perf_counter() - began, len(self.waits)
        own_cpu, cpu = time.process_time() - own_cpu, self._server_cpu() - cpu
        waits = sorted(self.waits)
        return Figures(
            per_second=count / elapsed,
            cpu_ms=cpu * 1000 / count,
            p50_ms=waits[count // 2] * 1000,
            p99_ms=waits[count * 99 // 100] * 1000,
            memory_mb=self._server.memory_info().rss / 1e6,
            load_cpu=own_cpu / elapsed,
            stolen=(psutil.cpu_times().steal - stolen) / elapsed,
        )

    def _server_cpu(self) -> float:
        times = self._server.cpu_times()
        return times.user + times.system


class Table:
    def __init__(self, load: Load, number: int) -> None:
        self.load = load
        self.number = number
        self.seats: list[Seat] = []
        self._sent = self._waiting = 0
        self._sent_at = 0.0

    async def gather(self, port: int) -> None:
        for number in range(len(SEATS)):
            await self._seat(Seat(self, number), port)

    def send(self) -> None:
        if (sender := self.load.dialect.sender(self.number)) is None:
            self.load.over.set()
            return
        command = self.load.dialect.command(self.number, self._sent).encode()
        self._sent += 1
        self._waiting, self._sent_at = self.load.dialect.answers, time.perf_counter()
        self.seats[sender].send(command)

    def answered(self) -> None:
        self._waiting -= 1
        if not self._waiting:
            self.load.waits.append(time.perf_counter() - self._sent_at)
            self.send()

    async def _seat(self, seat: "Seat", port: int) -> None:
        await asyncio.get_running_loop().create_connection(lambda: seat, "127.0.0.1", port)
        self.seats.append(seat)
        await asyncio.wait_for(seat.settled.wait(), PATIENCE_SECONDS)
        if self.load.failure:
            raise self.load.failure


class Seat(BareSocket):
    def __init__(self, table: Table, number: int) -> None:
        self._dialect = table.load.dialect
        super().__init__(self._dialect.path(table.number))
        self.settled = asyncio.Event()
        self._table = table
        self._number = number

    def opened(self) -> None:
        self._act(self._dialect.greet(self._table.number, self._number))

    def received(self, frame: bytes) -> None:
        self._act(self._dialect.hear(self._table.number, self._number, frame))

    def connection_lost(self, error: Exception | None) -> None:
        load = self._table.load
        load.failure = load.failure or error or ConnectionError("The server dropped a socket.")
        load.over.set()
        self.settled.set()

    def _act(self, heard: Heard | str) -> None:
        if heard is Heard.ANSWER:
            self._table.answered()
        elif heard is Heard.READY:
            self.settled.set()
        elif isinstance(heard, str):
            self.send(heard.encode())


@asynccontextmanager
async def playing(load: Load, port: int, count: int) -> AsyncIterator[None]:
    """Seat `count` tables and keep them all playing."""
    tables = [Table(load, number) for number in range(count)]
    try:
        for table in tables:
            await table.gather(port)
        for table in tables:
            table.send()
        yield
    finally:
        for table in tables:
            for seat in table.seats:
                seat.transport.abort()
