"""One browser's socket, which knows only what it has been sent."""

import asyncio
from collections import defaultdict

import aiohttp

from tests.table import Seat


class Browser:
    def __init__(self, table, user, token, relays_for=()):
        self.seat = Seat(table, user)
        self.relayed = {player.id: Seat(table, player) for player in relays_for}
        self._table, self._token = table, token
        self._socket = self._reading = None
        self._answers = defaultdict(asyncio.Queue)

    async def ask(self, frame, times=1):
        """Send a frame, reconnecting until it is answered. Returns an answer for each time."""
        while True:
            await self.send(frame, times)
            answers = asyncio.ensure_future(self._collect(frame["id"], times))
            await asyncio.wait([answers, self._reading], return_when=asyncio.FIRST_COMPLETED)
            if answers.done():
                return answers.result()
            answers.cancel()
            await self.drop()

    async def send(self, frame, times=1):
        if self._socket is None:
            await self._connect()
        for _ in range(times):
            await self._socket.send_json(frame)

    async def drop(self):
        """Lose the connection with no goodbye, and whatever was on its way."""
        if socket := self._socket:
            self._socket = None
            self._reading.cancel()
            self._answers.clear()
            socket._response.close()

    async def _collect(self, command_id, times):
        return [await self._answers[command_id].get() for _ in range(times)]

    async def _connect(self):
        self._socket = await self._table.http.ws_connect(self._table.address, max_msg_size=0)
        since = max((outcome["seq"] for outcome in self.seat.outcomes), default=0)
        hello = {"type": "hello", "protocol": 1, "token": self._token, "since": since}
        await self._socket.send_json(hello)
        for player in self.relayed:
            await self._socket.send_json({"type": "attach", "user": player})
        self._reading = asyncio.create_task(self._read(self._socket))

    async def _read(self, socket):
        async for message in socket:
            if message.type is aiohttp.WSMsgType.TEXT:
                frame = message.json()
                self.relayed.get(frame.get("to"), self.seat).send(message.data)
                if frame["type"] in ("result", "refusal"):
                    self._answers[frame["id"]].put_nowait(frame)
