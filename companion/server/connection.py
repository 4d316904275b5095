"""Sending on one WebSocket without ever waiting for its reader."""

import asyncio
from collections import defaultdict
from functools import lru_cache
from struct import pack

from aiohttp import WSCloseCode, web

from companion.campaign.engine.pipeline.users import User
from companion.rules.refusal import Refusal
from companion.server.frames import addressed, refusal_frame
from companion.server.settings import Settings

CLOSE_SECONDS = 2

_FINAL_TEXT = 0x81
_PING = b"\x89\x00"


class Courier:
    """Sends all that one pass of the event loop produced, with one write for each socket."""

    def __init__(self) -> None:
        self.due: defaultdict[Connection, list[bytes]] = defaultdict(list)

    def deliver(self) -> None:
        due, self.due = self.due, defaultdict(list)
        for connection, frames in due.items():
            connection.write(b"".join(map(_framed, frames)))


class Connection:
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

    @staticmethod
    async def accept(request: web.Request, courier: Courier, settings: Settings) -> "Connection":
        socket = web.WebSocketResponse(
            compress=False,
            timeout=CLOSE_SECONDS,
            max_msg_size=settings.frame_bytes + 1,
        )
        transport = request.transport
        if transport is None:
            raise web.HTTPBadRequest
        await socket.prepare(request)
        return Connection(socket, transport, courier, settings.backlog_bytes)

    def send(self, frame: bytes) -> None:
        if not (due := self._courier.due):
            asyncio.get_running_loop().call_soon(self._courier.deliver)
        due[self].append(frame)

    def ping(self) -> None:
        """Keep proxies from closing a quiet socket, and let TCP find out if its reader is gone."""
        self.write(_PING)

    def write(self, framed: bytes) -> None:
        if self.socket.closed or self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > self._most_behind:
            self._transport.abort()
        else:
            self._transport.write(framed)

    def drop(self) -> None:
        self._courier.deliver()
        self._transport.abort()

    async def turn_away(self, refusal: Refusal) -> None:
        self.send(refusal_frame(refusal))
        await self.close(WSCloseCode.POLICY_VIOLATION)

    async def close(self, code: WSCloseCode) -> None:
        self._courier.deliver()
        await self.socket.close(code=code, drain=False)


@lru_cache(maxsize=2)  # a whole table is usually sent the same bytes, and one of them a result
def _framed(text: bytes) -> bytes:
    """A text frame from a server, as RFC 6455 lays it out."""
    if (size := len(text)) < 126:
        return pack("!BB", _FINAL_TEXT, size) + text
    if size < 2**16:
        return pack("!BBH", _FINAL_TEXT, 126, size) + text
    return pack("!BBQ", _FINAL_TEXT, 127, size) + text


class Subscriber:
    """A user on a wire: the one who signed in, or a player whom that GM relays for."""

    __slots__ = ("connection", "relayed", "send", "user")

    def __init__(self, connection: Connection, user: User, *, relayed: bool = False) -> None:
        self.connection = connection
        self.user = user
        self.relayed = relayed
        self.send = self._relay if relayed else connection.send

    def drop(self) -> None:
        self.connection.drop()

    def _relay(self, frame: bytes) -> None:
        self.connection.send(addressed(frame, self.user.id))
