"""Each measure prints its figures, and then how they stand against its targets."""

import operator
import statistics
from collections.abc import Callable, Coroutine
from dataclasses import astuple, dataclass
from pathlib import Path

from benchmarks.load import Figures
from benchmarks.peers import Peers
from benchmarks.servers import Server, Service, data_folder

SERVICE = Service()
_HEADINGS = ("commands/s", "CPU ms each", "p50 ms", "p99 ms", "memory MB", "load's CPU")
_FORMATS = (",.0f", ".3f", ".2f", ".2f", ".0f", ".0%")
_BOUNDS = {"at least": operator.ge, "at most": operator.le}


@dataclass(frozen=True)
class Plan:
    seconds: float
    peers: Peers | None


async def throughput(plan: Plan) -> None:
    """check.roll at 100 campaigns of 6 sockets"""
    _headings()
    ours = await _run(SERVICE, plan, 100)
    if plan.peers:
        boardgame = await _run(plan.peers.boardgame, plan, 100)
        leveldb = await _run(plan.peers.leveldb, plan, 100)
        floor = await _run(plan.peers.floor, plan, 100)
        _judge("rate / boardgame.io's", ours.per_second / boardgame.per_second, "at least", 2)
        _judge("rate / socket.io's", ours.per_second / leveldb.per_second, "at least", 1)
        _judge("CPU / the floor's", ours.cpu_ms / floor.cpu_ms, "at most", 2)
        _judge("memory / boardgame.io's", ours.memory_mb / boardgame.memory_mb, "at most", 1)


async def slow_disk(plan: Plan) -> None:
    """check.roll at 100 campaigns, with 5 ms added to each fsync"""
    if not plan.peers:
        print("  Not measured: the slow disk comes with the peers.")
        return
    _headings()
    ours = await _run(SERVICE, plan, 100, LD_PRELOAD=str(plan.peers.slow_disk))
    leveldb = await _run(plan.peers.leveldb, plan, 100, LD_PRELOAD=str(plan.peers.slow_disk))
    _judge("rate / socket.io's", ours.per_second / leveldb.per_second, "at least", 5)


async def one_table(plan: Plan) -> None:
    """check.roll at one table, back to back"""
    _headings()
    ours = await _run(SERVICE, plan, 1)
    if plan.peers:
        for peer in (plan.peers.boardgame, plan.peers.leveldb, plan.peers.floor):
            await _run(peer, plan, 1)
    _judge("p99 ms", ours.p99_ms, "at most", 2)


async def crowd(plan: Plan) -> None:
    """memory at 1,000 campaigns of 6 sockets, all playing"""
    _headings()
    ours = await _run(SERVICE, plan, 1_000)
    _judge("memory MB", ours.memory_mb, "at most", 300)


async def long_run(plan: Plan) -> None:
    """memory at 100 campaigns, over six times as long"""
    _headings()
    memory = []
    async with SERVICE.loaded(100) as load:
        for part in range(1, 7):
            figures = await load.measure(plan.seconds)
            _row(f"after {part * plan.seconds:g} s", figures)
            memory.append(figures.memory_mb)
    _judge("memory at the end / at half time", memory[5] / memory[2], "at most", 1.02)


async def start(plan: Plan) -> None:
    """from the command to listening"""
    seconds = []
    with data_folder() as data:
        for _ in range(6):
            async with SERVICE.running(Path(data)) as running:
                seconds.append(running.start_seconds)
    _judge("seconds, creating the database", seconds[0], "at most", 1)
    _judge("seconds, median of 5 later starts", statistics.median(seconds[1:]), "at most", 1)


MEASURES: dict[str, Callable[[Plan], Coroutine[None, None, None]]] = {
    measure.__name__.replace("_", "-"): measure
    for measure in (throughput, slow_disk, one_table, crowd, long_run, start)
}


async def _run(server: Server, plan: Plan, tables: int, **environment: str) -> Figures:
    async with server.loaded(tables, **environment) as load:
        figures = await load.measure(plan.seconds)
    _row(server.name, figures)
    return figures


def _headings() -> None:
    print(" " * 28 + "".join(f"{heading:>12}" for heading in _HEADINGS))


def _row(name: str, figures: Figures) -> None:
    cells = map(format, astuple(figures), _FORMATS)
    print(f"  {name:26}" + "".join(f"{cell:>12}" for cell in cells), flush=True)


def _judge(name: str, figure: float, bound: str, target: float) -> None:
    verdict = "met" if _BOUNDS[bound](figure, target) else "MISSED"
    print(f"  {name}: {figure:.2f} (target {bound} {target}: {verdict})", flush=True)
