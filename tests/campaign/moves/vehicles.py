from hypothesis import strategies as st

from tests.campaign.moves import PARTY, move
from tests.campaign.vehicles.garage import CAR, GUN, TOOLS


def car(table, **figures):
    """A new car with an actor, damaged and armed."""
    key = f"car{next(table.ids)}"
    figures = {**CAR, "weapons": [GUN], "hp_now": 30, "has_actor": True, **figures}
    table.gm("vehicle.create", vehicle=key, **figures)
    table.gm("vehicle.sync", vehicle=key, hull={"name": "Car", "hp": 30, "max_hp": 40})
    return {"vehicle": key}


def driven(table, draw, **figures):
    """By one of the party, or by an imp that has no sheet."""
    at = {**car(table, **figures), "character": draw(st.sampled_from([*PARTY, "imp"]))}
    table.gm("vehicle.board", **at, station="driver", name="Imp")
    return at


def handy(table):
    table.add("mechanic", abilities={"int": 30}, **TOOLS)
    return {**car(table), "character": "mechanic"}


def faulty(table):
    at = handy(table)
    table.gm("vehicle.damage", vehicle=at["vehicle"], amount=10, damage_type="fire", dice=[4])
    return at


def locked(table):
    at = handy(table)
    table.gm("vehicle.lock", vehicle=at["vehicle"])
    return at


def hotwired(table):
    table.gm("vehicle.hotwire", **(at := locked(table)), dice=[20])
    return at


def only_vehicle(at):
    return {"vehicle": at["vehicle"]}


@move("vehicle.create")
def _(table, draw):
    return {"vehicle": f"new{next(table.ids)}", **CAR}


@move("vehicle.refit")
def _(table, draw):
    return {**car(table), **CAR, "hp": draw(st.sampled_from([10, 35, 90]))}


@move("vehicle.arrange")
def _(table, draw):
    return {**car(table), "hidden": True, "materials": True}


@move("vehicle.remove")
def _(table, draw):
    return only_vehicle(driven(table, draw))


@move("vehicle.sync")
def _(table, draw):
    return {**car(table), "hull": {"name": "Car", "hp": draw(st.integers(0, 40)), "max_hp": 40}}


@move("vehicle.board")
def _(table, draw):
    return {**driven(table, draw), **car(table), "station": "passenger"}


@move("vehicle.leave")
def _(table, draw):
    return driven(table, draw)


@move("vehicle.load")
def _(table, draw):
    return {**car(table), "supply": draw(st.integers(1, 40))}


@move("vehicle.damage")
def _(table, draw):
    return {**car(table), "amount": draw(st.integers(1, 40)), "damage_type": "fire"}


@move("vehicle.mend")
def _(table, draw):
    return {**car(table), "amount": draw(st.integers(1, 20))}


@move("vehicle.collide")
def _(table, draw):
    return {**car(table), "other_size": draw(st.sampled_from(["tiny", "large", "huge", "wall"]))}


@move("vehicle.lock")
def _(table, draw):
    return {**car(table), "drivers": ["ann"]}


@move("vehicle.unlock")
def _(table, draw):
    return only_vehicle(hotwired(table))


@move("vehicle.hotwire")
def _(table, draw):
    return locked(table)


@move("vehicle.lift_lockout")
def _(table, draw):
    return hotwired(table)


@move("vehicle.end_hacker_turn")
def _(table, draw):
    return {"character": hotwired(table)["character"]}


@move("vehicle.repair")
def _(table, draw):
    return faulty(table)


@move("vehicle.clear_malfunctions")
def _(table, draw):
    return only_vehicle(faulty(table))


@move("vehicle.patch")
def _(table, draw):
    return handy(table)


@move("vehicle.fire")
def _(table, draw):
    return {**driven(table, draw), "weapon": 0, "target": car(table, ac=5)["vehicle"]}


@move("vehicle.strike")
def _(table, draw):
    digger = driven(table, draw, properties=["heavy_equipment"])
    return {**only_vehicle(digger), "target": car(table, ac=5)["vehicle"]}


@move("vehicle.reload")
def _(table, draw):
    table.gm("vehicle.fire", **(at := {**driven(table, draw), "weapon": 0}), waive=True)
    return at


@move("vehicle.restock")
def _(table, draw):
    return {**car(table), "weapon": 0, "spare": 99}


@move("catalogue.import")
def _(table, draw):
    return {"text": f"Name,Size,Type,AC,HP,Speed\nSled {next(table.ids)},Small,land,9,9,9"}


@move("catalogue.reset")
def _(table, draw):
    table.gm("catalogue.import", text="Weapon,Damage,Range\nHarpoon,2d8 piercing,30")
    return {}
