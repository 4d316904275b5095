from hypothesis import strategies as st

from tests.campaign.moves import move
from tests.campaign.moves.vehicles import car
from tests.campaign.vehicles.garage import GUN


@move("vehicle.sync_stores")
def _(table, draw):
    rations = {"id": "r", "name": "Rations", "quantity": draw(st.integers(0, 9)), "rations": True}
    return {**car(table), "stores": {"items": [rations], "gold": 5}}


def manned(table):
    ship = car(table, crew=3, weapons=[GUN, GUN])
    table.gm("vehicle.arrange", **ship, hands=3)
    return ship


@move("vehicle.broadside")
def _(table, draw):
    return {**manned(table), "weapons": [0, 1], "target": car(table, ac=5)["vehicle"]}


@move("vehicle.reload_several")
def _(table, draw):
    table.gm("vehicle.broadside", **(guns := {**manned(table), "weapons": [0, 1]}), waive=True)
    return guns


@move("vehicle.change_purse")
def _(table, draw):
    return {**car(table), "gold": draw(st.integers(1, 99))}
