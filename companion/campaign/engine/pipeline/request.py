"""A command as it was sent, and the reading of its arguments."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any

from msgspec.json import Encoder
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from companion.campaign.engine.pipeline.commands import COMMANDS, Command
from companion.campaign.engine.pipeline.push import Listener
from companion.campaign.engine.pipeline.users import User
from companion.rules.fields import Limits
from companion.rules.mistakes import problem_in
from companion.rules.record import Record
from companion.rules.refusal import Refusal
from companion.rules.text import text

_canonical = Encoder(order="sorted").encode
MOST_MISTAKES = 5
MOST_QUOTED = 200
MOST_READ = 1_000
"""Pydantic words all of its errors or none, and holds up every thread while it does."""
LARGE_BYTES = 16_000
"""Larger input is read, and played, in a thread."""


@dataclass(slots=True)
class Request:
    user: User
    id: str
    name: str
    args: dict[str, Any]
    dice: Sequence[int] | None = None
    listener: Listener | None = None
    """The connection that it came by."""
    watch: bool = False
    """Whether the listener is to be told when a query's answer may have changed."""
    _written: bytes = field(init=False)

    def __post_init__(self) -> None:
        self._written = _canonical(self.args)

    @property
    def is_large(self) -> bool:
        return len(self._written) > LARGE_BYTES

    def read(self, limits: Limits) -> tuple[Command, Record]:
        """Find the command and validate its arguments, or refuse."""
        if (command := COMMANDS.get(self.name)) is None:
            if near := get_close_matches(self.name, COMMANDS, n=1):
                raise Refusal("command.misspelt", name=self.name, near=near[0])
            raise Refusal("command.unknown", name=self.name)
        validator = command.arguments.__pydantic_validator__
        try:
            return command, validator.validate_json(self._written, context=limits)
        except ValidationError as error:
            raise refusal_for(error, "command.bad_arguments", name=self.name) from None

    def fingerprint(self) -> str:
        """What tells a repeat from another command that reuses the id."""
        asked = f"{self.name} {self.dice} ".encode() + self._written
        return hashlib.blake2s(asked, digest_size=12).hexdigest()


def errors_in(error: ValidationError) -> list[ErrorDetails]:
    """A list stops at its first mistake, which is no reason to call it too short as well."""
    errors = error.errors(include_url=False)
    holders = {each["loc"][:end] for each in errors for end in range(len(each["loc"]))}
    return [each for each in errors if each["type"] != "too_short" or each["loc"] not in holders]


def _in_words(path: tuple[str | int, ...]) -> str:
    """What to call an argument where no field's label is at hand: "reason" for changes.0.reason."""
    names = [step for step in path if isinstance(step, str) and step != "[key]"]
    return names[-1].replace("_", " ")[:MOST_QUOTED] if names else ""


def refusal_for(error: ValidationError, code: str, /, **values: Any) -> Refusal:
    """A refusal that names each mistaken field and its accepted form."""
    if error.error_count() > MOST_READ:
        return Refusal(code, mistakes=[text("mistake.many", count=error.error_count())], **values)
    mistakes = [
        text(
            "mistake.in_field" if mistake["loc"] else "mistake.general",
            field=".".join(map(str, mistake["loc"]))[:MOST_QUOTED],
            what=_in_words(mistake["loc"]),
            problem=problem_in(mistake),
        )
        for mistake in errors_in(error)[:MOST_MISTAKES]
    ]
    return Refusal(code, mistakes=mistakes, **values)


@contextmanager
def refusing_mistakes(code: str, /, **values: Any) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise refusal_for(error, code, **values) from None
