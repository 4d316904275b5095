"""A fleet, its catalogue and a crowded map, at their limits."""

from typing import Any

from benchmarks.limits.sizes import FIRST, NAME, heroes, party, prose
from benchmarks.party import CAR
from benchmarks.script import Order, Script, gm, hero, module
from benchmarks.town import crossing, token
from companion.rules.fields import YEAR

_CAR = {"vehicle": "car"}
_TOOLS = {"tools": {"hacking_tools": 1, "engineering_toolkit": 1}, "kits": ["engineering_toolkit"]}


def fleet(size: int) -> Script:
    yield from party(size, abilities={"int": 30, "dex": 30}, proficiency_bonus=50, **_TOOLS)
    gun = {
        "damage": f"{10 * size}d6",
        "damage_type": "fire",
        "range": 9,
        "shots": 2,
        "ammunition": 9,
    }
    design: dict[str, Any] = CAR | {
        "name": NAME,
        "hp": 100_000,
        "notes": prose(size),
        "technological": True,
        "properties": ["heavy_equipment"],
        "capacity": {"passengers": size},
        "weapons": [gun | {"name": f"Gun {number}"} for number in range(size // 2)],
    }
    yield gm("vehicle.preview", **design)
    for key in ("car", *(f"car{number}" for number in range(1, size))):
        yield gm("vehicle.create", vehicle=key, **design)
    yield gm("vehicle.refit", **_CAR, **design | {"ac": 15})
    yield gm("vehicle.arrange", **_CAR, materials=True)
    yield gm("vehicle.board", **_CAR, **FIRST, station="driver")
    for character in heroes(size)[1:]:
        yield gm("vehicle.board", **_CAR, character=character, station="passenger")
    yield gm("character.note_token", character=hero(1), hidden=True)
    yield gm("vehicle.get", **_CAR)
    yield gm("vehicle.preview_damage", **_CAR, amount=1, damage_type="fire", attack=True)
    yield gm("vehicle.load", **_CAR, supply=1)
    yield gm("vehicle.fire", **_CAR, **FIRST, weapon=0, target="car1")
    yield gm("vehicle.reload", **_CAR, **FIRST, weapon=0)
    yield gm("vehicle.restock", **_CAR, weapon=0, spare=1_000)
    yield gm("vehicle.strike", **_CAR, target="car1")
    yield gm("drive.stunt", **_CAR)
    yield gm("vehicle.collide", **_CAR, other_size="wall")
    yield gm("vehicle.leave", **_CAR, **FIRST)
    for key, mending in (("car2", "vehicle.repair"), ("car3", "vehicle.patch")):
        yield gm("vehicle.damage", vehicle=key, amount=60_000, damage_type="fire")
        yield gm(mending, vehicle=key, **FIRST)
    yield gm("vehicle.clear_malfunctions", vehicle="car2")
    yield gm("vehicle.mend", vehicle="car3", amount=1_000_000)
    yield module("vehicle.sync", vehicle="car4", hull={"name": NAME, "hp": 9, "max_hp": 99})
    items = [{"id": f"item{number}", "name": NAME, "pounds": 1} for number in range(20 * size)]
    yield module("vehicle.sync_stores", vehicle="car4", stores={"items": items, "gold": 5})
    yield gm("vehicle.lock", vehicle="car5", drivers=heroes(size)[1:])
    yield gm("vehicle.hotwire", vehicle="car5", **FIRST)
    yield gm("vehicle.end_hacker_turn", **FIRST)
    yield gm("vehicle.lift_lockout", vehicle="car5", **FIRST)
    yield gm("clock.advance", seconds=100 * YEAR)
    yield gm("vehicle.lock", vehicle="car6")
    yield gm("vehicle.unlock", vehicle="car6")
    yield gm("vehicle.remove", **_CAR)


def ports(size: int) -> Script:
    yield from party(size, gold=1e12)
    yield gm("place.add_samples")
    for number in range(5 * size - 6):
        benefit = {"text": prose(9)}
        yield gm("place.save", name=f"{number} {NAME}"[:200], site="inn", benefit=benefit)
    last = yield gm("place.save", name="Port", site="inn", night_gold=1, shipyard=True)
    room = {"passengers": size, "supply": 1_000_000}
    design = CAR | {"hp": 100_000, "capacity": room}
    yield gm("vehicle.create", **_CAR, name=NAME, hp_now=1, **design)
    for character in heroes(size):
        yield gm("vehicle.board", **_CAR, character=character, station="passenger")
    yield gm("rest.start", characters=heroes(size), kind="long", site="sea", consume_supply=True)
    order = {"supply": 10_000 * size, "nights": 9, "repair": True, "rests_ashore": True}
    for name in ("port.preview", "port.make"):
        yield gm(name, **_CAR, place="Port", payer=hero(0), **order)
    yield gm("clock.advance", seconds=size * YEAR)
    yield gm("port.stop_repairs", **_CAR)
    yield gm("place.remove", place=last["place"])


def catalogue(size: int) -> Script:
    def table(rows: range) -> str:
        lines = (f"Sled {number},Small,land,9,9,9,{prose(9)}\n" for number in rows)
        return "Name,Size,Type,AC,HP,Speed,Notes\n" + "".join(lines)

    blank = table(range(5)) + ",,,\n" * 1_000 * size
    for name in ("catalogue.preview", "catalogue.import"):
        yield gm(name, text=blank)
        yield gm(name, text=table(range(5 * size - 1)))
    yield gm("catalogue.import", text=table(range(5 * size, 9 * size)))
    yield gm("catalogue.export", table="vehicles")
    yield gm("catalogue.reset")


def _each(orders: list[Order]) -> Script:
    for order in orders:  # noqa: UP028 (a list cannot be sent results)
        yield order


def driving(size: int) -> Script:
    yield from party(5)
    yield gm("vehicle.create", **_CAR, name="Car", **CAR | {"hp": 100_000})
    yield gm("vehicle.board", **_CAR, **FIRST, station="driver")
    *shown, move = crossing(50 * size, 200 * size)
    end = move.args["path"][0][0]
    winding = [[end * n / 100 + n % 2 * 10, end * n / 100] for n in range(1, 100)] + [[end, end]]
    order = {**_CAR, "scene": "town", "path": winding}
    yield from _each(shown)
    yield move._replace(name="drive.preview", args=order)
    off_road = [[end * n / 100, end * n / 200] for n in range(1, 101)]
    yield move._replace(name="drive.preview", args=order | {"path": off_road})
    yield from _each(shown)
    yield move._replace(args=move.args | order)

    crowd = [token(f"goblin{n}", 20 + n % 90, n // 90) for n in range(8 * size)]
    field = {"width": 12_000, "height": 12_000, "tokens": [token("car", 5, 5), *crowd]}
    fight = {"combat": "fight"}
    yield module(
        "scene.show", scene="field", contents=field | {"combat": {"id": "fight", "round": 1}}
    )
    yield gm("drive.move", **_CAR, scene="field", ahead=5)
    yield module("combat.pass_turn", **fight, scene="field", ended={"round": 1}, begun={"round": 2})
    yield module("combat.end", **fight)
    yield gm("vehicle.board", **_CAR, character=crowd[0]["actor"], name="Imp", station="passenger")
    yield module("vehicle.mark_down", character=crowd[0]["actor"], down=True)
    yield module("drive.walk", scene="field", character=crowd[0]["actor"])
