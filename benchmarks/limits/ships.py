"""A ship with every weapon that it may mount and a full hold, on a crowded map."""

from benchmarks.limits.sizes import FIRST, NAME, heroes, party
from benchmarks.party import CAR
from benchmarks.script import Script, gm, module
from benchmarks.town import token
from companion.rules.vehicles.design import MOST_WEAPONS

_SHIP = {"vehicle": "ship"}


def warship(size: int) -> Script:
    """Its targets have the lowest AC, so that nearly every shot rolls its damage.

    Fifty guns of twenty dice are the most that one broadside may roll.
    """
    yield from party(size)
    mounts = list(range(MOST_WEAPONS * size // 100))
    gun = {"damage": "20d6", "damage_type": "fire", "range": 1_000, "ammunition": 9}
    design = CAR | {
        "name": NAME,
        "ac": 0,
        "hp": 1_000_000,
        "crew": size,
        "capacity": {"passengers": size, "pounds": 1_000_000},
        "weapons": [gun | {"name": f"{mount} {NAME}"[:200]} for mount in mounts],
    }
    for key in ("ship", "foe"):
        yield gm("vehicle.create", vehicle=key, has_actor=True, **design)
    yield gm("vehicle.arrange", **_SHIP, hands=size - 1)
    yield gm("vehicle.board", **_SHIP, **FIRST, station="crew")
    for character in heroes(size)[1:]:
        yield gm("vehicle.board", vehicle="foe", character=character, station="passenger")

    crowd = [token(f"goblin{n}", 20 + n % 90, n // 90) | {"ac": 0} for n in range(8 * size - 2)]
    ships = [token(key, 5, row) | {"actor": key} for key, row in (("ship", 5), ("foe", 9))]
    sea = {"width": 12_000, "height": 12_000, "tokens": [*ships, *crowd]}
    yield module("scene.show", scene="sea", contents=sea)
    for target in ("foe", "goblin0"):
        yield gm("vehicle.aim", **_SHIP, **FIRST, scene="sea", token=target, mode="advantage")
        yield gm("vehicle.broadside", **_SHIP, scene="sea", token=target, weapons=mounts)
        yield gm("vehicle.reload_several", **_SHIP, scene="sea", weapons=mounts)

    items = [{"id": f"item{number}", "name": NAME, "pounds": 1} for number in range(20 * size)]
    yield module("vehicle.sync_stores", **_SHIP, stores={"items": items})
    yield gm("vehicle.check_cargo", **_SHIP, stores={"items": items})
    for gold in (1e7 * size, -1e7 * size):
        yield gm("vehicle.change_purse", **_SHIP, gold=gold)
