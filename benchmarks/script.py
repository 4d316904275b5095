"""Play is written once, as a script, and then run over sockets or inside this process."""

from collections.abc import Generator
from typing import Any, NamedTuple

from companion.campaign.engine.pipeline.users import User
from companion.store import directory

PLAYERS = [User(f"player{seat}", "player") for seat in range(5)]
GM = User(directory.GM, "gm")
SEATS = [*PLAYERS, GM]


class Order(NamedTuple):
    user: User
    name: str
    args: dict[str, Any]
    by_hand: bool = True
    """False for what the Foundry module sends by itself."""
    inbox: list[bytes] | None = None
    """Where the `work` frames that this connection is sent go from now on."""


Script = Generator[Order, dict[str, Any]]
"""Yields commands, and is sent the result of each. A refusal stops the benchmark."""


def gm(name: str, /, **args: Any) -> Order:
    return Order(GM, name, args)


def module(name: str, /, **args: Any) -> Order:
    return Order(GM, name, args, by_hand=False)


def player(name: str, character: str, /, **args: Any) -> Order:
    """A command for a character, from the player who owns it."""
    return Order(owner_of(character), name, {"character": character, **args})


def hero(number: int) -> str:
    return f"hero{number}"


def owner_of(character: str) -> User:
    return PLAYERS[int(character.removeprefix("hero")) % len(PLAYERS)]
