"""The campaign that every measure starts from: five adventurers, a car, a wagon and a guild."""

from typing import Any

from benchmarks.script import PLAYERS, Script, gm, hero, module, owner_of

PARTY = [hero(number) for number in range(len(PLAYERS))]
TEN_PARTIES = 10 * len(PARTY)
GUILD = {"name": "The Carters", "values_honor": True, "dues": {"percent": 10}}
CAR = {"size": "large", "terrain": "land", "ac": 14, "hp": 200, "speed": 60, "crew": 1}

_GUN = {"name": "Gun", "damage": "2d6", "damage_type": "piercing", "range": 100, "shots": 2}
_ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
_SCORES = (12, 16, 14, 10, 15, 8, 13)
_SKILLS = ("survival", "perception", "stealth", "arcana", "medicine", "insight", "athletics")
_TONGUES = ("elvish", "dwarvish", "halfling", "draconic", "orc")


def sheet_of(number: int) -> dict[str, Any]:
    """A seventh-level caster with eleven pools. Each has other scores, skills and languages."""
    slots = [
        {"key": f"slot{level}", "kind": "slot", "level": level, "recharge": "long", "max": most}
        for level, most in enumerate((4, 3, 3, 1), start=1)
    ]
    uses = [
        {"key": f"use{n}", "name": f"Feature {n}", "kind": kind, "recharge": recharge, "max": 3}
        for n, (kind, recharge) in enumerate(
            [("charge", "short")] * 3 + [("charge", "long")] * 2 + [("item", "dawn")] * 2
        )
    ]
    return {
        "name": f"Hero {number}",
        "owners": [owner_of(hero(number)).id],
        "proficiency_bonus": 3,
        "abilities": {key: _SCORES[(number + n) % 7] for n, key in enumerate(_ABILITIES)},
        "gold": 500,
        "hp": {"value": 52, "max": 52},
        "hit_dice": [{"key": "class", "faces": 8, "value": 7, "max": 7}],
        "pools": [pool | {"value": pool["max"]} for pool in slots + uses],
        "skills": {_SKILLS[(number + n) % 7]: 2 if n == 4 else 1 for n in range(5)},
        "tools": {"thieves_tools": 1, "herbalism_kit": 1},
        "bonuses": [{"label": "Gloves", "formula": "2", "skill": "sleight_of_hand"}],
        "languages": ["common", _TONGUES[number % 5]],
    }


def opening(characters: int = len(PARTY)) -> Script:
    """Characters beyond the party are shared out among the same five players."""
    for number in range(characters):
        yield module("character.sync", character=hero(number), sheet=sheet_of(number))
    yield gm("vehicle.create", vehicle="car", name="Car", **CAR, weapons=[_GUN | {"ammunition": 9}])
    yield gm("vehicle.create", vehicle="wagon", name="Wagon", **CAR)
