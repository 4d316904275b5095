"""Puts a Text into English, from the same strings that the module uses."""

import json
from functools import cache

from companion.rules.text import Text
from companion.shipped import shipped


@cache
def strings() -> dict[str, str]:
    found: dict[str, str] = {}
    for file in (shipped("foundry-module") / "lang").glob("*en.json"):
        found |= json.loads(file.read_bytes())
    return found


def in_english(value: object) -> str:
    match value:
        case Text(key=key, values=values):
            filled = {name: in_english(each) for name, each in values.items()}
            return strings()[f"COMPANION.{key}"].format_map(filled)
        case list() | tuple():
            return ", ".join(map(in_english, value))
        case {"seconds": seconds}:
            return f"{seconds:,} seconds"
        case {"moment": time}:
            return f"world time {time}"
        case _:
            return str(value)
