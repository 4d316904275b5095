"""One connection to a campaign."""

import asyncio
import json
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any
from urllib.parse import quote

from websockets.asyncio import client as websocket
from websockets.exceptions import ConnectionClosed

Frame = dict[str, Any]

MOST_UNREAD = 1_000


class Refused(Exception):
    """The service said no, and nothing changed."""

    def __init__(self, frame: Frame) -> None:
        super().__init__(frame["message"])
        self.code: str = frame["code"]


class Client:
    def __init__(self, socket: websocket.ClientConnection, welcome: Frame) -> None:
        self.state: dict[str, dict[str, Any]] = welcome["state"]
        """The user's view, kept up to date."""
        self.seq: int = welcome["seq"]
        self.epoch: str = welcome["epoch"]
        self._socket = socket
        self._answers: dict[str, asyncio.Future[Frame]] = {}
        self._outcomes: asyncio.Queue[Frame | None] = asyncio.Queue(MOST_UNREAD)

    async def call(
        self,
        command: str,
        /,
        *,
        dice: Sequence[int] | None = None,
        command_id: str | None = None,
        **args: Any,
    ) -> Frame:
        """`send`, with the arguments as keywords."""
        return await self.send(command, args, dice=dice, command_id=command_id)

    async def send(
        self,
        command: str,
        args: dict[str, Any],
        *,
        dice: Sequence[int] | None = None,
        command_id: str | None = None,
    ) -> Frame:
        """Send a command and return its result. Raises Refused or ConnectionError.

        After a ConnectionError it is safe to connect and send the same `command_id` again.
        """
        command_id = command_id or secrets.token_hex(16)
        frame = {"type": "command", "id": command_id, "name": command, "args": args, "dice": dice}
        written = json.dumps(frame, allow_nan=False)
        answer = self._answers.setdefault(command_id, asyncio.get_running_loop().create_future())
        try:
            await self._socket.send(written)
            reply = await answer
        except ConnectionClosed as closed:
            raise ConnectionError(str(closed)) from closed
        finally:
            self._answers.pop(command_id, None)
            if answer.done() and not answer.cancelled():
                answer.exception()  # if sending failed first, nobody else will collect it
        if reply["type"] == "refusal":
            raise Refused(reply)
        result: Frame = reply["result"]
        return result

    async def outcomes(self) -> AsyncIterator[Frame]:
        """Yield outcomes until the connection closes. Only the newest 1,000 unread are kept."""
        while outcome := await self._outcomes.get():
            yield outcome

    async def listen(self) -> None:
        with suppress(ConnectionClosed):
            async for message in self._socket:
                self._receive(json.loads(message))
        for answer in self._answers.values():
            if not answer.done():
                answer.set_exception(ConnectionError("The connection closed before the answer."))
        self._queue(None)

    def _receive(self, frame: Frame) -> None:
        if frame["type"] in ("outcome", "update"):
            self.seq = max(self.seq, frame["seq"])
            for name, entries in frame["changes"].items():
                merged = self.state.get(name, {}) | entries
                self.state[name] = {
                    key: entry for key, entry in merged.items() if entry is not None
                }
            if frame["type"] == "outcome":
                self._queue(frame)
        elif (answer := self._answers.get(frame.get("id", ""))) and not answer.done():
            answer.set_result(frame)

    def _queue(self, outcome: Frame | None) -> None:
        if self._outcomes.full():
            self._outcomes.get_nowait()
        self._outcomes.put_nowait(outcome)


@asynccontextmanager
async def connect(
    address: str, campaign: str, token: str, *, since: int | None = None
) -> AsyncIterator[Client]:
    """Sign in at an address such as `http://127.0.0.1:30100`. Raises Refused or OSError."""
    url = f"{address.rstrip('/').replace('http', 'ws', 1)}/ws/{quote(campaign)}"
    # The service answers a ping only between commands, and one of those may wait on its database.
    async with websocket.connect(url, compression=None, max_size=None, ping_timeout=None) as socket:
        hello = {"type": "hello", "protocol": 1, "token": token, "since": since}
        await socket.send(json.dumps(hello))
        welcome = json.loads(await socket.recv())
        if welcome["type"] == "refusal":
            raise Refused(welcome)
        client = Client(socket, welcome)
        listening = asyncio.create_task(client.listen())
        try:
            yield client
        finally:
            await socket.close()
            await listening
