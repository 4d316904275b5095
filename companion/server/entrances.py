"""The two ways in: pairing over HTTP, and a campaign's WebSocket."""

import asyncio
from collections.abc import AsyncIterator
from itertools import cycle

from aiohttp import web
from sqlalchemy import Engine

from companion.campaign.engine.users import User
from companion.campaign.host import Host
from companion.rules.fields import Id, Name
from companion.rules.record import Record
from companion.server.door import Door
from companion.server.session import Session, as_refusal
from companion.server.settings import Settings
from companion.server.throttle import Throttle
from companion.server.wire import Courier, Seat, Wire
from companion.store.directory import GM, Directory

SWEEP_SECONDS = 1
SWEEPS_BETWEEN_PINGS = 25


class PairingRequest(Record):
    code: Name
    user: Id = GM


class Entrances:
    def __init__(self, engine: Engine, settings: Settings, host: Host) -> None:
        self._settings = settings
        self._host = host
        self._door = Door(Directory(engine), settings)
        self._courier = Courier()
        self._pace = Throttle(settings.rate_limit, settings.rate_burst)

    async def pair(self, request: web.Request, asked: PairingRequest) -> dict[str, str]:
        return (await self._door.pair(asked.code, asked.user, request.remote))._asdict()

    async def socket(self, request: web.Request) -> web.WebSocketResponse:
        wire = await Wire.accept(request, self._courier, self._settings)
        key = request.match_info["campaign"]
        try:
            hello, held = await self._door.sign_in(wire, key, request.remote)
            with self._door.watching(wire, held, key):
                async with self._host.visit(key) as campaign:
                    seat = Seat(wire, User(held.holder, held.role))
                    await Session(seat, campaign, self._pace, self._settings).run(hello)
        except Exception as error:
            await wire.turn_away(as_refusal(error))
        return wire.socket

    async def lifetime(self, _app: web.Application) -> AsyncIterator[None]:
        chores = asyncio.create_task(self._sweep()), asyncio.create_task(self._ping())
        yield
        for chore in chores:
            chore.cancel()
        await self._host.close()

    async def shut(self, _app: web.Application) -> None:
        await self._door.close()

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            self._pace.forget_idle()
            await asyncio.gather(self._door.sweep(), self._host.sweep())

    async def _ping(self) -> None:
        """Apart from the sweep, which waits for as long as the database does."""
        for turn in cycle(range(SWEEPS_BETWEEN_PINGS)):
            await asyncio.sleep(SWEEP_SECONDS)
            self._door.ping_some(turn, SWEEPS_BETWEEN_PINGS)
