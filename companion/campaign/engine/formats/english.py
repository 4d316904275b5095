"""Puts a Text into English, from the same strings that the module uses."""

import json
import re
from collections.abc import Mapping
from functools import cache

from babel import Locale

from companion.rules.clock import Calendar
from companion.rules.dice import Die, Roll
from companion.rules.fields import HOUR
from companion.rules.text import Text, text
from companion.shipped import shipped

_MINUTE = 60
_EARTH = Calendar()
_PLURALS = ("zero", "one", "two", "few", "many", "other")
PLACEHOLDER = re.compile(r"\{(\w+)(?:\|([^}]*))?\}")
"""`{days}` is a value, and `{days|day|days}` the form that suits a number or a list's length."""


@cache
def strings() -> dict[str, str]:
    files = (shipped("foundry-module") / "lang/en").rglob("*.json")
    return {key: string for file in files for key, string in json.loads(file.read_bytes()).items()}


def template(key: str) -> str:
    """A key's string, in the fuller form for scripts if it has one.

    An old outcome may use a key that is gone, and must still be read.
    """
    table = strings()
    return table.get(f"COMPANION.for_scripts.{key}") or table.get(f"COMPANION.{key}", key)


def in_english(value: object, calendar: Calendar | None = None) -> str:
    """Without the world's calendar, a moment has the number of its day in place of a date."""
    match value:
        case Text(key=key, values=values) | {"key": key, "values": values}:
            return PLACEHOLDER.sub(lambda found: _filled(found, values, calendar), template(key))
        case list() | tuple():
            return ", ".join(in_english(each, calendar) for each in value)
        case {"seconds": seconds}:
            return _length(abs(seconds), calendar or _EARTH)
        case {"moment": time}:
            return _day_and_time(time, calendar)
        case _:
            return str(value)


def working(roll: Roll) -> str:
    parts = [*map(_die, roll.dice), *(f"{in_english(m.cause)} {m.value:+}" for m in roll.modifiers)]
    said = f"{in_english(roll.label)}: {roll.total}"
    if parts:
        said += f" ({', '.join(parts)})"
    if roll.dc is not None:
        said += f" against DC {roll.dc}"
    if roll.success is not None:
        said += ", a success" if roll.success else ", a failure"
    return said


def _die(die: Die) -> str:
    shown = f"d{die.faces} {die.natural}"
    if not die.kept:
        return f"{shown} dropped"
    return shown if die.value == die.natural else f"{shown} counted as {die.value}"


def _filled(
    placeholder: re.Match[str], values: Mapping[str, object], calendar: Calendar | None
) -> str:
    name, forms = placeholder.groups()
    if name not in values:  # an old or damaged outcome must still be read
        return placeholder.group()
    value = values[name]
    if forms is None:
        goes_on = placeholder.string.startswith((*".,:;)”", " ("), placeholder.end())
        return in_english(_without_stop(value, calendar) if goes_on else value, calendar)
    count = len(value) if isinstance(value, list | tuple) else value
    return _form_for(count if isinstance(count, int | float) else 0, *forms.split("|"))


def _without_stop(value: object, calendar: Calendar | None) -> object:
    if isinstance(value, list | tuple):
        return [_without_stop(each, calendar) for each in value]
    is_sentence = isinstance(value, Text | dict)
    return in_english(value, calendar).removesuffix(".") if is_sentence else value


def _form_for(count: float, *forms: str) -> str:
    rule = _locale().plural_form
    categories = [each for each in _PLURALS if each in rule.tags or each == "other"]
    return forms[categories.index(rule(count))]


@cache
def _locale() -> Locale:
    return Locale.parse(template("language_tag"), sep="-")


def _length(seconds: int, calendar: Calendar) -> str:
    parts = []
    for unit, size in (("day", calendar.day_seconds), ("hour", HOUR), ("minute", _MINUTE)):
        count, seconds = divmod(seconds, size)
        if count:
            parts.append(_counted(count, unit))
    return " ".join(parts) or _counted(seconds, "second")


def _counted(count: int, unit: str) -> str:
    return f"{count:,} {_form_for(count, unit, f'{unit}s')}"


def _day_and_time(time: int, world: Calendar | None) -> str:
    calendar = world or _EARTH
    hour, seconds = divmod((time - calendar.midnight) % calendar.day_seconds, HOUR)
    day, hh, mm = calendar.day(time), f"{hour:02}", f"{seconds // _MINUTE:02}"
    if world:
        return f"{in_english(world.years.name(day))}, {hh}:{mm}"
    return in_english(text("ui.moment", day=day + 1, hour=hh, minute=mm))
