"""What the rules say, as translation keys with values. Wording is a separate step."""

from typing import Any

from companion.rules.record import Record


class Text(Record):
    """The string `COMPANION.<key>`, with the values of its placeholders."""

    key: str
    values: dict[str, Any]


def text(key: str, /, **values: Any) -> Text:
    """Say something. A value is a string, a number, a Text, a length, a moment or a list."""
    return Text(key=key, values=values)


def verbatim(words: str) -> Text:
    """Say words that need no translation, such as a name from a sheet."""
    return text("verbatim", words=words)


def length(seconds: int) -> dict[str, int]:
    """Mark a number as a length of game time."""
    return {"seconds": seconds}


def moment(time: int) -> dict[str, int]:
    """Mark a number as a point in game time."""
    return {"moment": time}
