"""What the load says to each kind of server, and how it knows an answer."""

import json
import secrets
import time
from abc import ABC, abstractmethod
from collections import defaultdict
from enum import Enum, auto
from typing import Any

from benchmarks.script import SEATS, Order, Script
from benchmarks.stage import WORK, Invitation, frame_of


class Heard(Enum):
    READY = auto()
    ANSWER = auto()
    NOTHING = auto()


class Dialect(ABC):
    answers = len(SEATS)
    """How many seats must hear an answer before the table's next command."""

    def sender(self, table: int) -> int | None:
        """The seat that sends the next command, or None if there are no more."""
        return 0

    @abstractmethod
    def path(self, table: int) -> str: ...

    @abstractmethod
    def command(self, table: int, number: int) -> str: ...

    @abstractmethod
    def hear(self, table: int, seat: int, frame: bytes) -> Heard | str:
        """What a frame means, or the text to send back."""

    def greet(self, table: int, seat: int) -> Heard | str:
        """As `hear`, for the moment that the socket opens."""
        return Heard.NOTHING


class Companion(Dialect):
    def __init__(self, campaigns: list[Invitation]) -> None:
        self._campaigns = campaigns
        self._run = secrets.token_hex(4)

    def path(self, table: int) -> str:
        return f"/ws/{self._campaigns[table].campaign}"

    def greet(self, table: int, seat: int) -> str:
        token = self._campaigns[table].tokens[seat]
        return json.dumps({"type": "hello", "protocol": 1, "token": token})

    def command(self, table: int, number: int) -> str:
        # Ids in no order, as real ones are: an index takes ordered keys more cheaply.
        return (
            f'{{"type":"command","id":"{hash((number, table)):x}{self._run}","name":"check.roll",'
            '"args":{"character":"hero0","skill":"survival","dc":15}}'
        )

    def hear(self, table: int, seat: int, frame: bytes) -> Heard:
        if frame.startswith(b'{"type":"outcome"' if seat else b'{"type":"result"'):
            return Heard.ANSWER
        if frame.startswith(b'{"type":"welcome"'):
            return Heard.READY
        if frame.startswith((b'{"type":"outcome"', b'{"type":"update"', b'{"type":"stale"')):
            return Heard.NOTHING
        raise RuntimeError(f"Companion answered: {frame.decode()}")


class Scripted(Companion):
    """Each table plays a script. Its pushes are written with the result, so that is the answer."""

    answers = 1

    def __init__(self, campaigns: list[Invitation], scripts: list[Script]) -> None:
        super().__init__(campaigns)
        self.waits: defaultdict[str, list[float]] = defaultdict(list)
        """Milliseconds, by the name of the command."""
        self.by_hand = 0
        self._scripts = scripts
        self._orders: list[Order] = [next(script) for script in scripts]
        self._sent_at = [0.0] * len(scripts)
        self._inboxes: dict[int, list[bytes]] = {}
        self._ended: set[int] = set()

    def sender(self, table: int) -> int | None:
        return None if table in self._ended else SEATS.index(self._orders[table].user)

    def command(self, table: int, number: int) -> str:
        frame = frame_of(order := self._orders[table])
        if order.inbox is not None:
            self._inboxes[table] = order.inbox
        self._sent_at[table] = time.perf_counter()
        return frame

    def hear(self, table: int, seat: int, frame: bytes) -> Heard:
        if frame.startswith(b'{"type":"result"'):
            order = self._orders[table]
            self.waits[order.name].append(1_000 * (time.perf_counter() - self._sent_at[table]))
            self.by_hand += order.by_hand
            self._go_on(table, json.loads(frame)["result"])
            return Heard.ANSWER
        if frame.startswith(WORK):
            self._inboxes[table].append(frame)
            return Heard.NOTHING
        return Heard.READY if super().hear(table, seat, frame) is Heard.READY else Heard.NOTHING

    def _go_on(self, table: int, result: dict[str, Any]) -> None:
        try:
            self._orders[table] = self._scripts[table].send(result)
        except StopIteration:
            self._ended.add(table)


class Floor(Dialect):
    def path(self, table: int) -> str:
        return f"/ws?c={table}"

    def greet(self, table: int, seat: int) -> Heard:
        return Heard.READY

    def command(self, table: int, number: int) -> str:
        return _attack(number)

    def hear(self, table: int, seat: int, frame: bytes) -> Heard:
        return Heard.ANSWER


class SocketIo(Dialect):
    """Its packets start with a digit: 0 opens, 2 pings, 3 pongs, 40 joins and 42 is an event."""

    namespace = ""
    answer = b'42["outcome"'

    def path(self, table: int) -> str:
        return f"/socket.io/?EIO=4&transport=websocket&c={table}"

    def command(self, table: int, number: int) -> str:
        return f'42["cmd",{_attack(number)}]'

    def hear(self, table: int, seat: int, frame: bytes) -> Heard | str:
        if frame.startswith(self.answer):
            return Heard.ANSWER
        if frame.startswith(b"0"):
            return f"40{self.namespace}"
        if frame == b"2":
            return "3"
        return self.join(table, seat, frame)

    def join(self, table: int, seat: int, frame: bytes) -> Heard | str:
        return Heard.READY if frame.startswith(b"40") else Heard.NOTHING


class BoardgameIo(SocketIo):
    namespace = "/dice,"
    answer = b'42/dice,["update"'

    def command(self, table: int, number: int) -> str:
        move = '{"type":"MAKE_MOVE","payload":{"type":"attack","args":[5],"playerID":"0"}}'
        return f'42/dice,["update",{move},{number},"match{table}","0"]'

    def join(self, table: int, seat: int, frame: bytes) -> Heard | str:
        if frame.startswith(b"40"):
            return f'42/dice,["sync","match{table}","{seat}",null,6]'
        return Heard.READY if frame.startswith(b'42/dice,["sync"') else Heard.NOTHING


def _attack(number: int) -> str:
    return f'{{"id":"attack-{number}","target":"goblin{number % 20}","bonus":5}}'
