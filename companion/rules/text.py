"""What the rules say, as translation keys with values. Wording is a separate step."""

from typing import Annotated, Any

from pydantic import ConfigDict
from typing_extensions import TypeAliasType, TypedDict

from companion.rules.described import DescribedAs
from companion.rules.record import Record


class Text(Record):
    """The string `COMPANION.<key>`, with the values of its placeholders.

    Strings among the values are users' text, so never treat them as HTML.
    """

    model_config = ConfigDict(json_schema_serialization_defaults_required=False)

    key: str
    values: dict[str, Annotated[Any, DescribedAs(lambda: Value)]] = {}


class GameLength(TypedDict):
    """A length of game time."""

    seconds: int


class GameMoment(TypedDict):
    """A point in game time."""

    moment: int


Value = TypeAliasType("Value", "str | float | Text | GameLength | GameMoment | list[Value]")

_COUNTS = ("history.more", "rules.more")


def text(key: str, /, **values: Any) -> Text:
    """Say something. A value is a string, a number, a Text, a length, a moment or a list."""
    return Text(key=key, values=values)


def verbatim(words: str) -> Text:
    """Say words that need no translation, such as a name from a sheet."""
    return text("verbatim", words=words)


def abridged(lines: list[Text], most: int, more: str = "history.more") -> list[Text]:
    """Count the lines past `most`, with any that an earlier abridging counted."""
    if len(lines) <= most:
        return lines
    left_out = (each.values["count"] if each.key in _COUNTS else 1 for each in lines[most:])
    return [*lines[:most], text(more, count=sum(left_out))]


def length(seconds: int) -> GameLength:
    """Mark a number as a length of game time."""
    return {"seconds": seconds}


def moment(time: int) -> GameMoment:
    """Mark a number as a point in game time."""
    return {"moment": time}
