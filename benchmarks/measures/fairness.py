"""How long one table can keep another waiting."""

import asyncio
import gc
import json
import os
import resource
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, cast

import psutil
from aiohttp import WSMessage, WSMsgType

from benchmarks.limits import SCRIPTS
from benchmarks.limits.malformed import malformed
from benchmarks.party import PARTY
from benchmarks.plan import Plan
from benchmarks.script import SEATS, Order, Script, player
from benchmarks.stage import Stage, frame_of, open_stage, send
from benchmarks.timing import judge, row
from companion.campaign.engine.pipeline.campaign import Campaign
from companion.campaign.engine.pipeline.commands import COMMANDS
from companion.campaign.engine.pipeline.randomness import new_id
from companion.campaign.engine.pipeline.users import User
from companion.server.connection import Connection, Subscriber
from companion.server.frames import PROTOCOL, Hello
from companion.server.session import Session
from companion.server.settings import Settings
from companion.server.throttle import Throttle
from companion.store.directory import Directory

MOST_WAIT_MS = 50
MEMORY_CAP = 2**30
"""Bytes that may be allocated beyond what the process had before."""
USUAL, LIMIT = 10, 100

_ROLL = player("check.roll", PARTY[0], skill="stealth")
_ANSWERS = (b'{"type":"result"', b'{"type":"refusal"')
_PROCESS = psutil.Process()


class _Wire:
    """Stands in for a connection, so that no reader's work is counted as the service's."""

    def __init__(self) -> None:
        self.asked: asyncio.Queue[str] = asyncio.Queue()
        self.answers: asyncio.Queue[bytes] = asyncio.Queue()
        self.socket = self._messages()

    async def _messages(self) -> AsyncIterator[WSMessage]:
        self.answers.put_nowait(b"joined")
        while True:
            yield WSMessage(WSMsgType.TEXT, await self.asked.get(), None)

    def send(self, frame: bytes) -> None:
        if frame.startswith(_ANSWERS):
            self.answers.put_nowait(frame)

    def drop(self) -> None:
        raise RuntimeError("The campaign failed.")


class _Trial:
    """One script's run, with a second table rolling throughout."""

    def __init__(self, other: Campaign) -> None:
        self.waits: dict[str, float] = {}
        self.cpu: dict[str, float] = {}
        """The most that one of each command took."""
        self.accepted: set[str] = set()
        self.refusals: dict[str, str] = {}
        self.grown = 0
        self._other = other
        gc.collect()
        self._memory = _PROCESS.memory_info().rss

    async def play(self, stage: Stage, script: Script) -> None:
        key = Directory(stage.engine).create_campaign(f"Limits {new_id()}")
        async with self._seated(stage, key) as wires:
            with suppress(StopIteration):
                order = next(script)
                while True:
                    order = script.send(await self._ask(wires[order.user], order))
        async with self._seated(stage, key):
            pass  # loading all that, and catching up with it, is timed as well

    @asynccontextmanager
    async def _seated(self, stage: Stage, key: str) -> AsyncIterator[dict[User, _Wire]]:
        async def serve(user: User) -> None:
            async with stage.host.open(key) as campaign:
                subscriber = Subscriber(cast(Connection, wires[user]), user)
                session = Session(subscriber, campaign, Throttle(0, 1), Settings.model_construct())
                await session.run(Hello(type="hello", protocol=PROTOCOL, token="t", since=0))

        wires = {user: _Wire() for user in SEATS}
        async with asyncio.TaskGroup() as group:
            sessions = [group.create_task(serve(user)) for user in SEATS]
            for wire in wires.values():
                await self._rolling_until_answered(wire, "signing in")
            yield wires
            for session in sessions:
                session.cancel()

    async def _ask(self, wire: _Wire, order: Order) -> dict[str, Any]:
        wire.asked.put_nowait(frame_of(order))
        answer = json.loads(await self._rolling_until_answered(wire, order.name))
        if answer["type"] == "result":
            self.accepted.add(order.name)
        elif answer["code"] == "service.fault":
            raise RuntimeError(f"{order.name} failed.")
        else:
            self.refusals[order.name] = answer["message"]
        return dict(answer.get("result", {}))

    async def _rolling_until_answered(self, wire: _Wire, name: str) -> bytes:
        """A wait is the CPU that all threads use from the end of one roll to that of the next."""
        began = last = time.process_time()
        while wire.answers.empty():
            await asyncio.sleep(0.001)
            await send(self._other, _ROLL)
            wait, last = time.process_time() - last, time.process_time()
            self.waits[name] = max(self.waits.get(name, 0), 1_000 * wait)
            self.grown = max(self.grown, _PROCESS.memory_info().rss - self._memory)
        self.cpu[name] = max(self.cpu.get(name, 0), 1_000 * (last - began))
        return wire.answers.get_nowait()


async def fairness(plan: Plan) -> None:
    """every command at its limits, and at a tenth of them, while a second table rolls"""
    row("script", ["wait, ms", "CPU, ms", "growth", "memory, MB", "  longest wait; most CPU"])
    trials = []
    # In memory, since a long command rightly goes on using CPU while a roll waits for the disk.
    with TemporaryDirectory(dir="/dev/shm") as data, _confined():
        async with open_stage(Path(data)) as stage:
            other = await stage.seated()
            for script in (*SCRIPTS, malformed):
                usual = _Trial(other)
                await usual.play(stage, script(USUAL))
                full = _Trial(other)
                await full.play(stage, script(LIMIT))
                trials += [usual, full]
                _report(script.__name__, usual, full)

    worst = max(wait for trial in trials for wait in trial.waits.values())
    judge("the longest wait, in ms of CPU", worst, "at most", MOST_WAIT_MS)
    untried = COMMANDS.keys() - {name for trial in trials for name in trial.accepted}
    for name in sorted(untried):
        scripted = trials[: 2 * len(SCRIPTS)]
        refusals = (trial.refusals[name] for trial in scripted if name in trial.refusals)
        print(f"  {name}: {next(refusals, 'no script in benchmarks/limits/ sends it')}")
    judge("commands that were never accepted", len(untried), "at most", 0)


def _report(script: str, usual: _Trial, full: _Trial) -> None:
    name, wait = max((*usual.waits.items(), *full.waits.items()), key=lambda each: each[1])
    costliest = max(full.cpu, key=full.cpu.__getitem__)
    cpu, names = full.cpu[costliest], f"  {name}; {costliest}"
    row(script, [wait, cpu, cpu / usual.cpu[costliest], full.grown / 2**20, names])


@contextmanager
def _confined() -> Iterator[None]:
    """Cap memory, and share one core, so that no thread runs on while another is held up."""
    cap, cores = resource.getrlimit(resource.RLIMIT_DATA), os.sched_getaffinity(0)
    resource.setrlimit(resource.RLIMIT_DATA, (_PROCESS.memory_info().data + MEMORY_CAP, cap[1]))
    _run_on({max(cores)})
    try:
        yield
    finally:
        _run_on(cores)
        resource.setrlimit(resource.RLIMIT_DATA, cap)


def _run_on(cores: set[int]) -> None:
    for thread in _PROCESS.threads():
        with suppress(ProcessLookupError):  # it has ended since it was listed
            os.sched_setaffinity(thread.id, cores)
