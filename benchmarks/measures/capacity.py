"""How much the service can carry, beside its peers."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import astuple, replace
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.dialects import Companion, Dialect, Scripted
from benchmarks.evening import Evening
from benchmarks.load import Figures, Load
from benchmarks.peers import Peer
from benchmarks.plan import Plan
from benchmarks.servers import SERVICE
from benchmarks.stage import Invitation, data_folder, found_many
from benchmarks.timing import judge, row

ROUNDS = 3
TRIES = 5
MOST_STOLEN = 0.02
WARM_UP_SECONDS = 2
_HEADINGS = ("commands/s", "CPU ms each", "p50 ms", "p99 ms", "memory MB", "load's CPU", "stolen")
_FORMATS = (",.0f", ".3f", ".2f", ".2f", ".0f", ".0%", ".0%")
_EVENINGS = 1_000
"""More than any run gets through."""


Run = Callable[[], Awaitable[Figures]]


async def throughput(plan: Plan) -> None:
    """check.roll at 100 campaigns of 6 sockets"""
    peers = [plan.peers.boardgame, plan.peers.leveldb, plan.peers.floor] if plan.peers else []
    ours, *theirs = await _by_turns(
        partial(_ours, plan, 100), *(partial(_theirs, peer, plan) for peer in peers)
    )
    if theirs:
        boardgame = theirs[0]
        judge("rate / boardgame.io's", ours.per_second / boardgame.per_second, "at least", 1.8)
        judge("memory / boardgame.io's", ours.memory_mb / boardgame.memory_mb, "at most", 1)


async def slow_disk(plan: Plan) -> None:
    """check.roll at 100 campaigns, with 5 ms added to each fsync"""
    if not plan.peers:
        print("  Not measured: the slow disk comes with the peers.")
        return
    slowly = {"LD_PRELOAD": str(plan.peers.slow_disk)}
    ours, leveldb = await _by_turns(
        partial(_ours, plan, 100, **slowly), partial(_theirs, plan.peers.leveldb, plan, **slowly)
    )
    judge("rate / socket.io's", ours.per_second / leveldb.per_second, "at least", 5)


async def mix(plan: Plan) -> None:
    """an evening's commands, with the GM's own traffic, at 100 campaigns"""
    peers = [plan.peers.boardgame] if plan.peers else []
    ours, *theirs = await _by_turns(
        partial(_evening, plan), *(partial(_theirs, peer, plan) for peer in peers)
    )
    for boardgame in theirs:
        ratio = ours.per_second / boardgame.per_second
        judge("rate by hand / boardgame.io's", ratio, "at least", 0.7)


async def one_table(plan: Plan) -> None:
    """check.roll at one table, back to back"""
    [ours] = await _by_turns(partial(_ours, plan, 1))
    judge("p99 ms", ours.p99_ms, "at most", 2)


async def crowd(plan: Plan) -> None:
    """memory at 1,000 campaigns of 6 sockets, all playing"""
    row("", _HEADINGS)
    judge("memory MB", (await _ours(plan, 1_000)).memory_mb, "at most", 300)


async def long_run(plan: Plan) -> None:
    """memory at 100 campaigns, over six times as long"""
    row("", _HEADINGS)
    async with _serving(100) as load:
        memory = [
            _shown(f"after {part * plan.seconds:g} s", await load.measure(plan.seconds)).memory_mb
            for part in range(1, 7)
        ]
    judge("memory at the end / at half time", memory[5] / memory[2], "at most", 1.02)


async def _by_turns(*runs: Run) -> list[Figures]:
    """Each server's median figures. A machine has slow spells, and one must not decide a ratio."""
    row("", _HEADINGS)
    rounds = [[await _unspoilt(run) for run in runs] for _ in range(ROUNDS)]
    return [
        Figures(*map(median, zip(*map(astuple, its), strict=True)))
        for its in zip(*rounds, strict=True)
    ]


async def _unspoilt(run: Run) -> Figures:
    for _ in range(TRIES):
        if (figures := await run()).stolen <= MOST_STOLEN:
            return figures
    print("  The host is too busy, so the verdicts below are not to be trusted.")
    return figures


async def _evening(plan: Plan) -> Figures:
    async with _serving(100, _evenings) as load:
        figures = await load.measure(plan.seconds)
    assert isinstance(load.dialect, Scripted)
    share = load.dialect.by_hand / sum(map(len, load.dialect.waits.values()))
    _shown(f"{SERVICE.name}, every command", figures)
    by_hand = replace(figures, per_second=figures.per_second * share, cpu_ms=figures.cpu_ms / share)
    return _shown(f"{SERVICE.name}, {share:.0%} sent by hand", by_hand)


def _evenings(campaigns: list[Invitation]) -> Dialect:
    return Scripted(campaigns, [Evening(seed).mixed(_EVENINGS) for seed in range(len(campaigns))])


@asynccontextmanager
async def _serving(
    tables: int, dialect: Callable[[list[Invitation]], Dialect] = Companion, **environment: str
) -> AsyncIterator[Load]:
    with data_folder() as data:
        speaking = dialect(await found_many(Path(data), tables))
        async with SERVICE.loaded(Path(data), speaking, tables, **environment) as load:
            await asyncio.sleep(WARM_UP_SECONDS)
            yield load


async def _ours(plan: Plan, tables: int, **environment: str) -> Figures:
    async with _serving(tables, Companion, **environment) as load:
        return _shown(SERVICE.name, await load.measure(plan.seconds))


async def _theirs(peer: Peer, plan: Plan, **environment: str) -> Figures:
    with data_folder() as data:
        async with peer.loaded(Path(data), peer.dialect, 100, **environment) as load:
            await asyncio.sleep(WARM_UP_SECONDS)
            return _shown(peer.name, await load.measure(plan.seconds))


def _shown(name: str, figures: Figures) -> Figures:
    row(name, map(format, astuple(figures), _FORMATS))
    return figures
