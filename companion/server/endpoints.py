"""The two ways in: pairing over HTTP, and a campaign's WebSocket."""

import asyncio
from collections.abc import AsyncIterator

from aiohttp import web

from companion.campaign.engine.pipeline.users import User
from companion.campaign.hosting.host import Host
from companion.rules.fields import Id, Name
from companion.rules.record import Record
from companion.rules.refusal import Refusal
from companion.server.authentication import Authenticator
from companion.server.connection import Connection, SendQueue, Subscriber
from companion.server.session import Session, as_refusal
from companion.server.settings import Settings
from companion.server.throttle import Throttle
from companion.store.directory import GM, Pairing

SWEEP_SECONDS = 1


class PairingRequest(Record):
    code: Name
    user: Id = GM
    token: Name | None = None
    """One that the user already holds. If it is a GM's for that campaign, no other is made."""
    campaign: Id | None = None
    """With it, a code for any other is refused as `auth.other_campaign`, and is not spent."""


class Endpoints:
    def __init__(self, settings: Settings, host: Host, authenticator: Authenticator) -> None:
        self._settings = settings
        self._host = host
        self._authenticator = authenticator
        self._queue = SendQueue()
        self._pace = Throttle(settings.rate_limit, settings.rate_burst)

    async def pair(self, request: web.Request, asked: PairingRequest) -> Pairing:
        """Trade a pairing code for a GM's token."""
        if asked.campaign:
            found = await self._authenticator.campaign_of(asked.code, request.remote)
            if found and found.id != asked.campaign:
                raise Refusal("auth.other_campaign", name=found.name)
        return await self._authenticator.pair(asked.code, asked.user, asked.token, request.remote)

    async def socket(self, request: web.Request) -> web.WebSocketResponse:
        connection = await Connection.accept(request, self._queue, self._settings)
        key = request.match_info["campaign"]
        try:
            hello, held = await self._authenticator.sign_in(connection, key, request.remote)
            with self._authenticator.watching(connection, held, key):
                async with self._host.open(key) as campaign:
                    subscriber = Subscriber(connection, User(held.holder, held.role))
                    await Session(subscriber, campaign, self._pace, self._settings).run(hello)
        except Exception as error:
            await connection.turn_away(as_refusal(error))
        finally:
            connection.release()
        return connection.socket

    async def lifetime(self, _app: web.Application) -> AsyncIterator[None]:
        sweeping = asyncio.create_task(self._sweep())
        yield
        sweeping.cancel()
        await self._host.close()

    async def shut(self, _app: web.Application) -> None:
        await self._authenticator.close()

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            self._pace.forget_idle()
            await asyncio.gather(self._authenticator.sweep(), self._host.sweep())
