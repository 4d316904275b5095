from hypothesis import strategies as st

from tests.campaign.driving.road import at, fence, token
from tests.campaign.moves import PARTY, move
from tests.campaign.moves.vehicles import car, driven


def on_the_road(table, draw):
    """A car in combat, with a goblin, one of the party, another car and a wall ahead of it."""
    at_the_wheel, other = driven(table, draw), car(table)["vehicle"]
    key, driver = at_the_wheel["vehicle"], at_the_wheel["character"]
    tokens = [token(key, 10, 10), token("goblin", 10, 12), token(other, 10, 26)]
    tokens += [
        token(each, *((10, 10) if each == driver else (9 + index, 14)), size="small")
        for index, each in enumerate(PARTY)
    ]
    contents = {"width": 6_000, "height": 6_000, "tokens": tokens, "walls": [fence(30)]}
    table.gm("scene.show", scene=key, contents=contents | {"combat": {"id": key, "round": 1}})
    return {"vehicle": key, "scene": key}, ["goblin", other, "wall", *PARTY]


def rolling(table, draw):
    order, _ = on_the_road(table, draw)
    table.gm("drive.move", **order, ahead=5)
    return order["vehicle"]


@move("drive.move")
def drive(table, draw):
    order, accept = on_the_road(table, draw)
    return {**order, "path": [at(10, draw(st.integers(11, 28)))], "accept": accept}


@move("drive.stunt")
def stunt(table, draw):
    return {"vehicle": driven(table, draw)["vehicle"]}


@move("combat.pass_turn")
def coast(table, draw):
    key = rolling(table, draw)
    table.gm("vehicle.lock", vehicle=key)
    return {"combat": key, "scene": key, "ended": {"round": 1}, "begun": {"round": 2}}


@move("combat.end")
def end(table, draw):
    return {"combat": rolling(table, draw)}


@move("drive.walk")
def walk(table, draw):
    order, _ = on_the_road(table, draw)
    key, walker = order["vehicle"], f"{order['vehicle']}_imp"
    table.gm("vehicle.board", vehicle=key, character=walker, name="Imp", station="passenger")
    contents = {"width": 6_000, "height": 6_000, "tokens": [token(key, 1, 1), token(walker, 5, 5)]}
    table.gm("scene.show", scene=key, contents=contents)
    return {"scene": key, "character": walker}
