"""The register of commands. Each keeps its arguments, permission and handler side by side."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from inspect import iscoroutinefunction
from typing import Any, TypeVar, get_type_hints

from companion.campaign.engine.events.subjects import subject_of
from companion.campaign.engine.pipeline.transaction import Transaction
from companion.rules.record import Record
from companion.rules.refusal import Refusal
from companion.rules.subjects import Subject

AnyResult = Mapping[str, object]
Permission = Callable[[Transaction, Any], None]
Handler = Callable[[Transaction, Any], AnyResult | Awaitable[AnyResult | None] | None]

H = TypeVar("H", bound=Handler)


class NoArguments(Record):
    pass


@dataclass(frozen=True)
class Command:
    name: str
    arguments: type[Record]
    allow: Permission
    handler: Handler
    reads_only: bool
    undoable: bool
    secret: bool
    lengthy: bool
    subject: Subject | None
    sets: bool


COMMANDS: dict[str, Command] = {}


def command(
    name: str,
    *,
    allow: Permission,
    undoable: bool = True,
    secret: bool = False,
    lengthy: bool = False,
    sets: bool = False,
) -> Callable[[H], H]:
    """Register `handler(tx, args)`. The annotation of `args` validates its arguments.

    It returns None or a TypedDict, from which `make generate` writes the type of its result.

    A command is not `undoable` if it keeps the books rather than plays the game. A `secret`
    result, such as a token, is never stored, so a repeat of the command is answered with nothing.

    A command that `sets` something has nothing to tell if that was so already.

    A handler may be run twice, so it changes nothing but `tx`. It is `lengthy` if its rules can
    work for many milliseconds between two reads of `tx`, and then it always runs in a thread. So
    does an async one, which may await only the log, the archive and `in_thread`.
    """
    return _registrar(
        name, allow, reads_only=False, undoable=undoable, secret=secret, lengthy=lengthy, sets=sets
    )


def query(name: str, *, allow: Permission, lengthy: bool = False) -> Callable[[H], H]:
    """Register a command that only reads. It is never stored."""
    return _registrar(name, allow, reads_only=True, undoable=False, secret=False, lengthy=lengthy)


def _registrar(
    name: str,
    allow: Permission,
    *,
    reads_only: bool,
    undoable: bool,
    secret: bool,
    lengthy: bool,
    sets: bool = False,
) -> Callable[[H], H]:
    def register(handler: H) -> H:
        arguments = get_type_hints(handler)["args"]
        threaded = lengthy or iscoroutinefunction(handler)
        COMMANDS[name] = Command(
            name,
            arguments,
            allow,
            handler,
            reads_only,
            undoable,
            secret,
            threaded,
            subject_of(handler),
            sets,
        )
        return handler

    return register


def anyone(tx: Transaction, args: Record) -> None:
    """Anyone who has signed in may send it."""


def gm_only(tx: Transaction, args: object = None) -> None:
    """Only a GM may send it."""
    if not tx.user.is_gm:
        raise Refusal("auth.gm_only")
