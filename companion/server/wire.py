"""Sending on one WebSocket without ever waiting for its reader."""

import asyncio
from dataclasses import dataclass
from functools import lru_cache

from aiohttp import WSCloseCode, web
from websockets.frames import Frame, Opcode

from companion.campaign.engine.users import User
from companion.rules.refusal import Refusal
from companion.server.frames import addressed, refusal_frame
from companion.server.settings import Settings

HEARTBEAT_SECONDS = 30
CLOSE_SECONDS = 2


class Courier:
    """Sends all that one pass of the event loop produced, with one write for each socket."""

    def __init__(self) -> None:
        self._due: list[Wire] = []

    def call_for(self, wire: "Wire") -> None:
        if not self._due:
            asyncio.get_running_loop().call_soon(self._deliver)
        self._due.append(wire)

    def _deliver(self) -> None:
        due, self._due = self._due, []
        for wire in due:
            wire.flush()


class Wire:
    """The transport's buffer is the reader's queue. One who lets it fill up is dropped."""

    def __init__(
        self,
        socket: web.WebSocketResponse,
        transport: asyncio.Transport,
        courier: Courier,
        most: int,
    ) -> None:
        self.socket = socket
        self._transport = transport
        self._most_behind = most
        self._courier = courier
        self._unsent: list[bytes] = []

    @staticmethod
    async def accept(request: web.Request, courier: Courier, settings: Settings) -> "Wire":
        socket = web.WebSocketResponse(
            compress=False,
            heartbeat=HEARTBEAT_SECONDS,
            timeout=CLOSE_SECONDS,
            max_msg_size=settings.frame_bytes + 1,
        )
        transport = request.transport
        if transport is None:
            raise web.HTTPBadRequest
        await socket.prepare(request)
        return Wire(socket, transport, courier, settings.backlog_bytes)

    def send(self, frame: bytes) -> None:
        if not self._unsent:
            self._courier.call_for(self)
        self._unsent.append(_framed(frame))

    def flush(self) -> None:
        unsent, self._unsent = self._unsent, []
        if not unsent or self.socket.closed or self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > self._most_behind:
            self._transport.abort()
        else:
            self._transport.write(b"".join(unsent))

    def drop(self) -> None:
        self.flush()
        self._transport.abort()

    async def turn_away(self, refusal: Refusal) -> None:
        self.send(refusal_frame(refusal))
        await self.close(WSCloseCode.POLICY_VIOLATION)

    async def close(self, code: WSCloseCode) -> None:
        self.flush()
        await self.socket.close(code=code, drain=False)


@lru_cache(maxsize=1)  # a whole table is usually sent the same bytes, one after another
def _framed(text: bytes) -> bytes:
    return Frame(Opcode.TEXT, text).serialize(mask=False)


@dataclass(frozen=True)
class Seat:
    """A user on a wire: the one who signed in, or a player whom that GM relays for."""

    wire: Wire
    user: User
    relayed: bool = False

    def send(self, frame: bytes) -> None:
        self.wire.send(addressed(frame, self.user.id) if self.relayed else frame)

    def drop(self) -> None:
        self.wire.drop()
