"""Sending on one WebSocket without ever waiting for its reader."""

import asyncio
import sys
from collections import defaultdict
from collections.abc import Collection
from functools import partial
from operator import attrgetter
from struct import pack

from aiohttp import WSCloseCode, WSMsgType, web

from companion.campaign.engine.pipeline.users import User
from companion.rules.refusal import Refusal
from companion.server.frames import addressed, refusal_frame
from companion.server.settings import Settings

CLOSE_SECONDS = 2
HEARTBEAT_SECONDS = 25
"""A quiet socket is pinged this often, and dropped if half as long passes with no pong."""

_WHOLE_TEXT = 0x80 | WSMsgType.TEXT


class SendQueue:
    """Gathers what is sent in one turn of the event loop, so that each socket is written once."""

    def __init__(self) -> None:
        self._frames: defaultdict[Connection, bytearray] = defaultdict(bytearray)

    def put(self, connection: "Connection", frame: bytes) -> None:
        if not self._frames:
            asyncio.get_running_loop().call_soon(self.flush)
        self._frames[connection] += _text_header(len(frame)) + frame

    def flush(self) -> None:
        waiting, self._frames = self._frames, defaultdict(bytearray)
        for connection, frames in waiting.items():
            connection.write(frames)


def _text_header(length: int) -> bytes:
    """RFC 6455, section 5.2. aiohttp's writer cannot join frames; docs/speed.md has the cost."""
    if length < 126:
        return pack("!BB", _WHOLE_TEXT, length)
    if length < 2**16:
        return pack("!BBH", _WHOLE_TEXT, 126, length)
    return pack("!BBQ", _WHOLE_TEXT, 127, length)


class Connection:
    """The transport's buffer is the reader's queue. One who lets it fill up is dropped."""

    def __init__(
        self,
        socket: web.WebSocketResponse,
        transport: asyncio.Transport,
        queue: SendQueue,
        most_behind: int,
    ) -> None:
        self.socket = socket
        self._transport = transport
        self._most_behind = most_behind
        self._queue = queue
        self.send = partial(queue.put, self)
        self._excused = 0
        """Unread bytes of a large burst, such as a catch-up, which no reader could take at once."""
        self.on_token: Collection[Connection] = (self,)
        """The connections that signed in with its token. They share one allowance."""

    @staticmethod
    async def accept(request: web.Request, queue: SendQueue, settings: Settings) -> "Connection":
        socket = web.WebSocketResponse(
            compress=False,
            timeout=CLOSE_SECONDS,
            heartbeat=HEARTBEAT_SECONDS,
            max_msg_size=settings.frame_bytes + 1,
            writer_limit=sys.maxsize,  # so that aiohttp never waits for a reader
        )
        transport = request.transport
        if transport is None:
            raise web.HTTPBadRequest
        await socket.prepare(request)
        return Connection(socket, transport, queue, settings.backlog_bytes)

    def write(self, frames: bytearray) -> None:
        if self._transport.is_closing() or self.socket.closed:
            return
        before = self.behind
        self._excused = min(self._excused, before)
        self._transport.write(frames)
        if after := self.behind:
            self._excuse(after - before)
            self._drop_laggards()

    @property
    def behind(self) -> int:
        return self._transport.get_write_buffer_size()

    @property
    def lag(self) -> int:
        """How much of that counts against the allowance."""
        return max(0, self.behind - self._excused)

    def _excuse(self, burst: int) -> None:
        """One at a time for each token, so that sockets that never read hold no more than that."""
        if burst > self._most_behind / 2 and all(each.lag == each.behind for each in self.on_token):
            self._excused = burst

    def _drop_laggards(self) -> None:
        """Those furthest behind go first, so a tab that reads outlasts one that has frozen."""
        total = 0
        for connection in sorted(self.on_token, key=attrgetter("lag")):
            if (total := total + connection.lag) > self._most_behind:
                connection.drop()

    def release(self) -> None:
        """A closed transport waits for its buffer to be read, which a silent peer never does."""
        if self.behind:
            asyncio.get_running_loop().call_later(CLOSE_SECONDS, self.drop)

    def drop(self) -> None:
        self._transport.abort()

    async def turn_away(self, refusal: Refusal) -> None:
        self.send(refusal_frame(refusal))
        await self.close(WSCloseCode.POLICY_VIOLATION)

    async def close(self, code: WSCloseCode) -> None:
        self._queue.flush()
        await self.socket.close(code=code, drain=False)


class Subscriber:
    """A user on a connection: the one who signed in, or a player whom that GM relays for."""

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
