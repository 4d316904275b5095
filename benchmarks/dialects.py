"""What the load says to each kind of server, and how it knows an answer."""

import json
import secrets
from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum, auto


class Heard(Enum):
    READY = auto()
    ANSWER = auto()
    NOTHING = auto()


class Dialect(ABC):
    """Seat 0 of each table sends the commands."""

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


@dataclass(frozen=True)
class Campaign:
    id: str
    tokens: list[str]
    """One for each seat. The first is the player who owns `hero`, and the last is the GM."""


class Companion(Dialect):
    def __init__(self, campaigns: list[Campaign]) -> None:
        self._campaigns = campaigns
        self._run = secrets.token_hex(4)

    def path(self, table: int) -> str:
        return f"/ws/{self._campaigns[table].id}"

    def greet(self, table: int, seat: int) -> str:
        token = self._campaigns[table].tokens[seat]
        return json.dumps({"type": "hello", "protocol": 1, "token": token})

    def command(self, table: int, number: int) -> str:
        # Ids in no order, as real ones are: an index takes ordered keys more cheaply.
        return (
            f'{{"type":"command","id":"{hash((number, table)):x}{self._run}","name":"check.roll",'
            '"args":{"character":"hero","skill":"survival","dc":15}}'
        )

    def hear(self, table: int, seat: int, frame: bytes) -> Heard:
        if frame.startswith(b'{"type":"outcome"' if seat else b'{"type":"result"'):
            return Heard.ANSWER
        if frame.startswith(b'{"type":"welcome"'):
            return Heard.READY
        if frame.startswith((b'{"type":"outcome"', b'{"type":"update"')):
            return Heard.NOTHING
        raise RuntimeError(f"Companion answered: {frame.decode()}")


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
