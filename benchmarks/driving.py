"""Times a player's move across a crowded scene, and across one with ten times as much in it.

Run it from the checkout: python -m benchmarks.driving
Each time covers reading the scene's frames, as the module sends them, and the move's; the rules;
the commit to SQLite; and the frames for a GM and the driver. The car runs over three goblins and
ends against a wall.
"""

import asyncio
import json
import random
import tempfile
import time
from math import ceil, sqrt
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.training import GM, Onlooker
from companion.campaign.engine.campaign import Campaign
from companion.campaign.engine.chance import new_id
from companion.campaign.engine.options import Options
from companion.campaign.engine.request import Request
from companion.campaign.engine.users import User
from companion.campaign.host import Host
from companion.server import frames
from companion.server.settings import Settings
from companion.store.database import open_database
from companion.store.directory import Directory

DRIVER = User("ann", "player")
CAR = {"size": "large", "terrain": "land", "ac": 14, "hp": 1_000, "speed": 60, "crew": 1}
TOKENS_IN_A_PART, WALLS_IN_A_PART = 800, 5_000
RUNS = 31
SETTINGS = Settings()


def frame(name: str, /, **args: Any) -> str:
    fields = {"type": "command", "id": new_id(), "name": name, "args": args}
    return json.dumps(fields, separators=(",", ":"))


def token(key: str, column: int, row: int) -> dict[str, Any]:
    return {
        "id": key,
        "actor": f"Scene.{key}.Token.{key}.Actor.{key}",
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


def crossing(token_count: int, wall_count: int) -> list[tuple[User, str]]:
    """A town of the same density at any size, with a road from corner to corner."""
    side, chance = round(sqrt(token_count * 20)), random.Random(1)
    off_road = [(x, y) for x in range(side) for y in range(side) if abs(x - y) > 3]
    goblins = [token(f"goblin{n}", side * n // 4, side * n // 4) for n in (1, 2, 3)]
    crowd = [token(new_id(), *place) for place in chance.sample(off_road, token_count - 4)]
    crowd[0]["hidden"] = True
    tokens = [token("car", 0, 0) | {"actor": "car"}, *goblins, *crowd]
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
        shown = frame("scene.show", scene="town", part=part + 1, parts=parts, contents=contents)
        sent.append((GM, shown))
    accept, end = [*(each["id"] for each in goblins), "wall"], [side * 100 - 50] * 2
    move = frame("drive.move", vehicle="car", scene="town", path=[end], accept=accept)
    return [*sent, (DRIVER, move)]


async def receive(campaign: Campaign, user: User, data: str) -> None:
    assert len(data) < SETTINGS.frame_bytes
    command = frames.read_frame(frames.decode(data), SETTINGS)
    assert isinstance(command, frames.CommandFrame)
    answer = await campaign.execute(Request(user, command.id, command.name, command.args))
    frames.result_frame(command.id, answer)


async def timed(campaign: Campaign, sent: list[tuple[User, str]]) -> tuple[float, float]:
    sheet = {"name": "Ann", "abilities": {}, "owners": [DRIVER.id]}
    for data in (
        frame("character.sync", character="ann", sheet=sheet),
        frame("vehicle.create", vehicle="car", name="Car", **CAR),
        frame("vehicle.board", vehicle="car", character="ann", station="driver"),
    ):
        await receive(campaign, GM, data)
    for user in (GM, DRIVER):
        await campaign.join(Onlooker(user), None, None)
    started, busy = time.perf_counter(), time.process_time()
    for user, data in sent:
        await receive(campaign, user, data)
    return (time.perf_counter() - started) * 1_000, (time.process_time() - busy) * 1_000


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder, open_database(Path(folder)) as engine:
        host = Host(engine, Options())
        for tokens, walls in ((500, 2_000), (5_000, 20_000)):
            sent, runs = crossing(tokens, walls), []
            for _ in range(RUNS):
                async with host.visit(Directory(engine).create_campaign(new_id())) as campaign:
                    runs.append(await timed(campaign, sent))
            times, busy = zip(*runs, strict=True)
            print(
                f"{tokens:,} tokens and {walls:,} walls: median {median(times):.1f} ms "
                f"({median(busy):.1f} of CPU), {min(times):.1f} to {max(times):.1f}"
            )
        await host.close()


if __name__ == "__main__":
    asyncio.run(main())
