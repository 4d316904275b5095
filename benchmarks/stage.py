"""Campaigns inside this process, on a real database: to set them up, and to time long commands."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from platformdirs import user_cache_path
from sqlalchemy import Engine

from benchmarks.party import PARTY, opening
from benchmarks.script import SEATS, Order, Script
from benchmarks.timing import Stopwatch
from companion.campaign.engine.pipeline.campaign import Campaign
from companion.campaign.engine.pipeline.commands import COMMANDS
from companion.campaign.engine.pipeline.options import Options
from companion.campaign.engine.pipeline.randomness import new_id
from companion.campaign.engine.pipeline.request import Request
from companion.campaign.engine.pipeline.users import User
from companion.campaign.hosting.host import Host
from companion.server import frames
from companion.server.settings import Settings
from companion.store.credentials import new_token
from companion.store.database import open_database
from companion.store.directory import Directory

SCRATCH = user_cache_path("companion-bench", appauthor=False)
"""Not the temporary folder, which is often in memory, where an fsync costs nothing."""

WORK = b'{"type":"work"'

_SETTINGS = Settings.model_construct()


class Invitation(NamedTuple):
    campaign: str
    tokens: list[str]
    """One for each of the seats."""


@dataclass(eq=False)
class Onlooker:
    user: User
    inbox: list[bytes] | None = None

    def send(self, frame: bytes) -> None:
        """Making a frame is the service's work, and reading it is not."""
        if self.inbox is not None and frame.startswith(WORK):
            self.inbox.append(frame)

    def drop(self) -> None:
        raise RuntimeError("The campaign failed.")


class Stage:
    def __init__(self, engine: Engine, exits: AsyncExitStack) -> None:
        self.engine = engine
        self.host = Host(engine, Options())
        self._exits = exits
        exits.push_async_callback(self.host.close)

    async def found(self, characters: int = len(PARTY)) -> Invitation:
        """Make a campaign, with a token for each seat, and play its opening."""
        directory = Directory(self.engine)
        key = directory.create_campaign(f"Benchmark {new_id()}")
        tokens = [directory.issue(key, new_token(user.id, user.role)) for user in SEATS]
        async with self.host.open(key) as campaign:
            await play(campaign, opening(characters))
        return Invitation(key, tokens)

    async def seated(self, invitation: Invitation | None = None) -> Campaign:
        """A campaign, by default a new one, with everyone listening until the stage closes."""
        key = (invitation or await self.found()).campaign
        campaign = await self._exits.enter_async_context(self.host.open(key))
        for user in SEATS:
            await campaign.join(Onlooker(user), None, None)
        return campaign


@asynccontextmanager
async def open_stage(data: Path | None = None) -> AsyncIterator[Stage]:
    async with AsyncExitStack() as exits:
        data = data or Path(exits.enter_context(data_folder()))
        yield Stage(exits.enter_context(open_database(data)), exits)


async def found_many(data: Path, campaigns: int) -> list[Invitation]:
    async with open_stage(data) as stage:
        return await asyncio.gather(*(stage.found() for _ in range(campaigns)))


def data_folder() -> TemporaryDirectory[str]:
    SCRATCH.mkdir(parents=True, exist_ok=True)
    return TemporaryDirectory(dir=SCRATCH)


def frame_of(order: Order) -> str:
    fields: dict[str, object] = {
        "type": "command",
        "id": new_id(),
        "name": order.name,
        "args": order.args,
    }
    if COMMANDS[order.name].reads_only:
        fields["watch"] = True  # as a panel asks
    return json.dumps(fields, separators=(",", ":"))


async def send(
    campaign: Campaign, order: Order, watch: Stopwatch | None = None, tab: Onlooker | None = None
) -> dict[str, Any]:
    """Time all but the socket: reading the frame, the rules, the commit and every frame sent."""
    data = frame_of(order)
    with (watch or Stopwatch()).timing(order.name):
        frame = frames.read_frame(frames.decode(data), _SETTINGS)
        assert isinstance(frame, frames.CommandFrame)
        request = Request(order.user, frame.id, frame.name, frame.args, listener=tab)
        answer = await campaign.execute(request)
        written = frames.result_frame(frame.id, answer)
    result: dict[str, Any] = json.loads(written)["result"]
    return result


async def play(campaign: Campaign, script: Script, watch: Stopwatch | None = None) -> None:
    tab = None
    with suppress(StopIteration):
        order = next(script)
        while True:
            if order.inbox is not None and tab is None:
                await campaign.join(tab := Onlooker(order.user, order.inbox), None, None)
            order = script.send(await send(campaign, order, watch, tab))
    if tab:
        campaign.leave(tab)
