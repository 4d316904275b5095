"""Large things for the scripts to send."""

import random
from string import ascii_lowercase
from typing import Any

from benchmarks.party import sheet_of
from benchmarks.script import Script, hero, module

NAME = "N" * 200
FIRST = {"character": hero(0)}

_chance = random.Random(1)


def heroes(size: int) -> list[str]:
    return [hero(number) for number in range(size)]


def prose(size: int) -> str:
    """100 characters for each of `size`, in words that are nearly all different."""
    return "".join("".join(_chance.choices(ascii_lowercase, k=4)) + " " for _ in range(20 * size))


def fullest_sheet(size: int) -> dict[str, Any]:
    sheet, keys = sheet_of(0), [f"key{number}" for number in range(10 * size)]
    daily = {"kind": "item", "recharge": "dawn", "value": 0, "max": 9, "regain": "1d4"}
    return sheet | {
        "hp": {"value": 1, "max": 52},
        "pools": [daily | {"key": key, "name": NAME} for key in keys],
        "features": [{"key": key, "name": NAME} for key in keys],
        "bonuses": [
            {"label": NAME, "formula": "1d4" if n < size else "1"} for n in range(5 * size)
        ],
        "kits": keys[: 5 * size],
        "supply": dict.fromkeys(keys, 1),
        "tools": dict.fromkeys(keys, 1),
    }


def party(size: int, **differences: Any) -> Script:
    for number in range(size):
        yield module("character.sync", character=hero(number), sheet=sheet_of(number) | differences)
