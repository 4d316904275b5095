"""Sending on one WebSocket without ever waiting for its reader."""

import asyncio
import sys
from collections.abc import Coroutine
from dataclasses import dataclass

from aiohttp import WSCloseCode, WSMsgType, web

from companion.campaign.engine.users import User
from companion.rules.refusal import Refusal
from companion.server.frames import addressed, refusal_frame
from companion.server.settings import Settings

HEARTBEAT_SECONDS = 30
CLOSE_SECONDS = 2


class Wire:
    """The transport's buffer is the reader's queue. One who lets it fill up is dropped."""

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport, most: int):
        self.socket = socket
        self._transport = transport
        self._most_behind = most

    @staticmethod
    async def accept(request: web.Request, settings: Settings) -> "Wire":
        socket = web.WebSocketResponse(
            compress=False,
            heartbeat=HEARTBEAT_SECONDS,
            timeout=CLOSE_SECONDS,
            max_msg_size=settings.frame_bytes + 1,
            writer_limit=sys.maxsize,
        )
        transport = request.transport
        if transport is None:
            raise web.HTTPBadRequest
        await socket.prepare(request)
        return Wire(socket, transport, settings.backlog_bytes)

    async def send(self, frame: bytes) -> None:
        if self._transport.is_closing():
            return None
        if self._transport.get_write_buffer_size() > self._most_behind:
            return self.drop()
        try:
            await self.socket.send_frame(frame, WSMsgType.TEXT)
        except ConnectionError:
            self.drop()

    def drop(self) -> None:
        self._transport.abort()

    async def turn_away(self, refusal: Refusal) -> None:
        await self.send(refusal_frame(refusal))
        await self.close(WSCloseCode.POLICY_VIOLATION)

    async def close(self, code: WSCloseCode) -> None:
        await self.socket.close(code=code, drain=False)


@dataclass(frozen=True)
class Seat:
    """A user on a wire: the one who signed in, or a player whom that GM relays for."""

    wire: Wire
    user: User
    relayed: bool = False

    def send(self, frame: bytes) -> Coroutine[None, None, None]:
        return self.wire.send(addressed(frame, self.user.id) if self.relayed else frame)

    def drop(self) -> None:
        self.wire.drop()
