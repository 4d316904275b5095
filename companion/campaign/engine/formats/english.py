"""Puts a Text into English, from the same strings that the module uses."""

import json
from functools import cache

from companion.rules.clock import Calendar
from companion.rules.fields import HOUR
from companion.rules.text import Text, text
from companion.shipped import shipped

_MINUTE = 60
_EARTH = Calendar()


@cache
def strings() -> dict[str, str]:
    files = (shipped("foundry-module") / "lang/en").rglob("*.json")
    return {key: string for file in files for key, string in json.loads(file.read_bytes()).items()}


def template(key: str) -> str:
    """A key's string. An old outcome may use one that is gone, and must still be read."""
    return strings().get(f"COMPANION.{key}", key)


def in_english(value: object, calendar: Calendar = _EARTH) -> str:
    match value:
        case Text(key=key, values=values) | {"key": key, "values": values}:
            filled = {name: in_english(each, calendar) for name, each in values.items()}
            return template(key).format_map(filled)
        case list() | tuple():
            return ", ".join(in_english(each, calendar) for each in value)
        case {"seconds": seconds}:
            return _length(abs(seconds), calendar)
        case {"moment": time}:
            return _day_and_time(time, calendar)
        case _:
            return str(value)


def _length(seconds: int, calendar: Calendar) -> str:
    parts = []
    for unit, size in (("day", calendar.day_seconds), ("hour", HOUR), ("minute", _MINUTE)):
        count, seconds = divmod(seconds, size)
        if count:
            parts.append(_counted(count, unit))
    return " ".join(parts) or _counted(seconds, "second")


def _counted(count: int, unit: str) -> str:
    return f"{count:,} {unit}{'' if count == 1 else 's'}"


def _day_and_time(time: int, calendar: Calendar) -> str:
    hour, seconds = divmod((time - calendar.midnight) % calendar.day_seconds, HOUR)
    day, minute = calendar.day(time) + 1, seconds // _MINUTE
    return in_english(text("ui.moment", day=day, hour=f"{hour:02}", minute=f"{minute:02}"))
