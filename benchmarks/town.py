"""Scenes to drive through."""

import random
from math import ceil, sqrt
from typing import Any

from benchmarks.party import PARTY
from benchmarks.script import Order, module, owner_of
from companion.campaign.engine.pipeline.randomness import new_id

TOKENS_IN_A_PART, WALLS_IN_A_PART = 800, 5_000


def token(key: str, column: int, row: int) -> dict[str, Any]:
    return {
        "id": key,
        "actor": key if key == "car" else f"Scene.{key}.Token.{key}.Actor.{key}",
        "name": "Goblin",
        "x": column * 100 + 50,
        "y": row * 100 + 50,
        "width": 1,
        "height": 1,
        "rotation": 0,
        "elevation": 0,
        "level": "defaultLevel0000",
        "hidden": False,
        "immovable": False,
        "defenses": [],
        "size": "small",
        "ac": 15,
        "temp_hp": 0,
    }


def crossing(token_count: int, wall_count: int) -> list[Order]:
    """A town of the same density at any size, with a road from corner to corner."""
    side, chance = round(sqrt(token_count * 20)), random.Random(1)
    off_road = [(x, y) for x in range(side) for y in range(side) if abs(x - y) > 3]
    goblins = [token(f"goblin{n}", side * n // 4, side * n // 4) for n in (1, 2, 3)]
    crowd = [token(new_id(), *place) for place in chance.sample(off_road, token_count - 4)]
    crowd[0]["hidden"] = True
    tokens = [token("car", 0, 0), *goblins, *crowd]
    walls = [(0, (side - 2) * 100, side * 100, (side - 2) * 100)]
    for x, y in chance.sample(off_road, wall_count - 1):
        right = chance.choice((0, 1))
        walls.append((x * 100, y * 100, (x + right) * 100, (y + 1 - right) * 100))

    parts = ceil(max(token_count / TOKENS_IN_A_PART, wall_count / WALLS_IN_A_PART))
    sent = []
    for part in range(parts):
        lines = [n for wall in walls[part * WALLS_IN_A_PART :][:WALLS_IN_A_PART] for n in wall]
        contents = {
            "width": side * 100,
            "height": side * 100,
            "tokens": tokens[part * TOKENS_IN_A_PART :][:TOKENS_IN_A_PART],
            "walls": [{"lines": lines}] if lines else [],
        }
        shown = module("scene.show", scene="town", part=part + 1, parts=parts, contents=contents)
        sent.append(shown)
    accept, end = [*(each["id"] for each in goblins), "wall"], [side * 100 - 50] * 2
    move = {"vehicle": "car", "scene": "town", "path": [end], "accept": accept}
    return [*sent, Order(owner_of(PARTY[0]), "drive.move", move)]
