"""A command as it was sent, and the reading of its arguments."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from pydantic import ValidationError

from companion.campaign.engine.commands import COMMANDS, Command
from companion.campaign.engine.users import User
from companion.rules.fields import Limits
from companion.rules.record import Record
from companion.rules.refusal import Refusal
from companion.rules.text import text

_canonical = json.JSONEncoder(sort_keys=True, separators=(",", ":")).encode
_MOST_MISTAKES = 5
_MOST_QUOTED = 200


@dataclass(slots=True)
class Request:
    user: User
    id: str
    name: str
    args: dict[str, Any]
    dice: Sequence[int] | None = None

    def read(self, limits: Limits) -> tuple[Command, Record]:
        """Find the command and validate its arguments, or refuse."""
        if (command := COMMANDS.get(self.name)) is None:
            if near := get_close_matches(self.name, COMMANDS, n=1):
                raise Refusal("command.misspelt", name=self.name, near=near[0])
            raise Refusal("command.unknown", name=self.name)
        with refusing_mistakes("command.bad_arguments", name=self.name):
            return command, command.arguments.model_validate_json(
                _canonical(self.args), context=limits
            )

    def fingerprint(self) -> str:
        """What tells a repeat from another command that reuses the id."""
        asked = _canonical([self.name, self.args, self.dice])
        return hashlib.blake2s(asked.encode(), digest_size=12).hexdigest()


@contextmanager
def refusing_mistakes(code: str, /, **values: Any) -> Iterator[None]:
    """Turn a failed validation into a refusal that names each field and its accepted form."""
    try:
        yield
    except ValidationError as error:
        mistakes = [
            text(
                "mistake.in_field" if mistake["loc"] else "mistake.general",
                field=".".join(map(str, mistake["loc"]))[:_MOST_QUOTED],
                problem=mistake["msg"].removeprefix("Value error, "),
            )
            for mistake in error.errors(include_url=False, include_input=False)[:_MOST_MISTAKES]
        ]
        raise Refusal(code, mistakes=mistakes, **values) from None
